"""Listens to Panda3D's keyboard, mouse and gamepads, and queues what they say."""

import math
from collections.abc import Iterator
from typing import Any, cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, InputDevice, ModifierButtons, NodePath

from cloverpit.input.bindings import FIXED_KEYS, GAMEPAD_BUTTONS, GAMEPAD_TRIGGERS
from cloverpit.input.gamepad import Repeater, Stick, Trigger
from cloverpit.input.intents import (
    DIRECTIONS,
    Device,
    GamepadUnplugged,
    Input,
    Intent,
    KeyPressed,
    PointerMoved,
    PointerPressed,
    PointerReleased,
)

# The stubs give these enum members the wrong type.
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_ACROSS: Any = InputDevice.Axis.left_x
_UP: Any = InputDevice.Axis.left_y
_MOUSE_INTENTS = {
    "wheel_up": Intent.SCROLL_UP,
    "wheel_down": Intent.SCROLL_DOWN,
    "mouse3": Intent.BACK,
}
_DEAD_ZONE = 0.2
# Panda3D reports these as well as the left or right key that was pressed.
_EITHER_SIDE = {"shift", "control", "alt", "meta"}


class _Axes:
    """Panda3D sends no events for a gamepad's stick and triggers, so they are read each frame."""

    def __init__(self, device: InputDevice) -> None:
        self._device = device
        self._stick = Stick()
        self._triggers = [
            (getattr(InputDevice.Axis, axis), intent, Trigger())
            for axis, (intent, _) in GAMEPAD_TRIGGERS.items()
        ]

    @property
    def tilt(self) -> tuple[float, float]:
        return self._device.find_axis(_ACROSS).value, self._device.find_axis(_UP).value

    def presses(self, dt: float) -> Iterator[Intent]:
        if direction := self._stick.step(*self.tilt, dt):
            yield direction
        for axis, intent, trigger in self._triggers:
            if trigger.is_pressed(self._device.find_axis(axis).value):
                yield intent


class Devices(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self.in_use = Device.KEYBOARD
        self._base = base
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._queue: list[Input] = []
        self._held: set[Intent] = set()
        self._pointer: tuple[float, float] | None = None
        self._gamepads: dict[InputDevice, _Axes] = {}
        self._dpad = Repeater()

        # Windows adds a thrower for each raw mouse, which repeats the first one's clicks.
        for path in cast("list[NodePath[ButtonThrower]]", base.buttonThrowers or [])[:1]:
            thrower = path.node()
            thrower.set_modifier_buttons(ModifierButtons())
            thrower.set_button_down_event("pressed")
            thrower.set_button_repeat_event("repeated")
        self.accept("pressed", self._pressed)
        self.accept("repeated", self._repeated)
        self.accept("mouse1-up", lambda: self._queue.append(PointerReleased()))
        for button, (intent, _) in GAMEPAD_BUTTONS.items():
            self.accept(f"gamepad-{button}", self._button_down, [intent])
            self.accept(f"gamepad-{button}-up", self._button_up, [intent])
        for key, intent in FIXED_KEYS.items():
            self.accept(f"{key}-up", self._held.discard, [intent])
        self.accept("connect-device", self.plug_in)
        self.accept("disconnect-device", self.unplug)
        for device in base.devices.get_devices(_GAMEPAD):
            self.plug_in(device)

    def poll(self, dt: float) -> list[Input]:
        """Everything since the last call, in order."""
        self._follow_pointer()
        if direction := self._dpad.step(dt):
            self._from_gamepad(direction)
        for axes in self._gamepads.values():
            for intent in axes.presses(dt):
                self._from_gamepad(intent)
        queued, self._queue = self._queue, []
        return queued

    def steering(self) -> tuple[float, float]:
        """The arrows, D-pad and stick as they are held: right and up, from -1 to 1."""
        x = float(sum(DIRECTIONS[intent][0] for intent in self._held))
        y = -float(sum(DIRECTIONS[intent][1] for intent in self._held))
        for axes in self._gamepads.values():
            across, up = axes.tilt
            if math.hypot(across, up) > _DEAD_ZONE:
                x, y = x + across, y + up
        return max(-1.0, min(1.0, x)), max(-1.0, min(1.0, y))

    def send(self, given: Input) -> None:
        """Queue an input from a script."""
        self._queue.append(given)

    def close(self) -> None:
        self.ignore_all()

    def plug_in(self, device: InputDevice) -> None:
        if device.device_class == _GAMEPAD and device not in self._gamepads:
            self._base.attach_input_device(device, prefix="gamepad")
            self._gamepads[device] = _Axes(device)

    def unplug(self, device: InputDevice) -> None:
        if self._gamepads.pop(device, None) is None:
            return
        self._base.detach_input_device(device)
        self._held.clear()
        self._dpad.hold(None)
        if self.in_use is Device.GAMEPAD:
            self.in_use = Device.KEYBOARD
            self._queue.append(GamepadUnplugged())

    def _button_down(self, intent: Intent) -> None:
        self._hold(intent)
        self._dpad.hold(intent if intent in DIRECTIONS else None)
        self._from_gamepad(intent)

    def _button_up(self, intent: Intent) -> None:
        self._held.discard(intent)
        if intent is self._dpad.held:
            self._dpad.hold(None)

    def _hold(self, intent: Intent | None) -> None:
        if intent in DIRECTIONS:
            self._held.add(intent)

    def _from_gamepad(self, intent: Intent) -> None:
        self.in_use = Device.GAMEPAD
        self._queue.append(intent)

    def _pressed(self, button: str) -> None:
        self.in_use = Device.KEYBOARD
        if button == "mouse1":
            self._follow_pointer()
            self._queue.append(PointerPressed(*self._position()))
        elif button in _MOUSE_INTENTS:
            self._queue.append(_MOUSE_INTENTS[button])
        elif not button.startswith(("mouse", "wheel")) and button not in _EITHER_SIDE:
            self._hold(FIXED_KEYS.get(button))
            self._queue.append(KeyPressed(button))

    def _repeated(self, button: str) -> None:
        """A held key is one press, unless it moves the focus."""
        if FIXED_KEYS.get(button) in DIRECTIONS:
            self._queue.append(KeyPressed(button))

    def _position(self) -> tuple[float, float]:
        return self._pointer or (0, 0)

    def _follow_pointer(self) -> None:
        if self._window is None:
            return
        pointer = self._window.get_pointer(0)
        if pointer.in_window and (pointer.x, pointer.y) != self._pointer:
            self._pointer = pointer.x, pointer.y
            self._queue.append(PointerMoved(*self._pointer))
