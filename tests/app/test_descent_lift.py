import numpy as np
import pytest

from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.games.descent.view import backdrop
from cloverpit.graphics.rect import Rect
from tests.app.support import picture


@pytest.mark.parametrize("scenario", ["counting", "store"])
def test_what_is_left_out_behind_the_cabinets_never_shows(
    open_game, monkeypatch, tmp_path, scenario
):
    game = open_game(game="descent")
    scenarios_of("descent")[scenario](game)
    game.controller.view.parts.backdrop.show("cistern")

    def seen():
        return np.asarray(picture(game, tmp_path), int)

    with_holes = seen()
    monkeypatch.setattr(backdrop, "_COVERS", (Rect(0, 1, 0, 1),) * 2)
    assert np.abs(seen() - with_holes).max() < 12
    monkeypatch.setattr(backdrop, "_COVERS", (Rect(-2, 0, 0, 3), Rect(0, 0, 2, 3)))
    assert np.abs(seen() - with_holes).max() > 30, "holes that are too large do show"
