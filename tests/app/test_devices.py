import pytest
from panda3d.core import ButtonThrower, NodePath

from cloverpit.devtools.scripting import settle
from cloverpit.games.descent.screens.seed import SeedScreen
from cloverpit.input.devices import Devices
from cloverpit.input.intents import Intent, KeyPressed, Pasted, TextTyped
from cloverpit.input.layout import Layout
from tests.app.support import press, texts


def test_only_the_first_button_thrower_is_heard(base, monkeypatch):
    """Windows has one more for each raw mouse, and each of them reports every click."""
    throwers = [ButtonThrower(f"buttons{at}") for at in range(3)]
    monkeypatch.setattr(base, "buttonThrowers", [NodePath(thrower) for thrower in throwers])
    Devices(base).close()
    assert [bool(thrower.button_down_event) for thrower in throwers] == [True, False, False]


@pytest.fixture
def seed_box(open_game):
    game = open_game(game="descent")
    game.seeds = []
    game.screens.open(SeedScreen(game.screens, "", game.seeds.append))
    press(game, Intent.UP)
    return game


@pytest.mark.parametrize(
    ("clipboard", "seed", "refusal"),
    [
        ("Two words\r\n", "Two words", None),
        ("{0} <b> %s", "{0} <b> %s", None),
        ("x" * 200, "x" * 200, None),
        ("x" * 201, "", "A seed has at most 200 characters."),
        ("one\ntwo", "", "A seed is one line of plain text."),
        ("\x01red\x01hot\x02", "", "A seed is one line of plain text."),
        (" ", "", "There is no text to paste."),
    ],
)
def test_a_paste_is_taken_whole_or_refused(seed_box, monkeypatch, clipboard, seed, refusal):
    monkeypatch.setattr("cloverpit.app.router.read_clipboard", lambda: clipboard)
    press(seed_box, Pasted())
    assert (refusal or f"{seed[-9:]}_") in " ".join(texts(seed_box))
    seed_box.interface.page.find("done").activate()
    assert seed_box.seeds == [seed]


def test_the_key_that_opens_the_seed_box_is_not_typed_into_it(open_game):
    game = open_game(game="descent")
    game.screens.change_settings(keys={"pull": "x"})
    game.screens.show_lobby()
    game.screens.screen.focus = "seed"
    settle(game)
    for letter in "xy":
        game.devices.send(KeyPressed(letter))
        press(game, TextTyped(letter))
    assert "Y_" in texts(game)


def test_no_letter_of_a_seed_or_a_prompt_is_a_box(seed_box):
    seed_box.devices.keyboard.layout = Layout(letters={"s": "ы", "o": "ם"})
    prompts = [seed_box.screens.prompt(intent) for intent in (Intent.STORE, Intent.ODDS)]
    assert prompts == ["Ы", "O"]
    press(seed_box, *map(TextTyped, "ы中핀"))
    assert "Ы中?_" in texts(seed_box)
