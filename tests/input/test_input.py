import pytest
from hypothesis import given
from hypothesis import strategies as st

from cloverpit.input.axes import Stick, Trigger
from cloverpit.input.bindings import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    FIXED_BUTTONS,
    FIXED_KEYS,
    button_bindings,
    key_bindings,
)
from cloverpit.input.intents import Intent
from cloverpit.input.layout import Layout

KEYS = st.sampled_from([*DEFAULT_KEYS.values(), "x", "y", "f1"])


def test_taking_a_key_that_is_in_use_swaps_the_two():
    assert key_bindings({}).changes_with(Intent.PULL, "s") == {"pull": "s", "store": "space"}


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULT_KEYS)), KEYS), max_size=12))
def test_every_action_keeps_a_key_of_its_own(choices):
    bindings = key_bindings({})
    for intent, key in choices:
        bindings = key_bindings(bindings.changes_with(intent, key))
        assert bindings.intent(key) is intent
    assert all(bindings.intent(bindings.control(intent)) is intent for intent in DEFAULT_KEYS)


def test_a_settings_file_cannot_take_the_menu_keys():
    bindings = key_bindings({"pull": "escape", "store": " X ", "nonsense": "j"})
    assert bindings.intent("escape") is FIXED_KEYS["escape"]
    assert [bindings.intent(key) for key in ("space", "x", "j")] == [
        Intent.PULL,
        Intent.STORE,
        None,
    ]


def test_a_key_chosen_before_there_was_leaning_keeps_its_meaning():
    bindings = key_bindings({"pull": "q"}, Layout())
    assert (bindings.intent("q"), bindings.control(Intent.LEAN_LEFT)) == (Intent.PULL, "space")


def test_keys_and_buttons_chosen_before_roll_and_aim_had_their_own_keep_their_meanings():
    keys = key_bindings({"odds": "x", "store": "r", "pull": "a"}, Layout())
    actions = Intent.ODDS, Intent.STORE, Intent.PULL, Intent.ROLL, Intent.AIM
    assert list(map(keys.control, actions)) == ["x", "r", "a", "s", "space"]
    buttons = button_bindings({"speed": "rstick"})
    assert list(map(buttons.control, (Intent.SPEED, Intent.ROLL))) == ["rstick", "lshoulder"]


@pytest.mark.parametrize(
    ("defaults", "fixed"), [(DEFAULT_KEYS, FIXED_KEYS), (DEFAULT_BUTTONS, FIXED_BUTTONS)]
)
def test_no_two_actions_share_a_control(defaults, fixed):
    controls = [*defaults.values(), *fixed]
    assert len(set(controls)) == len(controls)


def test_a_settings_file_cannot_take_the_menu_buttons_or_name_one_that_no_pad_has():
    bindings = button_bindings({"pull": "face_a", "store": "turbo", "odds": "lstick"})
    actions = Intent.CONFIRM, Intent.PULL, Intent.STORE, Intent.ODDS
    assert list(map(bindings.control, actions)) == ["face_a", "rshoulder", "face_x", "lstick"]


def test_a_stick_steps_once_then_repeats_and_ignores_a_tremble():
    stick = Stick()
    assert stick.step(0.3, 0.2, 0.1) is None
    steps = [stick.step(0.1, y, 0.05) for y in (-0.7, -0.5, -0.7, -0.5)]
    assert steps == [Intent.DOWN, None, None, None]
    assert 4 <= [stick.step(0, -1, 0.05) for _ in range(20)].count(Intent.DOWN) <= 7


def test_a_trigger_is_one_press_a_squeeze_and_none_if_it_starts_held():
    trigger = Trigger()
    travels = (1, 1, 0, 0.5, 0.7, 0.5, 1, 0.3, 0.9)
    assert [at for at, travel in enumerate(travels) if trigger.is_pressed(travel)] == [4, 8]
