import logging
import os
import signal
import subprocess
import sys
from concurrent.futures import Future

import pytest

from cloverpit.input.gamepads import Gamepads, Rumble
from cloverpit.input.intents import ButtonPressed, GamepadUnplugged, Intent
from cloverpit.input.sdl import load_sdl
from tests.input.virtual_pad import (
    DUALSENSE,
    DUALSHOCK_4,
    SWITCH_PRO,
    UNKNOWN,
    XBOX_ONE,
    VirtualPad,
)


@pytest.fixture
def gamepads():
    gamepads = Gamepads()
    yield gamepads
    gamepads.close()


@pytest.fixture
def pad(gamepads):
    return VirtualPad(gamepads)


def heard(gamepads, seconds=0.05, focused=True):
    return [given for _ in range(round(seconds / 0.05)) for given in gamepads.poll(0.05, focused)]


@pytest.mark.parametrize(
    ("model", "family"),
    [
        (XBOX_ONE, "xbox"),
        (DUALSHOCK_4, "playstation"),
        (DUALSENSE, "playstation"),
        (SWITCH_PRO, "switch"),
        (UNKNOWN, "xbox"),
    ],
)
def test_every_make_has_one_layout_and_is_known_by_its_family(gamepads, model, family):
    pad = VirtualPad(gamepads, model)
    bindable = ["face_x", "face_y", "lshoulder", "rshoulder", "lstick", "rstick", "back", "start"]
    for button in ("face_a", "face_b", "dpad_up", "guide", *bindable):
        pad.tap(button)
    fixed = [Intent.CONFIRM, Intent.BACK, Intent.UP]
    assert heard(gamepads) == fixed + [ButtonPressed(button) for button in bindable]
    assert gamepads.family == family


def test_a_held_dpad_repeats_until_it_is_let_go_and_a_held_button_does_not(gamepads, pad):
    pad.hold("dpad_left")
    held = heard(gamepads, 1)
    assert set(held) == {Intent.LEFT} and 5 <= len(held) <= 7  # at once, then from 0.4 s
    pad.hold("dpad_up")
    assert set(heard(gamepads, 1)) == {Intent.UP}
    pad.hold("dpad_left", False)
    assert set(heard(gamepads, 1)) == {Intent.UP}
    pad.hold("dpad_up", False)
    assert heard(gamepads, 1) == []
    pad.hold("face_a")
    assert heard(gamepads, 1) == [Intent.CONFIRM]


def test_each_trigger_is_one_press_and_the_right_stick_moves_no_focus(gamepads, pad):
    for axis in ("right_x", "right_y"):
        pad.move(axis, 1)
    assert heard(gamepads, 1) == [Intent.LOOK]
    for trigger in ("rtrigger", "ltrigger"):
        pad.move(trigger, 1)
        assert heard(gamepads, 1) == [ButtonPressed(trigger)]


def test_the_left_stick_steps_and_steers_but_not_by_its_drift(gamepads, pad):
    pad.move("left_x", 0.1)
    assert (heard(gamepads), gamepads.steering()) == ([], [])
    pad.move("left_y", -1)
    assert heard(gamepads) == [Intent.UP]
    assert gamepads.steering() == [pytest.approx((0.1, 1), abs=0.001)]


def test_presses_without_the_focus_are_dropped_and_not_saved_up(gamepads, pad):
    pad.tap("face_a")
    pad.move("rtrigger", 1)
    assert heard(gamepads, focused=False) == []
    assert heard(gamepads, 1) == []


def test_the_pad_used_last_gives_the_prompts_rumbles_and_is_missed(gamepads):
    idle, used = VirtualPad(gamepads, XBOX_ONE), VirtualPad(gamepads, DUALSENSE)
    idle.tap("face_a")
    used.tap("face_a")
    heard(gamepads)
    gamepads.rumble(Rumble(1, 0, 0.5))
    assert (gamepads.family, idle.rumbles, used.rumbles) == ("playstation", [], [(1, 0)])
    idle.unplug()
    assert heard(gamepads) == []
    used.hold("dpad_left")
    heard(gamepads)
    used.unplug()
    assert [type(given) for given in heard(gamepads, 1)] == [GamepadUnplugged]
    assert gamepads.steering() == []


def test_a_tap_does_not_cut_a_long_rumble_short(gamepads, pad):
    pad.tap("face_a")
    heard(gamepads)
    gamepads.rumble(Rumble(1, 0, 0.9))
    gamepads.rumble(Rumble(0, 1, 0.05))
    assert pad.rumbles == [(1, 0)]
    heard(gamepads, 1)
    gamepads.rumble(Rumble(0, 1, 0.05))
    assert pad.rumbles == [(1, 0), (0, 1)]


def test_without_sdl_there_are_no_pads_and_the_log_says_why(gamepads, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    loading = Future()
    with caplog.at_level(logging.WARNING):
        loading.set_result(load_sdl.__wrapped__())
    gamepads.start(loading)
    assert heard(gamepads) == []
    assert "SDL did not load" in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to swallow")
def test_sdl_starts_in_silence_and_leaves_sigterm_alone():
    script = (
        "import signal; from cloverpit.input.sdl import load_sdl; sdl = load_sdl();"
        "assert sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) == 0;"
        "signal.raise_signal(signal.SIGTERM)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (-signal.SIGTERM, "")
