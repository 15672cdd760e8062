"""The events here are in the order that Panda3D gives them on each system."""

import pytest
from panda3d.core import ButtonMap

from cloverpit.input.bindings import DEFAULT_KEYS, key_bindings
from cloverpit.input.intents import FullScreenToggled, Intent, KeyPressed, Pasted, TextTyped
from cloverpit.input.keyboard import Keyboard
from cloverpit.input.layout import Layout
from cloverpit.input.wheel import Wheel

FRENCH = Layout({"q": "a", "a": "q", "w": "z", "z": "w", "s": "s", "2": "none"}, {"2": "é"})
DVORAK = Layout({".": "v", "v": "k"})
RUSSIAN = Layout(dict.fromkeys("qwsv", "none"), {"s": "ы"})


def heard(events, layout=None):
    """`@s` is a position, `+s` a key, `*s` its repeat, `-s` its release, and `"s` a character."""
    sent = []
    keyboard = Keyboard(sent.append)
    keyboard.layout = layout or Layout()
    handlers = {
        "@": keyboard.position_down,
        "+": keyboard.key_down,
        "*": keyboard.key_repeated,
        "-": keyboard.key_up,
        '"': keyboard.typed,
    }
    for event in events.split():
        handlers[event[0]](event[1:])
    return [(type(given), *(given if isinstance(given, tuple) else ())) for given in sent]


@pytest.mark.parametrize(
    ("platform", "events", "expected"),
    [
        ("linux", '@q "a +a', [(KeyPressed, "q"), (TextTyped, "a")]),
        ("linux", "@enter +enter *enter", [(KeyPressed, "enter")]),
        ("linux", "@backspace +backspace *backspace", [(KeyPressed, "backspace")] * 2),
        ("linux", '@lalt +alt +lalt @s "s +s @tab +tab', []),
        ("linux", "@lalt +alt @enter +enter *enter", [(FullScreenToggled,)]),
        ("linux", "@ralt +alt +ralt -alt -ralt @s", [(KeyPressed, "s")]),
        ("linux", '@ralt @0 "@', [(TextTyped, "@")]),
        ("linux", "+control @space +arrow_up *arrow_up +f11", []),
        ("win32", '+control +alt @ralt +0 @0 "@', [(TextTyped, "@")]),
        ("win32", "+control +alt @ralt +v @v", []),
        ("win32", "+control @lcontrol +lcontrol", [(KeyPressed, "lcontrol")]),
        ("darwin", '+alt +lalt @lalt @e "€ +e', [(TextTyped, "€")]),
        ("darwin", '+meta +lmeta @lmeta @v "v +v', [(Pasted,)]),
        ("darwin", '+meta +lmeta @lmeta @s "s +s', []),
    ],
)
def test_keys_chords_and_text(monkeypatch, platform, events, expected):
    monkeypatch.setattr("sys.platform", platform)
    assert heard(events) == expected


def test_paste_is_on_the_letter_v_or_else_in_its_us_place():
    assert heard("+control @v", RUSSIAN) == heard("+control @.", DVORAK) == [(Pasted,)]
    assert heard("+control @v", DVORAK) == []


def test_caps_lock_made_into_esc_is_esc_alone():
    assert heard("@caps_lock +escape", Layout({"caps_lock": "escape"})) == [(KeyPressed, "escape")]


def test_a_label_is_the_layouts_letter_as_a_capital():
    assert [RUSSIAN.label(key) for key in ("s", "space", "escape")] == ["Ы", "Space", "Esc"]
    assert (FRENCH.label("2"), Layout(letters={"-": "ß"}).label("-")) == ("É", "ß")
    assert Layout.read(ButtonMap()).label("s") == "S"


def test_letters_from_1_0_0_stay_on_the_keys_that_had_them():
    french = key_bindings({"store": "z", "odds": "a"}, FRENCH)
    actions = Intent.STORE, Intent.ODDS, Intent.SUM, Intent.PULL
    assert list(map(french.control, actions)) == ["w", "q", "z", "space"]
    assert key_bindings({"store": "q"}, RUSSIAN).control(Intent.STORE) == "q"
    assert key_bindings({}, FRENCH).control(Intent.SUM) == "w"


@pytest.mark.parametrize("key", ["f11", "lalt", "rmeta"])
def test_a_stored_key_that_the_window_needs_gives_way_to_the_default(key):
    assert key_bindings({"pull": key}).control(Intent.PULL) == DEFAULT_KEYS[Intent.PULL]


def scrolled(events_a_second):
    wheel, steps = Wheel(), 0
    for _ in range(60):
        wheel.update(1 / 60)
        steps += sum(wheel.steps() for _ in range(events_a_second // 60))
    return steps


def test_a_macs_trackpad_scrolls_at_a_reading_pace_however_many_events_it_sends(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    assert 6 < scrolled(60) == scrolled(120) < 10
    monkeypatch.setattr("sys.platform", "linux")
    assert scrolled(60) == 60
