"""A chosen seed says that it is practice, before it starts and while it is played."""

from datetime import date

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scripting import settle
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render
from cloverpit.ui.run_marks import PRACTICE
from tests.app.support import press, texts


def says(game, words):
    return words in " ".join(" ".join(texts(game)).split())


def choose(game, control):
    game.interface.page.find(control).activate()
    settle(game)


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_from_the_command_line_is_practice(open_game, name):
    game = open_game(game=name, seed="side1")
    assert says(game, render(PRACTICE)) and says(game, "PRACTICE")
    assert not game.controller.save_slot.sets_records


def test_a_new_seed_counts(open_game):
    game = open_game(game="gems")
    assert not says(game, "PRACTICE")
    assert game.controller.save_slot.sets_records


def test_the_daily_is_todays_after_midnight_and_practice_the_second_time(open_game, monkeypatch):
    today = [date(2030, 1, 1)]

    class Calendar(date):
        today = staticmethod(lambda: today[0])

    for module in ("games.descent.screens.lobby", "session.save_slot"):
        monkeypatch.setattr(f"cloverpit.{module}.date", Calendar)
    game = open_game()
    game.screens.enter("descent")
    settle(game)
    choose(game, "skip")
    today[0] = date(2030, 1, 2)
    settle(game)
    choose(game, "daily")
    save_slot = game.controller.save_slot
    assert (save_slot.machine.state.seed, save_slot.is_practice) == ("daily-2030-01-02", False)
    press(game, Intent.PULL)
    if not save_slot.machine.state.spins_played:
        press(game, Intent.PULL)  # collects

    game.screens.show_lobby()
    settle(game)
    assert says(game, "PRACTISE THE DAILY")
    choose(game, "daily")
    choose(game, "confirm")
    assert (save_slot.machine.state.seed, save_slot.is_practice) == ("daily-2030-01-02", True)
