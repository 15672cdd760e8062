"""Descent sends the player to a side cabinet, and takes the score back."""

import pytest

from cloverpit.core.descent.state import Phase
from cloverpit.devtools.scripting import pass_time, settle, start_scripted_run, tick_until
from cloverpit.games.descent.bots import make_bot
from cloverpit.input.intents import Intent
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from tests.app.support import press, texts

SIDES = ("fruit", "gems", "bricks")


def offering_only(mod, side):
    """With no landings, so that it is offered on arriving at a floor."""
    others = ", ".join(f"{name}: remove" for name in SIDES if name != side)
    rules = f"side_go: {{chance: 1, games: {{{others}, {side}: {{spins: 1, par: 1000}}}}}}"
    return load_config(mod(f"{rules}\nlanding: remove", "descent.yaml"))


def enter_bonus_round(game, first_seed=0):
    """Plays to the first offer, and takes it. Returns the money before it."""
    for seed in map(str, range(first_seed, first_seed + 20)):
        save_slot, bot, actions = (
            Session(game.session.config, None).save_slot("descent"),
            make_bot("greedy", seed),
            [],
        )
        machine = save_slot.start(seed)
        while not (machine.state.side_go or machine.state.is_over):
            actions.append(bot.choose(machine))
            save_slot.act(actions[-1])
        if machine.state.side_go:
            start_scripted_run(game, "descent", seed, actions)
            pass_time(game, 1)
            game.interface.page.find("accept").activate()
            tick_until(game, lambda: game.screens.bonus_round and game.settled)
            return machine.state.money
    raise AssertionError("no run was offered a bonus round")


def finish_round(game):
    def move():
        if game.screens.screen.name == "side_go_done":
            return True
        controller = game.controller
        controller.view.skip()
        if game.screens.screen.name != "playing":  # a minigame, left to run out
            if not game.router.guarding:  # each press would keep the guard up
                game.router.route(Intent.CONFIRM)
        elif not (controller.machine.state.spins_played and controller.between_turns):
            controller.act(controller.bot.choose(controller.machine))
        return False

    tick_until(game, move, tick=0.25)
    settle(game)


@pytest.mark.parametrize("side", SIDES)
def test_a_bonus_round_comes_back_with_its_score_and_spares_the_players_own_run(
    open_game, mod, side
):
    game = open_game(offering_only(mod, side), game="descent")
    own = game.session.save_slot(side).start("my own")
    before = enter_bonus_round(game)
    assert (game.screens.game, game.screens.screen.name) == (side, "playing")
    assert "Side go: 1 spin left. Score 0 of 1,000." in texts(game)
    finish_round(game)
    score = game.controller.machine.state.score
    assert game.controller.machine.state.spins_played == 1
    press(game, Intent.CONFIRM)
    state = game.session.save_slot("descent").machine.state
    assert (game.screens.game, state.phase) == ("descent", Phase.READY)
    assert (state.money > before) == (score > 0)
    assert own.state.spins_played == 0 and not game.session.histories[side].newest()


def test_a_seed_deals_the_same_bonus_round_each_time_and_each_can_be_played(open_game, mod):
    game, boards = open_game(offering_only(mod, "gems"), game="descent"), []
    for first_seed in (0, 0, 20):
        enter_bonus_round(game, first_seed)
        assert game.controller.machine.state.spins_played == 0
        press(game, Intent.PULL)
        boards.append(game.controller.machine.state.board)
    assert boards[0] == boards[1] != boards[2]


def test_a_bonus_round_waits_for_its_minigame(open_game, mod):
    game = open_game(offering_only(mod, "fruit"), game="descent")
    for first_seed in range(0, 200, 20):
        enter_bonus_round(game, first_seed)
        finish_round(game)
        if game.controller.machine.state.minigames_played:
            break
    assert (game.controller.machine.state.minigames_played, game.screens.screen.name) == (
        1,
        "side_go_done",
    )


def test_closing_the_game_finds_the_same_round_and_a_second_pull_ends_it(open_game, mod, tmp_path):
    config = offering_only(mod, "gems")
    game = open_game(config, tmp_path / "data", game="descent")
    enter_bonus_round(game)
    press(game, Intent.PULL)
    board = game.controller.machine.state.board
    game = open_game(config, tmp_path / "data", game="descent")
    assert (game.screens.game, game.controller.shown.state.board) == ("gems", board)
    press(game, Intent.PULL)
    assert (game.screens.screen.name, game.controller.machine.state.board) == (
        "side_go_done",
        board,
    )


def test_it_can_be_ended_from_the_pause_menu_in_the_middle_of_a_spin(open_game, mod):
    game = open_game(offering_only(mod, "bricks"), game="descent")
    before = enter_bonus_round(game)
    press(game, Intent.PULL, Intent.PAUSE)
    assert "restart" not in game.interface.hotspots()
    game.interface.page.find("end_side_go").activate()
    settle(game)
    press(game, Intent.CONFIRM)
    assert (game.screens.game, game.controller.shown.state.money) == ("descent", before)
    assert game.controller.lever_action() is not None
