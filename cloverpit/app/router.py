"""Takes each input to whatever should answer it."""

from cloverpit.app.flow import Flow
from cloverpit.app.mashing import QUIET_SECONDS
from cloverpit.input.clipboard import read_clipboard
from cloverpit.input.intents import (
    ButtonPressed,
    Device,
    FullScreenToggled,
    GamepadUnplugged,
    Input,
    Intent,
    KeyPressed,
    Pasted,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Scrolled,
    TextTyped,
)
from cloverpit.scene.camera import Camera
from cloverpit.ui.host import Screen
from cloverpit.ui.interface import Interface


class Router:
    def __init__(self, flow: Flow, interface: Interface, camera: Camera) -> None:
        self._flow = flow
        self._interface = interface
        self._camera = camera
        self._screen: Screen | None = None
        self._guard = 0.0
        self._key_changed_screen = False

    @property
    def guarding(self) -> bool:
        return self._guard > 0

    def update(self, dt: float) -> None:
        screen = self._flow.screen
        if screen is not self._screen:
            from_the_room = self._screen is not None and self._screen.view is not None
            self._guard = screen.guard_seconds if from_the_room else 0.0
            self._screen = screen
        self._guard -= dt
        if dt > 0:
            self._key_changed_screen = False
            self._flow.watch_devices(dt)

    def route(self, given: Input) -> None:
        flow, interface = self._flow, self._interface
        match given:
            case PointerMoved(x, y):
                flow.pointer = x, y
                self._camera.lean(x, y)
                interface.point(x, y)
            case PointerReleased():
                interface.release()
            case GamepadUnplugged():
                flow.pause()
                interface.messages.say("The gamepad was unplugged.")
            case PointerPressed() | Intent.CONFIRM if self.guarding:
                self._guard = max(self._guard, QUIET_SECONDS)  # for as long as the mashing goes on
            case PointerPressed(x, y):
                if not interface.press(x, y) and flow.screen.at_controls:
                    flow.table.hurry()
            case KeyPressed(key):
                screen = flow.screen
                if not screen.take_key(key):
                    self._route_bound(Device.KEYBOARD, key)
                self._key_changed_screen = flow.screen is not screen
            case ButtonPressed(button):
                if not flow.screen.take_button(button):
                    self._route_bound(Device.GAMEPAD, button)
            case TextTyped(text) if flow.screen.takes_text:
                if not self._key_changed_screen:  # the key that opens a box is not typed into it
                    flow.screen.take_text(text, pasted=False)
            case Pasted() if flow.screen.takes_text:
                flow.screen.take_text(read_clipboard(), pasted=True)
            case FullScreenToggled():
                flow.change_settings(fullscreen=not flow.session.settings.fullscreen)
            case Scrolled(steps):
                interface.scroll(steps)
            case Intent():
                if not flow.screen.take_intent(given):
                    interface.navigate(given)

    def _route_bound(self, device: Device, control: str) -> None:
        if intent := self._flow.bindings(device).intent(control):
            self.route(intent)
