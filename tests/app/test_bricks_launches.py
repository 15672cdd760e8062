"""Brick Heroes across two launches, and under a mod."""

from copy import deepcopy

from cloverpit.mods.config import load_config
from tests.app.support import press, texts
from tests.games.bricks.inputs import SPACE, click, state, stop_on


def test_quitting_mid_spin_keeps_the_bet_the_modifier_and_the_stops(open_game, tmp_path):
    game = open_game(game="bricks", data_dir=tmp_path)
    click(game, "crazy")
    press(game, SPACE)
    stop_on(game, "robot")
    before = deepcopy(state(game))
    assert before.money == 24 - 1 - 4

    game = open_game(game="bricks", data_dir=tmp_path)
    assert state(game) == before
    stop_on(game, "robot", "robot")
    press(game, SPACE)
    assert state(game).money == 19 + 9


def test_what_cannot_be_afforded_is_refused_with_the_reason(open_game, mod):
    game = open_game(load_config(mod("bets: {starting_coins: 3}", "bricks.yaml")), game="bricks")

    def refused(control, reason):
        before = deepcopy(state(game))
        click(game, control)
        assert reason in texts(game)
        assert state(game) == before

    refused("plus", "You cannot bet 4 with 3 coins.")
    refused("golden", "Golden with a bet of 3 needs 7 coins, and you have 3.")
    press(game, SPACE)
    stop_on(game, "wizard", "astronaut", "astronaut")
    refused("nudge_0_right", "A nudge costs 1 coin, and you have 0.")
    press(game, SPACE)
    assert (game.screens.screen.name, game.music.wanted) == ("game_over", "bricks/outro")
