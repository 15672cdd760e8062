"""Every screen of the gallery, in every shape of window and at every size of text."""

import re

import pytest

from cloverpit.core.catalogue import GAMES, default_game
from cloverpit.devtools.scenarios import HALL_SCENARIOS, scenarios_of
from tests.app.support import each_tab, texts
from tests.app.window_shapes import faults_in_any_window


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_fits_any_window(open_game, name):
    game, faults, screens, wordings = open_game(game=name), [], set(), set()
    for exhibit, scenario in scenarios_of(name).items():
        if exhibit in HALL_SCENARIOS and name != default_game().id:
            continue
        scenario(game)
        game.interface.toasts.clear()
        game.tick(0)
        for _ in each_tab(game):
            # Many exhibits differ only in the room, and in digits, which are all of one width.
            wording = re.sub(r"\d", "0", "".join(texts(game)))
            if wording not in wordings:
                screen = game.screens.screen.name
                found = faults_in_any_window(game, arrows=screen not in screens)
                faults += [f"{exhibit}: {fault}" for fault in found]
                screens.add(screen)
                wordings.add(wording)
    assert not faults, "\n".join(faults)
