"""Listens to the keyboard, the mouse and gamepads, and queues their input."""

from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonThrower,
    GraphicsWindow,
    ModifierButtons,
    NodePath,
    load_prc_file_data,
)

from cloverpit.input.gamepads import Gamepads, Rumble
from cloverpit.input.held import Held
from cloverpit.input.intents import (
    DIRECTIONS,
    Device,
    GamepadUnplugged,
    Input,
    PointerMoved,
    PointerReleased,
    Scrolled,
    summed,
)
from cloverpit.input.keyboard import Keyboard
from cloverpit.input.layout import Layout
from cloverpit.input.mouse import Mouse
from cloverpit.input.wheel import Wheel
from cloverpit.tween import Tween

_MOUSE_BUTTONS = ("mouse1", "mouse3")
_WHEEL = {"wheel_up": -1, "wheel_down": 1}
_LAYOUT_SECONDS = 0.5  # nothing announces a change of layout, so it is read this often

# Else Windows types out the whole clipboard at Ctrl+V, however long it is.
load_prc_file_data("cloverpit input", "paste-emit-keystrokes false")


class Devices(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self.in_use = Device.KEYBOARD
        self.window = base.win if isinstance(base.win, GraphicsWindow) else None
        self.keyboard = keyboard = Keyboard(self._from_keyboard)
        self.mouse = Mouse(self.window, self._from_mouse)
        self.gamepads = Gamepads()
        self.held = Held()
        self._wheel = Wheel()
        self._queue: list[Input] = []
        self._layout_check = Tween(_LAYOUT_SECONDS)
        self._follow_layout(0)

        # Windows adds a thrower for each raw mouse, which repeats the first one's clicks.
        for path in cast("list[NodePath[ButtonThrower]]", base.buttonThrowers or [])[:1]:
            thrower = path.node()
            thrower.set_modifier_buttons(ModifierButtons())
            thrower.set_button_down_event("pressed")
            thrower.set_button_repeat_event("repeated")
            thrower.set_button_up_event("released")
            thrower.set_raw_button_down_event("raw-pressed")
            thrower.set_raw_button_up_event("raw-released")
            thrower.set_keystroke_event("typed")
        self.accept("pressed", self._pressed)
        self.accept("repeated", keyboard.key_repeated)
        self.accept("released", self._released)
        self.accept("raw-pressed", keyboard.position_down)
        self.accept("raw-released", keyboard.position_up)
        self.accept("typed", keyboard.typed)

    @property
    def focused(self) -> bool:
        """True until the window says otherwise: without a window manager it may never say."""
        if self.window is None:
            return True
        window = self.window.get_properties()
        behind = window.has_foreground() and not window.get_foreground()
        return not (behind or window.get_minimized())

    def poll(self, dt: float) -> list[Input]:
        """Everything since the last call, in order."""
        focused = self.focused
        if not focused:
            self.keyboard.release_all()
        self._wheel.update(dt)
        self.mouse.poll(focused)
        if any(self.mouse.motion):
            self.in_use = Device.KEYBOARD
        self._follow_layout(dt)
        for given in self.gamepads.poll(dt, focused):
            unplugged = isinstance(given, GamepadUnplugged)
            if not unplugged or self.in_use is Device.GAMEPAD:
                self.in_use = Device.KEYBOARD if unplugged else Device.GAMEPAD
                self._queue.append(given)
        pads = self.gamepads.held() if focused else Held()
        self.held = pads._replace(keys=self.keyboard.take_down())
        queued, self._queue = self._queue, []
        return queued

    def steering(self) -> tuple[float, float]:
        """The arrows, D-pad and stick as they are held: right and up, from -1 to 1."""
        pushes = self.gamepads.steering() if self.focused else []
        pushes += [(DIRECTIONS[arrow][0], -DIRECTIONS[arrow][1]) for arrow in self.keyboard.held]
        return summed(pushes)

    def rumble(self, rumble: Rumble) -> None:
        """Rumble, but only while the player is using a gamepad."""
        if self.in_use is Device.GAMEPAD and self.focused:
            self.gamepads.rumble(rumble)

    def send(self, given: Input) -> None:
        """Queue an input from a script."""
        self._queue.append(given)

    def close(self) -> None:
        self.ignore_all()
        self.gamepads.close()

    def _from_keyboard(self, given: Input) -> None:
        self.in_use = Device.KEYBOARD
        self._queue.append(given)

    def _from_mouse(self, given: Input) -> None:
        if not isinstance(given, PointerMoved | PointerReleased):
            self.in_use = Device.KEYBOARD
        self._queue.append(given)

    def _pressed(self, button: str) -> None:
        if button in _MOUSE_BUTTONS:
            self.mouse.pressed(button)
        elif button in _WHEEL:
            self._from_keyboard(Scrolled(_WHEEL[button] * self._wheel.steps()))
        else:
            self.keyboard.key_down(button)

    def _released(self, button: str) -> None:
        if button in _MOUSE_BUTTONS:
            self.mouse.released(button)
        else:
            self.keyboard.key_up(button)

    def _follow_layout(self, dt: float) -> None:
        self._layout_check.update(dt)
        if self.window and not self._layout_check.running:
            self._layout_check.start()
            if keyboard := self.window.get_keyboard_map():
                self.keyboard.layout = Layout.read(keyboard)
