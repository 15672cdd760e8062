"""Gamepads, through SDL's game controller layer, which gives every pad the same layout."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from types import ModuleType
from typing import Any, NamedTuple

from cloverpit.input.axes import DEAD_ZONE, Repeater, Stick, Trigger, past_dead_zone
from cloverpit.input.bindings import FIXED_BUTTONS
from cloverpit.input.buttons import Family
from cloverpit.input.held import Held
from cloverpit.input.intents import DIRECTIONS, ButtonPressed, GamepadUnplugged, Input, Intent, Push
from cloverpit.tween import Tween

_log = logging.getLogger(__name__)

# By SDL's names.
_BUTTONS = {
    b"a": "face_a",
    b"b": "face_b",
    b"x": "face_x",
    b"y": "face_y",
    b"leftshoulder": "lshoulder",
    b"rightshoulder": "rshoulder",
    b"leftstick": "lstick",
    b"rightstick": "rstick",
    b"back": "back",
    b"start": "start",
    b"dpup": "dpad_up",
    b"dpdown": "dpad_down",
    b"dpleft": "dpad_left",
    b"dpright": "dpad_right",
}
_TRIGGERS = {b"lefttrigger": "ltrigger", b"righttrigger": "rtrigger"}
_FULL_TRAVEL = 32767
_FULL_POWER = 65535


class Rumble(NamedTuple):
    """The power of each motor, from 0 to 1."""

    heavy: float
    light: float
    seconds: float


class _Pad:
    def __init__(self, sdl: ModuleType, handle: object) -> None:
        self.handle = handle
        self.family = _family(sdl, sdl.SDL_GameControllerGetType(handle))
        self._sdl = sdl
        self.held: set[Intent] = set()  # on the D-pad
        self._dpad = Repeater()
        self._stick = Stick()
        self._look = Trigger()
        self._triggers = {name: Trigger() for name in _TRIGGERS}

    def button(self, name: bytes, down: bool) -> Iterator[Input]:
        button = _BUTTONS.get(name, "")
        intent = FIXED_BUTTONS.get(button)
        if intent in DIRECTIONS:
            (self.held.add if down else self.held.discard)(intent)
            if down or intent is self._dpad.held:
                self._dpad.hold(intent if down else None)
        elif down:
            self._dpad.hold(None)
        if button and down:
            yield intent or ButtonPressed(button)

    def step(self, dt: float) -> Iterator[Input]:
        yield from filter(None, (self._dpad.step(dt), self._stick.step(*self.tilt(b"left"), dt)))
        if self._look.is_pressed(abs(complex(*self.tilt(b"right")))):
            yield Intent.LOOK
        for name, trigger in self._triggers.items():
            if trigger.is_pressed(self._axis(name)):
                yield ButtonPressed(_TRIGGERS[name])

    def steering(self) -> Iterator[tuple[float, float]]:
        for intent in self.held:
            yield DIRECTIONS[intent][0], -DIRECTIONS[intent][1]
        x, y = self.tilt(b"left")
        if abs(complex(x, y)) > DEAD_ZONE:
            yield x, y

    def tilt(self, stick: bytes) -> Push:
        return self._axis(stick + b"x"), -self._axis(stick + b"y")

    def _axis(self, name: bytes) -> float:
        axis = self._sdl.SDL_GameControllerGetAxisFromString(name)
        return float(self._sdl.SDL_GameControllerGetAxis(self.handle, axis) / _FULL_TRAVEL)


def _family(sdl: ModuleType, kind: int) -> Family:
    def is_one_of(*names: str) -> bool:
        return any(kind == getattr(sdl, f"SDL_CONTROLLER_TYPE_{name}") for name in names)

    if is_one_of("PS3", "PS4", "PS5"):
        return Family.PLAYSTATION
    if is_one_of("NINTENDO_SWITCH_PRO", "NINTENDO_SWITCH_JOYCON_PAIR"):
        return Family.SWITCH
    return Family.XBOX


class Gamepads:
    def __init__(self) -> None:
        self.family = Family.XBOX  # of the pad that was used last
        self._loading: Future[ModuleType | None] | None = None
        self._sdl: Any = None
        self._pads: dict[int, _Pad] = {}
        self._last_used: _Pad | None = None
        self._rumbling = Tween()

    def start(self, loading: Future[ModuleType | None]) -> None:
        """`loading` is a pending call of `load_sdl`. There are no pads until it is done."""
        self._loading = loading

    def poll(self, dt: float, focused: bool) -> list[Input]:
        """Without the focus the pads are still read, so that no press is saved up for later."""
        if self._loading and self._loading.done():
            self._open(self._loading.result())
            self._loading = None
        if self._sdl is None:
            return []
        self._rumbling.update(dt)
        last_used, heard = self._last_used, list(self._events())
        heard += [(pad, given) for pad in self._pads.values() for given in pad.step(dt)]
        inputs: list[Input] = []
        for pad, given in heard if focused else []:
            last_used, self.family = pad, pad.family
            inputs.append(given)
        if last_used and last_used not in self._pads.values():
            last_used = None
            inputs.append(GamepadUnplugged())
        self._last_used = last_used
        return inputs

    def steering(self) -> list[tuple[float, float]]:
        """Each stick and D-pad that is held: right and up."""
        return [push for pad in self._pads.values() for push in pad.steering()]

    def held(self) -> Held:
        """Of the pad that was used last, so that one lying on its sticks moves nothing."""
        if (pad := self._last_used) is None:
            return Held()
        left, right = (past_dead_zone(*pad.tilt(stick)) for stick in (b"left", b"right"))
        return Held(dpad=frozenset(pad.held), left_stick=left, right_stick=right)

    def rumble(self, rumble: Rumble) -> None:
        """Rumble the pad that was used last. A short rumble does not interrupt a longer one."""
        if self._last_used and rumble.seconds >= self._rumbling.left:
            self._rumbling.start(rumble.seconds)
            heavy, light = (round(power * _FULL_POWER) for power in rumble[:2])
            handle, milliseconds = self._last_used.handle, round(rumble.seconds * 1000)
            self._sdl.SDL_GameControllerRumble(handle, heavy, light, milliseconds)

    def close(self) -> None:
        """Closing a pad also stops its motors."""
        if self._sdl:
            while self._pads:
                self._sdl.SDL_GameControllerClose(self._pads.popitem()[1].handle)
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
        self._sdl = self._loading = self._last_used = None

    def _open(self, sdl: ModuleType | None) -> None:
        """On the main thread, whose event loop tells SDL of new pads on macOS and Windows."""
        if sdl is None or self._sdl:
            return
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) != 0:
            _log.warning("Gamepads are off, as SDL did not start: %s", sdl.SDL_GetError())
            return
        self._sdl = sdl

    def _events(self) -> Iterator[tuple[_Pad, Input]]:
        """Buttons are taken from events, which keep a tap that is shorter than a frame."""
        sdl = self._sdl
        event = sdl.SDL_Event()
        while sdl.SDL_PollEvent(event):
            if event.type == sdl.SDL_CONTROLLERDEVICEADDED:
                self._plug_in(event.cdevice.which)
            elif event.type == sdl.SDL_CONTROLLERDEVICEREMOVED:
                if pad := self._pads.pop(event.cdevice.which, None):
                    sdl.SDL_GameControllerClose(pad.handle)
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                name = sdl.SDL_GameControllerGetStringForButton(event.cbutton.button)
                if pad := self._pads.get(event.cbutton.which):
                    for given in pad.button(name, bool(event.cbutton.state)):
                        yield pad, given

    def _plug_in(self, index: int) -> None:
        sdl = self._sdl
        instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if instance in self._pads:
            return
        if handle := sdl.SDL_GameControllerOpen(index):
            self._pads[instance] = _Pad(sdl, handle)
        else:
            _log.warning("A gamepad could not be opened: %s", sdl.SDL_GetError())
