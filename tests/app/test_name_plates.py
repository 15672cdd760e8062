"""The plates that cover the cabinets' modelled words in a language other than English."""

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.scene.masks import LIVE, STILL
from cloverpit.text import language

PLATES = {
    "pit": "money win spins odds store",
    "store": "sign",
    "descent": "debt",
    "fruit": "credits bet score help",
    "gems": "credits score target lamps",
    "bricks": "coins bet nudges score store collect",
    "prizes": "sign meter",
}


@pytest.mark.parametrize("code", ["en", "de"])
def test_each_cabinet_has_its_plates_except_in_english(open_game, monkeypatch, code):
    monkeypatch.setattr(language, "_in_use", language.Language(code))
    game = open_game()
    for name in GAMES:
        game.hall.controller(name)

    plates = game.stage.root.find_all_matches("**/name plate *")
    wanted = [f"name plate {body} {name}" for body in PLATES for name in PLATES[body].split()]
    assert sorted(plate.name for plate in plates) == ([] if code == "en" else sorted(wanted))
    for plate in plates:  # in the still layer, so that `low` does not draw it in each frame
        assert not (plate.node().draw_show_mask & STILL).is_zero()
        assert plate.is_hidden(LIVE)
