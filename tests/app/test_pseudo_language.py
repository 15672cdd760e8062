"""Under a language that accents every letter, a plain word is one that was never translated."""

import re

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.graphics.text import Label
from cloverpit.session.save_slot import SaveSlot
from cloverpit.text.language import Language, use_language
from cloverpit.text.languages import LANGUAGES
from tools.messages import pseudo_language


@pytest.fixture(scope="module", autouse=True)
def _pseudo():
    use_language(pseudo_language())
    yield
    use_language(Language())


@pytest.mark.parametrize("name", GAMES)
def test_every_word_in_the_gallery_is_translated(open_game, monkeypatch, name):
    written, seeds, real_write, real_start = set(), set(), Label.write, SaveSlot.start

    def write(label, text):
        written.add(text)
        real_write(label, text)

    def start(*arguments, **options):
        machine = real_start(*arguments, **options)
        seeds.add(machine.state.seed)
        return machine

    monkeypatch.setattr(Label, "write", write)
    monkeypatch.setattr(SaveSlot, "start", start)
    game = open_game(game=name)
    for scenario in scenarios_of(name).values():
        scenario(game)
        controls = game.interface.page.controls
        written.update(tip() if callable(tip := control.tip) else tip for control in controls)

    def plain_words(text):
        for seed in seeds:
            text = text.replace(seed, "")
        text = re.sub("PIT-[A-Z2-7]{10,}-", "", text)  # a run's code
        return set(re.findall("[A-Za-z]{2,}", text))  # one letter is a key, or 1e18

    assert sum(not text.isascii() for text in written) > 100
    written -= {name.upper() for name in LANGUAGES.values()}  # each is in its own words
    untranslated = sorted(text for text in written if plain_words(text))
    assert not untranslated, "\n".join(untranslated)
