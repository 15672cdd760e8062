"""Every screen of the gallery, in every language."""

import re
from collections import defaultdict
from functools import cache

import pytest

from cloverpit.core.catalogue import GAMES, default_game
from cloverpit.devtools.scenarios import HALL_SCENARIOS, scenarios_of
from cloverpit.graphics.fonts import can_draw
from cloverpit.text.language import ENGLISH, Language, use_language
from cloverpit.text.languages import LANGUAGES, load_language
from tests.app.support import each_tab, texts
from tests.app.window_shapes import faults_in

WINDOWS = [(1280, 720, 100), (1280, 800, 150)]
_language = cache(load_language)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(Language())


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_fits_in_every_language(open_game, name):
    """English is laid out by test_window_shapes, and test_pseudo_language finds unmarked words."""
    game, faults, wordings = open_game(game=name), defaultdict(set), set()
    for exhibit, scenario in scenarios_of(name).items():
        if exhibit in HALL_SCENARIOS and name != default_game().id:
            continue
        scenario(game)
        game.interface.toasts.clear()
        game.tick(0)
        for _ in each_tab(game):
            english = texts(game)
            if (wording := re.sub(r"\d", "0", "".join(english))) in wordings:
                continue
            wordings.add(wording)
            for code in LANGUAGES.keys() - {ENGLISH}:
                use_language(_language(code))
                for fault in faults_in(game, WINDOWS, arrows=False):
                    faults[f"{code}: {fault}"].add(exhibit)
                for text in texts(game):
                    if not can_draw(text):
                        faults[f"{code}: {text!r} lacks a letter"].add(exhibit)
                    if text in english and len(re.findall("[a-z]{3,} ", text.lower())) > 2:
                        faults[f"{code}: {text!r} is in English"].add(exhibit)
            use_language(Language())
            faults_in(game, [], arrows=False)
    assert not faults, "\n".join(f"{fault} in {min(faults[fault])}" for fault in sorted(faults))
