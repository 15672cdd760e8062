"""Brick Heroes in the whole game, with time under the test's control."""

from copy import deepcopy

import pytest

from cloverpit.app.game import Game
from cloverpit.app.options import Options
from cloverpit.core.bricks.board import Poster
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.spin import PART
from cloverpit.core.bricks.state import Phase
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.bricks.view.clock import SpinClock
from cloverpit.input.intents import Intent, PointerMoved, PointerPressed
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from tests.app.support import press, texts
from tests.games.bricks.inputs import SPACE, click, frame, gamepad, state, stop_on
from tests.games.bricks.pixels import nearest_figure, parts_apart, reel_position


@pytest.fixture(scope="module")
def launched(base, config):
    """Launching takes longer than most of these tests, so they share one game."""
    game = Game(base, Session(config, None), Trace(None), Options(quality="low", game="bricks"))
    yield game
    game.close()


@pytest.fixture
def game(launched):
    launched.screens.change_settings(speed=1, assists=False)
    launched.interface.root.show()
    launched.screens.start_run("a test")
    state(launched).board = [Poster(hero, 5, 3) for hero in ("ninja", "cowboy", "pirate")]
    launched.controller.view.reset(launched.controller.machine)
    settle(launched)
    return launched


@pytest.mark.parametrize("fps", [15, 144])
def test_a_reel_stops_on_the_part_nearest_the_middle_in_the_frame_shown(game, fps):
    game.screens.change_settings(speed=4)  # which must not touch the timing
    press(game, SPACE)
    reels, hotspots = game.controller.view.cabinet.reels, game.interface.hotspots()
    # Just short of the edge between two parts, where one frame's delay would land on the other.
    for reel, low in enumerate((0.44, 0.44, 0.53)):
        mesh, width = reels.each[reel], 0.025 if fps > 60 else 0.2
        low -= (width - 0.025) * (low < 0.5)
        tick_until(game, lambda: low <= mesh.position % 1 <= low + width, 1 / fps)  # noqa: B023
        seen = reel_position(frame(game), hotspots, reel)
        game.devices.send(SPACE)
        game.tick(1 / fps)
        spin = state(game).spin
        assert parts_apart(spin.travel(reel, spin.stops[reel]) / PART, seen) <= 0.02
        assert state(game).positions[reel] == round(seen) % 8
    settle(game)
    at_rest = frame(game)
    for reel, place in enumerate(state(game).positions):
        assert parts_apart(reel_position(at_rest, hotspots, reel), place) <= 0.02


def test_a_window_is_judged_on_the_frame_that_was_up_while_it_gathered_the_press():
    clock, judged = SpinClock(frame_behind=True), []
    clock.start(run_up_ms=200)
    for _ in range(4):
        clock.advance(0.125)
        judged.append(clock.on_screen if clock.seen_at_speed else None)
    assert judged == [None, None, 250, 375]


def test_the_speed_setting_leaves_the_reels_alone(game):
    game.screens.change_settings(speed=4)
    press(game, SPACE)
    mesh = game.controller.view.cabinet.reels.each[0]
    before = mesh.position
    pass_time(game, 1)
    assert (mesh.position - before) % 8 == pytest.approx(3, abs=0.01)


def test_a_pause_hides_the_reels_and_loses_their_place(game):
    press(game, SPACE)
    hotspots, moved = game.interface.hotspots(), set()
    mesh = game.controller.view.cabinet.reels.each[1]
    stop_on(game, "ninja")
    game.devices.send(Intent.PAUSE)
    game.tick(0)
    game.interface.root.hide()
    covered = frame(game)
    assert [reel_position(covered, hotspots, reel) for reel in range(3)] == [None] * 3

    for _ in range(24):
        before = mesh.position
        for given in (Intent.BACK, SPACE):  # resume and stop, within one frame
            game.devices.send(given)
        tick_until(game, lambda: game.settled)
        moved.add(round(mesh.position - before) % 8)
        game.devices.send(Intent.PAUSE)
        game.tick(0)
    assert len(state(game).spin.stops) == 1
    assert len(moved) >= 5
    assert nearest_figure(state(game).positions[0], 0) == "ninja"


def test_mashing_neither_stops_reels_that_are_running_up_nor_throws_the_nudges_away(game):
    for _ in range(28):  # fifteen presses a second
        game.devices.send(SPACE)
        game.devices.send(SPACE)
        pass_time(game, 2 / 30)
    settle(game)
    assert (state(game).phase, state(game).spins_played) == (Phase.NUDGING, 1)
    assert min(state(game).spin.stops) >= 450


def test_the_mouse_plays_a_nudged_win_and_the_line_explains_each_button(game):
    view = game.controller.view
    game.screens.change_settings(assists=True)
    press(game, PointerMoved(*game.interface.hotspots()["golden"]))
    assert view.message[:2] == ("Golden: 4 coins", "For one spin: two matching reels win")
    click(game, "minus")
    click(game, "pull")
    stop_on(game, "wizard", "astronaut", "astronaut", given=PointerPressed(1200, 400))
    assert view.message.headline == "A moon-booted Wizard in a spacesuit"
    assert [name for name, button in view.cabinet.buttons.items() if button.suggested] == [
        "nudge_0_right"
    ]
    click(game, "nudge_0_right")
    click(game, "collect")
    assert (state(game).money, state(game).heroes) == (24 - 3 - 1 + 7, ["astronaut"])
    assert view.shown.state == state(game)


def test_the_gamepad_plays_everything(game):
    game.screens.change_settings(assists=True)
    gamepad(game, "face_x", "face_x")
    assert state(game).modifier == "slow"
    gamepad(game, "dpad_left", "rshoulder")
    stop_on(game, "astronaut", "ninja", "astronaut", given=Intent.CONFIRM)
    reached = []
    for button in ("dpad_up", "dpad_up", "dpad_right", "dpad_down", "dpad_left"):
        gamepad(game, button)
        reached.append(game.screens.screen.focus.removeprefix("nudge_"))
    assert reached == ["1_left", "0_left", "0_right", "1_right", "1_left"]
    gamepad(game, "face_a", "face_a")
    assert (state(game).money, state(game).phase) == (24 - 4 - 3 - 1 + 7, Phase.READY)
    gamepad(game, "dpad_down", "face_a", "dpad_right", "face_a", "dpad_up", "dpad_left")
    assert (state(game).power, state(game).repeat, state(game).bet) == ("astronaut", True, 2)


def test_without_assists_nothing_gives_the_best_nudge_away(game):
    press(game, SPACE)
    stop_on(game, "wizard", "astronaut", "astronaut")
    view = game.controller.view
    assert not any(button.suggested for button in view.cabinet.buttons.values())
    assert view.message.detail == "Nudge with the arrows, or pull to move on"
    press(game, Intent.LEFT)
    assert game.screens.screen.focus == "nudge_1_left"


def test_a_wanted_hero_scores_its_poster_and_lends_a_power_that_the_mouse_can_use(game):
    poster, cabinet = state(game).board[0], game.controller.view.cabinet
    press(game, SPACE)
    stop_on(game, *[poster.hero] * 3)
    press(game, SPACE)
    assert state(game).score == state(game).money - 20 + 4 * poster.bounty
    assert [tile.poster for tile in cabinet.wing.tiles] == state(game).board
    click(game, f"power_{poster.hero}")
    assert [hero for hero, key in cabinet.keys.items() if key.on] == [poster.hero]


def test_a_shutter_hides_its_reel_until_the_stop_and_the_order_and_the_way_change(game):
    state(game).score = 150 * 12  # bodies reversed; legs, heads, then bodies
    game.controller.view.reset(game.controller.machine)
    press(game, SPACE)
    reels = game.controller.view.cabinet.reels.each
    before = [reel.position for reel in reels]
    game.tick(0.02)
    forward = [(reel.position - was) % 8 < 4 for reel, was in zip(reels, before, strict=True)]
    assert forward == [True, False, True]
    assert game.controller.view.message.headline == "Pull to stop the legs"

    game.screens.start_run("a test")
    state(game).score = 150 * 4  # legs shuttered
    game.controller.view.reset(game.controller.machine)
    pass_time(game, 0.1)
    hotspots, picture = game.interface.hotspots(), frame(game)
    hidden = [reel_position(picture, hotspots, reel) is None for reel in range(3)]
    assert hidden == [False, False, True]
    press(game, SPACE)
    stop_on(game, *["robot"] * 3)
    assert nearest_figure(reel_position(frame(game), hotspots, 2), 2) == "robot"


def test_a_part_that_matches_nothing_is_not_called_a_hit(game):
    press(game, SPACE)
    stop_on(game, "knight", "karate")
    assert {"Hit Knight", "Got Karate Master"} <= set(texts(game))


def test_each_stop_shows_how_early_or_late_it_was(game):
    press(game, SPACE)
    stop_on(game, "astronaut", "wizard")
    said = texts(game)
    shown = [text for text in said if " ms " in text]
    assert {"Hit Astronaut", "Legs"} <= set(said)
    assert [text.split(" ms ")[1] for text in shown] == ["early", "late"]
    assert 133 <= int(shown[0].split()[0]) <= 167  # in the first frame that it was nearest
    assert 166 <= int(shown[1].split()[0]) <= 201


def test_a_skipped_win_ends_as_a_watched_one_does(game):
    press(game, SPACE)
    stop_on(game, *["astronaut"] * 3)
    game.devices.send(SPACE)
    tick_until(game, lambda: game.controller.busy)
    pass_time(game, 0.4)
    assert game.controller.view.cabinet.cheer.showing
    assert game.controller.shown.state.money < 32
    game.devices.send(SPACE)
    game.tick(0)
    assert game.controller.shown.state == state(game)
    assert (state(game).money, game.controller.busy) == (32, False)


def test_a_hint_goes_once_it_is_heeded_and_a_refusal_once_play_goes_on(game):
    game.screens.change_settings(hints_seen=())
    click(game, "plus")
    assert "The top bet is 4." in texts(game)
    assert any(text.startswith("Pull the lever") for text in texts(game))
    press(game, SPACE)
    assert "The top bet is 4." not in texts(game)
    assert game.session.settings.hints_seen == ("bricks_lever",)


def test_reels_that_are_left_running_pause_the_game(game):
    press(game, SPACE)
    tick_until(game, lambda: game.screens.paused, 0.25)
    assert state(game).spin.stops == []


def test_the_odds_are_shown_for_the_bet_in_force(game):
    press(game, Intent.LEFT, Intent.LEFT, Intent.RIGHT, Intent.ODDS)
    rules = game.controller.machine.rules
    back = f"{float(Outcomes(rules, rules.store['golden']).blind(3).share_back):.1%}"
    assert {"WITHOUT LOOKING, AT A BET OF 3", "1.6%", "34.4%", back} <= set(texts(game))


def test_the_attract_mode_wins_without_touching_the_saved_run(game):
    press(game, SPACE)
    saved = deepcopy(state(game))
    game.screens.show_menu()
    controller = game.controller
    for _ in range(400):
        controller.open = True
        controller.attract(0.05)
        controller.update(0.05, 1, "")
    assert controller.machine.state.score > 0
    while not controller.against_clock:
        controller.attract(0.05)
        controller.update(0.05, 1, "")
    for _ in range(300):  # the hall has stopped asking it to play
        controller.update(0.05, 1, "")
    assert not controller.view.lively
    assert game.session.save_slot("bricks").machine.state == saved
