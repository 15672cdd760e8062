"""Controls and screens that are the same at every cabinet."""

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scenarios import HALL_SCENARIOS
from cloverpit.devtools.scripting import pass_time, start_scripted_run
from cloverpit.input.intents import Intent
from tests.app.support import press, texts


def test_every_toolbar_begins_and_ends_alike(game):
    for name in GAMES:
        start_scripted_run(game, name, "a test")
        tools = [control.id for control in game.interface.page.controls if control.canvas]
        assert tools[tools.index("pull") : tools.index("pause")][-2:] == ["help", "speed"], name


@pytest.mark.parametrize(
    ("name", "intent", "step"), [("fruit", "RIGHT", 1), ("bricks", "LEFT", -1)]
)
def test_left_and_right_change_the_bet_and_the_first_hint_stays(open_game, name, intent, step):
    game = open_game(game=name, seed="a test")
    bet = game.controller.shown.state.bet
    press(game, Intent[intent])
    assert game.controller.shown.state.bet == bet + step
    assert any(text.startswith("Pull the lever") for text in texts(game))
    game.devices.send(Intent.PULL)
    pass_time(game, 1)
    assert game.session.settings.hints_seen == (f"{name}_lever",)


def test_the_focus_comes_round_in_its_own_column_and_arrows_turn_tabs(game):
    HALL_SCENARIOS["menu"](game)
    game.screens.screen.focus = "play_fruit"
    press(game, Intent.UP)
    assert game.screens.screen.focus == "stages_fruit"
    press(game, Intent.UP)
    assert game.screens.screen.focus in ("walk", "help")  # in the toolbar, at that end
    HALL_SCENARIOS["achievements"](game)
    press(game, Intent.RIGHT, Intent.RIGHT)
    assert "PAID IN FULL" in texts(game)


def test_the_odds_key_shows_odds_and_makes_no_move_at_every_cabinet(game):
    for name in GAMES:
        start_scripted_run(game, name, "a test")
        before, moves = set(texts(game)), game.controller.moves
        press(game, Intent.ODDS)
        assert game.controller.moves == moves and set(texts(game)) - before, name
