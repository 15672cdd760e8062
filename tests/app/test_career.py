"""Top tens, dailies, watched replays and secrets, as a player meets them."""

from datetime import date
from pathlib import Path

from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.input.intents import Intent, KeyPressed, PointerPressed, TextTyped
from cloverpit.scene.pose import looking_at
from cloverpit.session.stars import Stars
from cloverpit.storage.replays import read_replay
from cloverpit.ui.screens.walk import WalkScreen
from tests.app.support import press, tap, texts, words_of

REPLAYS = Path(__file__).parents[1] / "replays"


def click(game, name):
    game.devices.send(PointerPressed(*game.interface.hotspots()[name]))
    game.tick(0.02)


def choose(game, *names):
    for name in names:
        click(game, name)
        settle(game)


def finish_a_run(game, game_id="gems"):
    slot = game.session.save_slot(game_id)
    machine, bot = slot.start("a run"), slot.game.make_bot("random", "a bot")
    while not machine.state.is_over:
        slot.act(bot.choose(machine))
    game.screens.walk_to(game_id)
    game.screens.continue_run()
    settle(game)
    return machine.state.score


def stored(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*.json") if "backup" not in path.parts
    }


def test_a_score_is_signed_by_any_device_stands_on_its_cabinet_and_can_be_watched(
    open_game, tmp_path
):
    game = open_game(data_dir=tmp_path, game="gems")
    score = finish_a_run(game)
    choose(game, "sign")
    press(game, TextTyped("\x01é"), TextTyped("d"), TextTyped("x"), KeyPressed("backspace"))
    choose(game, "key_7", "done")
    assert "SIGNED ED7" in texts(game)
    choose(game, "sign", "key_A")
    for button in ("dpad_right", "face_a", "dpad_down", "face_a", "face_a"):
        tap(game, button)
        settle(game)
    assert "SIGNED ABL" in texts(game)

    choose(game, "top_ten")
    board = game.career.boards["gems"].node.find_all_matches("**/+TextNode")
    assert {"ABL", f"{score:,}"} <= {words_of(path.node()) for path in board}
    choose(game, "place_1")
    before = stored(tmp_path)
    click(game, "watch")
    pass_time(game, 3)
    press(game, Intent.PAUSE)
    moves = game.controller.moves
    pass_time(game, 5)
    assert game.controller.moves == moves > 0
    choose(game, "speed", "end")
    assert (game.screens.screen.name, game.screens.shown.score) == ("watched", score)
    choose(game, "back")
    assert game.screens.screen.name == "run"
    assert stored(tmp_path) == before

    choose(game, "practise")
    assert game.screens.save_slot.is_practice and game.screens.shown.seed == "a run"


def recorded_until(game, game_id, is_enough):
    """A run that a bot plays, and that is then given up."""
    slot = game.session.save_slot(game_id)
    machine, bot = slot.start("a run"), slot.game.make_bot("planner", "a bot")
    while not is_enough(machine.state):
        slot.act(bot.choose(machine))
    run_id = slot.run_id
    slot.start()
    return game.session.replay(run_id)


def test_replays_show_every_action_in_good_time_and_end_as_recorded(open_game, tmp_path):
    game = open_game(data_dir=tmp_path, game="fruit")
    for game_id in GAMES:
        recorded = recorded_until(
            game, game_id, lambda state: getattr(state, "minigames_played", state.spins_played > 1)
        )
        game.screens.watch(recorded)
        playback, moves = game.screens.playback, game.controller.moves
        for _ in range(1200):
            playback.update(0.1)
            if playback.finished:
                break
        assert game.controller.moves - moves == len(recorded.actions), game_id
        assert playback.finished and game.screens.shown == recorded.machine.state

    corrected = read_replay(REPLAYS / "corrected/blood-contract-sold.json")
    game.screens.watch(corrected)
    slot = game.screens.playback.slot
    while slot.next_action is not None and not slot.strayed:
        slot.act(slot.next_action)
    tick_until(game, lambda: game.screens.screen.name == "watched")
    assert game.screens.shown.score == corrected.machine.state.score
    assert any("corrected" in text for text in texts(game))


def test_only_the_first_go_at_a_daily_counts_and_a_restart_is_an_ordinary_run(open_game):
    game = open_game(game="gems")
    for is_practice in (False, True):
        game.screens.show_menu()
        settle(game)
        choose(game, "top_ten", "daily")
        slot = game.screens.save_slot
        assert (slot.machine.state.seed, slot.is_practice) == (f"daily-{date.today()}", is_practice)
        slot.act(game.controller.lever_action())
        game.screens.start_run()
        assert (slot.setup, slot.is_practice) == ({}, False)


def test_a_walker_can_reach_every_secret_and_each_pays_once(open_game):
    game = open_game()
    game.screens.open(WalkScreen(game.screens))
    settle(game)
    rewards, walker, floor = game.session.rewards, game.walking.walker, game.walking.floor
    for secret in rewards.rules.secrets.values():
        spot = (0.5, -3.0)
        for _ in range(400):
            spot = floor.slide(spot, *((secret.at[i] - spot[i]) / 60 for i in (0, 1)))
        walker.place(spot)
        _, walker.heading, walker.pitch, _ = looking_at(walker.eye, secret.at)
        game.tick(0.02)
        game.devices.send(Intent.CONFIRM)
        game.tick(0.02)
        assert game.screens.screen.secret is None
    assert rewards.profile.secrets == list(rewards.rules.secrets)
    assert rewards.profile.tickets == sum(it.tickets for it in rewards.rules.secrets.values())
    assert "decor/rubber_duck" in game.stage.scenery


def test_stars_bring_attractions_to_the_hall_and_none_is_drawn_at_a_cabinet(game, monkeypatch):
    solids, airship = (
        game.stage.piece("hall life").solids,
        game.session.rewards.rules.attractions["airship"],
    )
    for stars in (airship.stars - 1, airship.stars):
        monkeypatch.setattr(Stars, "total", stars)
        game.screens.show_menu()
        game.tick(0.02)
        assert solids.find("**/airship").is_empty() == (stars < airship.stars)
        game.screens.enter("pit")
        game.tick(0.02)
        assert solids.is_hidden()
    assert [toast.title for toast in game.interface.toasts.waiting][-1] == "The Airship"
