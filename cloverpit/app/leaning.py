"""At a cabinet, the player leans and looks round for as long as a key, stick or drag is held."""

import math

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.input.intents import Device, Intent
from cloverpit.scene.camera import Camera
from cloverpit.scene.motion import approach
from cloverpit.ui.screen import View

_GLANCE, _NOD = 60.0, 10.0  # degrees
_RATE = 11.0
_FULL_DRAG = 0.3  # of the window's shorter side. A drag twice as long turns the head fully too
_RIM = 0.9
_RIM_SECONDS = 1.0  # a stick that is held at its rim for this long starts to turn the head
_STEPS = 2  # each way, with reduced motion


class Leaning:
    def __init__(self, camera: Camera, screens: ScreenStack) -> None:
        self.moving = False
        self._camera = camera
        self._screens = screens
        self._now = [0.0, 0.0, 0.0]  # leaning right, rising, and looking right: from -1 to 1
        self._at_rim = 0.0  # seconds; negative on the left

    @property
    def allowed(self) -> bool:
        """Not in a close-up, such as a minigame, which is aimed at with the pointer."""
        screen = self._screens.screen
        return screen.view in (View.REELS, View.STORE) and not screen.takes_text

    def update(self, dt: float) -> None:
        screens, before = self._screens, self._now
        wanted = self._wanted(dt) if self.allowed else [0.0, 0.0, 0.0]
        if self.allowed and screens.devices.mouse.left_down:
            wanted = before  # the lever stays under the hand that holds it
        elif screens.session.settings.reduced_motion:
            wanted = [
                math.copysign(math.ceil(abs(to) * _STEPS - 0.25), to) / _STEPS for to in wanted
            ]
        else:
            wanted = [approach(now, to, _RATE, dt) for now, to in zip(before, wanted, strict=True)]
        self._now, self.moving = wanted, wanted != before
        if self.moving:
            across, up, look = wanted
            self._camera.lean, self._camera.glance = (across, up), (-look * _GLANCE, up * _NOD)

    def _wanted(self, dt: float) -> list[float]:
        screens, devices = self._screens, self._screens.devices
        settings, held = screens.session.settings, devices.held
        across, up = held.right_stick
        stayed = abs(across) > _RIM and across * self._at_rim >= 0
        self._at_rim = self._at_rim + math.copysign(dt, across) if stayed else 0.0
        across *= max(1.0, abs(self._at_rim) / _RIM_SECONDS)
        if drag := devices.mouse.drag:
            scale = settings.look_speed / 100 / (_FULL_DRAG * min(self._camera.size))
            across, up = across + drag[0] * scale, up + drag[1] * scale
        look = across - _clamped(across)
        if held.keys:
            axis = held.axes(screens.bindings(Device.KEYBOARD))
            across += axis(Intent.LEAN_LEFT, Intent.LEAN_RIGHT)
            look += axis(Intent.LOOK_LEFT, Intent.LOOK_RIGHT)
        return [_clamped(push) for push in (across, -up if settings.inverted_look else up, look)]


def _clamped(push: float) -> float:
    return min(1.0, max(-1.0, push))
