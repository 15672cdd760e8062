"""Takes each input to whatever should answer it."""

from cloverpit.app.flow import Flow
from cloverpit.app.mashing import QUIET_SECONDS
from cloverpit.input.intents import (
    GamepadUnplugged,
    Input,
    Intent,
    KeyPressed,
    PointerMoved,
    PointerPressed,
    PointerReleased,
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
                if not flow.screen.take_key(key) and (intent := flow.bindings.intent(key)):
                    self.route(intent)
            case Intent():
                if not flow.screen.take_intent(given):
                    interface.navigate(given)
