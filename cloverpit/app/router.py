"""Takes each input to whatever should answer it."""

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.cabinet.mashing import QUIET_SECONDS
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
from cloverpit.text.messages import tr
from cloverpit.tween import Tween
from cloverpit.ui.interface import Interface
from cloverpit.ui.screen import Screen


class Router:
    def __init__(self, screens: ScreenStack, interface: Interface) -> None:
        self._screens = screens
        self._interface = interface
        self._screen: Screen | None = None
        self._guard = Tween()  # presses meant for the screen before must not answer this one
        self._key_changed_screen = False

    @property
    def guarding(self) -> bool:
        return self._guard.running

    def update(self, dt: float) -> None:
        screen = self._screens.screen
        if screen is not self._screen:
            from_the_room = self._screen is not None and self._screen.view is not None
            self._guard.start(screen.guard_seconds if from_the_room else 0.0)
            self._screen = screen
        self._guard.update(dt)
        if dt > 0:
            self._key_changed_screen = False

    def route(self, given: Input) -> None:
        screens, interface = self._screens, self._interface
        match given:
            case PointerMoved(x, y):
                screens.pointer = x, y
                interface.point(x, y)
            case PointerReleased():
                interface.release()
            case GamepadUnplugged():
                screens.pause()
                interface.messages.say(tr("The gamepad was unplugged."))
            case PointerPressed() | Intent.CONFIRM if self.guarding:
                self._guard.start(max(self._guard.left, QUIET_SECONDS))  # while mashing goes on
            case PointerPressed(x, y):
                if not interface.press(x, y) and screens.screen.at_controls:
                    screens.controller.hurry()
            case KeyPressed(key):
                screen = screens.screen
                if not screen.take_key(key):
                    self._route_bound(Device.KEYBOARD, key)
                self._key_changed_screen = screens.screen is not screen
            case ButtonPressed(button):
                if not screens.screen.take_button(button):
                    self._route_bound(Device.GAMEPAD, button)
            case TextTyped(text) if screens.screen.takes_text:
                if not self._key_changed_screen:  # the key that opens a box is not typed into it
                    screens.screen.take_text(text, pasted=False)
            case Pasted() if screens.screen.takes_text:
                screens.screen.take_text(read_clipboard(), pasted=True)
            case FullScreenToggled():
                # From the window, as --size opens one whatever the setting says.
                window, stored = screens.devices.window, screens.session.settings.fullscreen
                screens.change_settings(
                    fullscreen=not (window.is_fullscreen() if window else stored)
                )
            case Scrolled(steps):
                if not screens.screen.take_scroll(steps):
                    interface.scroll(steps)
            case Intent():
                if not screens.screen.take_intent(given):
                    interface.navigate(given)

    def _route_bound(self, device: Device, control: str) -> None:
        if intent := self._screens.bindings(device).intent(control):
            self.route(intent)
