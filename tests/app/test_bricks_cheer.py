"""The figure that leaps off Brick Heroes' reels."""

from cloverpit.app import game as game_module
from cloverpit.games.bricks.scenarios import SCENARIOS


def test_it_fills_its_column_on_a_screen_whose_pictures_are_halved(open_game, monkeypatch):
    monkeypatch.setattr(game_module, "has_small_screen", lambda _: True)
    game = open_game(game="bricks")
    SCENARIOS["win"](game)
    cabinet = game.controller.view.cabinet
    (figure,) = cabinet.cheer._figures
    low, high = figure.get_tight_bounds(figure)
    assert 0.9 < (high.z - low.z) / (3 * cabinet.layout.reels.band) < 1.2
