"""Walking in the hall: from the keys, sticks and mouse to the walker, and on to the camera."""

import math
from itertools import cycle

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.input.intents import Device, Intent, Push, summed
from cloverpit.scene.floor import Floor
from cloverpit.scene.pose import Pose, Size
from cloverpit.scene.sight import is_examining, looked_at
from cloverpit.scene.sound import FOOTSTEPS
from cloverpit.scene.stage import Stage
from cloverpit.scene.walker import Walker
from cloverpit.ui.screens.walk import WalkScreen

_DEGREES_A_PIXEL = 0.12
_WIDEST = 16 / 9  # a wider window sees more, rather than losing its top and foot


class Walking:
    def __init__(self, stage: Stage, screens: ScreenStack) -> None:
        self.floor = Floor(stage.layout.bounds, stage.layout.obstacles)
        self.walker = Walker(self.floor, stage.layout.eye[:2], 0, 0)
        self.moving = False
        self._stage = stage
        self._screens = screens
        self._walk: WalkScreen | None = None  # the one that `walker` belongs to
        self._pose: Pose | None = None  # None while the camera is elsewhere
        self._feet = cycle(FOOTSTEPS)

    def update(self, dt: float) -> None:
        screens, camera = self._screens, self._stage.camera
        screen, before = screens.screen_in_room, self._pose
        if not isinstance(screen, WalkScreen):
            self.moving, self._pose = False, None
            if self._walk:
                self._walk.target = self._walk.secret = None
            return
        if screen is not self._walk:
            self._walk, before, start = screen, None, camera.pose
            self.walker = Walker(self.floor, start.eye[:2], start.heading, start.pitch)
            self.walker.on_footfall = lambda: screens.sound(next(self._feet))
        if before is None:
            self.walker.halt()
            camera.travel_to(self._walkers_pose())
        pushed = screen is screens.screen and self._steer(dt)
        if screen is not screens.screen:
            self.walker.halt()
        self._pose = pose = self._walkers_pose()
        camera.follow(pose)
        self.moving = pushed or self.walker.moving or pose != before
        screen.target = None if camera.travelling else looked_at(self._stage.layout, pose)
        secrets = screens.session.rewards.unfound_secrets().items()
        screen.secret = next((name for name, it in secrets if is_examining(pose, it.at)), None)

    def _steer(self, dt: float) -> bool:
        """Whether a key or a stick is held."""
        settings, walker = self._screens.session.settings, self.walker
        move, look = self._pushes()
        scale = _DEGREES_A_PIXEL * settings.look_speed / 100
        right, up = (pixels * scale for pixels in self._screens.devices.mouse.motion)
        up = -up if settings.inverted_look else up
        if settings.reduced_motion:
            walker.turn_in_jumps(right, up)
            walker.jump(dt, move, look)
        else:
            walker.turn(right, up)
            walker.walk(dt, move, look, settings.look_speed / 100)
        return any(move + look)

    def _pushes(self) -> tuple[Push, Push]:
        """To move, and to look. The arrows and the D-pad walk and turn."""
        screens = self._screens
        held = screens.devices.held
        axis = held.axes(screens.bindings(Device.KEYBOARD, walking=True))
        keys = (
            axis(Intent.WALK_LEFT, Intent.WALK_RIGHT),
            axis(Intent.WALK_BACK, Intent.WALK_FORWARD) + axis(Intent.DOWN, Intent.UP),
        )
        turning = axis(Intent.LEFT, Intent.RIGHT), axis(Intent.SCROLL_DOWN, Intent.SCROLL_UP)
        # Squared, for fine aim near the middle.
        right, up = (push * math.hypot(*held.right_stick) for push in held.right_stick)
        stick = right, -up if screens.session.settings.inverted_look else up
        return summed([keys, held.left_stick]), summed([turning, stick])

    def _walkers_pose(self) -> Pose:
        walker, degrees = self.walker, self._screens.session.settings.field_of_view
        fov = upright_fov(degrees, self._stage.camera.size)
        return Pose(walker.eye, walker.heading, walker.pitch, fov)


def upright_fov(degrees: float, size: Size) -> float:
    """From the window's foot to its top, with `degrees` along its longer side."""
    span = min(max(size), min(size) * _WIDEST)
    return math.degrees(2 * math.atan(math.tan(math.radians(degrees / 2)) * size[1] / span))
