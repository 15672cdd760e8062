"""Every screen of the gallery: in every shape of window, size of text and language."""

import re
from functools import cache

import pytest

from cloverpit.core.catalogue import GAMES, default_game
from cloverpit.devtools.scenarios import HALL_SCENARIOS, scenarios_of
from cloverpit.graphics.fonts import can_draw
from cloverpit.text.language import ENGLISH, Language, use_language
from cloverpit.text.languages import LANGUAGES, load_language
from tests.app.support import texts
from tests.app.window_shapes import faults_in, faults_in_any_window

_FOR_LANGUAGES = [(1280, 720, 100), (1280, 800, 150)]
_language = cache(load_language)


def _each_tab(game):
    yield
    for control in game.interface.page.controls:
        if control.id.startswith("tab_"):
            control.activate()
            game.tick(0)
            yield


def _faults_in_translation(game):
    """test_pseudo_language finds words that were never marked for translation."""
    english, found = texts(game), []
    try:
        for code in LANGUAGES.keys() - {ENGLISH}:
            use_language(_language(code))
            found += [f"{code}: {fault}" for fault in faults_in(game, _FOR_LANGUAGES, arrows=False)]
            for text in texts(game):
                if not can_draw(text):
                    found.append(f"{code}: {text!r} lacks a letter")
                if text in english and len(re.findall("[a-z]{3,} ", text.lower())) > 2:
                    found.append(f"{code}: {text!r} is in English")
    finally:
        use_language(Language())
    return found


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_fits_any_window_in_any_language(open_game, name):
    game, faults, screens, wordings = open_game(game=name), [], set(), set()
    for exhibit, scenario in scenarios_of(name).items():
        if exhibit in HALL_SCENARIOS and name != default_game().id:
            continue
        scenario(game)
        game.interface.toasts.clear()
        game.tick(0)
        for _ in _each_tab(game):
            # Many exhibits differ only in the room, and in digits, which are all of one width.
            wording = re.sub(r"\d", "0", "".join(texts(game)))
            if wording not in wordings:
                screen = game.screens.screen.name
                found = _faults_in_translation(game)
                found += faults_in_any_window(game, arrows=screen not in screens)
                faults += [f"{exhibit}: {fault}" for fault in found]
                screens.add(screen)
                wordings.add(wording)
    assert not faults, "\n".join(faults)
