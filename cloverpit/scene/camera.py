"""The camera: it travels from shot to shot, leans, and follows a walker."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import LPoint3f

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point, Stand, turned
from cloverpit.scene.motion import Accessibility, ease, step_toward
from cloverpit.scene.pose import Pose, Size, fitted
from cloverpit.tween import Tween

NEAR, FAR = 0.12, 40.0  # metres
EYE_HEIGHT = 1.6
TRAVEL_SECONDS = 0.7
LEAN_DEGREES, _LEAN_RISE = 30.0, 0.3
_PUSH = 0.09
_SHAKE_SECONDS, _SHAKE_DEGREES = 0.7, 0.7
_WIDEST_DEGREES = 105.0
_PUSH_SECONDS, _RELEASE_SECONDS = 1.0, 0.4


class Shot(NamedTuple):
    """A view of a cabinet, from a place where a player could stand."""

    subject: Rect  # what must be seen of its face
    stand: str
    crown: float = 0.0  # metres above the subject, shown whole or not at all
    turn: float = 18.0  # degrees to the right of straight on, which shows the lever's arc
    distance: float = 2.3
    plane: Stand | None = None  # for a subject that is near the cabinet, but not on its face


def corners(rect: Rect, stand: Stand, y: float = 0) -> tuple[Point, ...]:
    """In the hall, anticlockwise from the bottom left."""
    x0, z0, x1, z1 = rect
    return tuple(stand.to_hall((x, y, z)) for x, z in ((x0, z0), (x1, z0), (x1, z1), (x0, z1)))


@lru_cache(maxsize=32)
def _pose_for(shot: Shot, stand: Stand, area: Rect, size: Size) -> Pose:
    """From the same place for any subject, so that a closer shot only turns and zooms."""
    subject = shot.subject
    middle = stand.pivot if subject.x0 < stand.pivot < subject.x1 else subject.centre[0]
    x, y = turned(0, -shot.distance, shot.turn)
    eye = stand.to_hall((middle + x, y, EYE_HEIGHT))
    crown = corners(subject._replace(y1=subject.y1 + shot.crown), stand)
    return fitted(eye, corners(subject, stand), area, size, crown, _WIDEST_DEGREES)


class Camera:
    """Points are taken and given in the coordinates of the `stand` that it is at."""

    def __init__(self, stands: Mapping[str, Stand], accessibility: Accessibility) -> None:
        self.size = (1, 1)
        self.stand = Stand()
        self.pose = Pose((0, 0, EYE_HEIGHT), 0, 0, 45)  # as drawn, but for `zoom`
        self.zoom = 1.0
        self.pushing = False  # zooms in a little, as for a jackpot
        self.lean = (0.0, 0.0)  # round the subject and up, each from -1 to 1
        self.glance = (0.0, 0.0)  # degrees that the head is turned left and up
        self._stands = stands
        self._accessibility = accessibility
        self._now = self._from = self._to = self.pose
        self._subject: Point | None = None
        self._travel = Tween(TRAVEL_SECONDS)
        self._push = 0.0
        self._shake = Tween(_SHAKE_SECONDS)

    @property
    def travelling(self) -> bool:
        return self._travel.running or self._shake.running or 0 < self._push < 1

    @property
    def leaning(self) -> bool:
        return any(self.lean + self.glance)

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)

    def frame(self, shot: Shot, area: Rect, stand: Stand | None = None) -> None:
        """Travel until the subject fills `area`, in window pixels. `stand` replaces the shot's."""
        stand = stand or shot.plane or self._stands[shot.stand]
        self.travel_to(_pose_for(shot, stand, area, self.size))
        x, z = shot.subject.centre
        self.stand, self._subject = stand, stand.to_hall((x, 0, z))

    def travel_to(self, pose: Pose) -> None:
        self.stand, self._subject = Stand(), None
        if pose != self._to:
            self._from, self._to = self._now, pose
            self._travel.start()

    def follow(self, pose: Pose) -> None:
        """Be at a pose that changes from frame to frame. A travel to it is carried along."""
        if self._travel.running:
            self._from = self._from.carried(self._to, pose)
        self.stand, self._subject, self._to = Stand(), None, pose

    def shake(self) -> None:
        if not self._accessibility.reduced_motion:
            self._shake.start()

    def hurry(self) -> None:
        self._travel.finish()

    def arrive(self) -> None:
        self._travel.finish()
        self.update(0)

    def update(self, dt: float, speed: float = 1) -> None:
        still = self._accessibility.reduced_motion
        if still:
            self._travel.finish()
        self._travel.update(dt * speed)
        pose = self._to
        if self._travel.running:
            pose = self._from.toward(pose, ease(self._travel.progress))
        self._now = pose
        if self._subject and any(self.lean):
            pose = pose.swung(self._subject, self.lean[0] * LEAN_DEGREES, self.lean[1] * _LEAN_RISE)
        left, up = self.glance
        self._shake.update(dt)
        if self._shake.running:
            size, time = _SHAKE_DEGREES * (1 - self._shake.progress), 30 * self._shake.progress
            left, up = left + size * math.sin(time), up + size * math.sin(1.4 * time)
        self.pose = pose._replace(heading=pose.heading + left, pitch=pose.pitch + up)
        seconds = _PUSH_SECONDS if self.pushing else _RELEASE_SECONDS
        self._push = step_toward(self._push, self.pushing and not still, dt / seconds)
        self.zoom = 1 / (1 - _PUSH * ease(self._push))

    @property
    def zoomed(self) -> Pose:
        """The pose that the player sees."""
        half = math.atan(math.tan(math.radians(self.pose.fov / 2)) / self.zoom)
        return self.pose._replace(fov=math.degrees(2 * half))

    def pixel(self, point: Point) -> tuple[float, float]:
        return self.zoomed.pixel(self.stand.to_hall(point), self.size)

    def pixels(self, rect: Rect, y: float = 0, stand: Stand | None = None) -> Rect:
        """Through the middles of its slanting sides, so that neighbours do not overlap."""
        pose = self.zoomed
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = (
            pose.pixel(corner, self.size) for corner in corners(rect, stand or self.stand, y)
        )
        return Rect((x0 + x3) / 2, (y2 + y3) / 2, (x1 + x2) / 2, (y0 + y1) / 2)

    def ray(self, x: float, y: float) -> tuple[LPoint3f, LPoint3f]:
        """The near and far ends of the ray through a window pixel."""
        near, far = (self.zoomed.ahead(x, y, self.size, depth) for depth in (NEAR, FAR))
        return LPoint3f(*self.stand.from_hall(near)), LPoint3f(*self.stand.from_hall(far))

    def on_face(self, x: float, y: float, depth: float = 0) -> tuple[float, float]:
        """The x and z that a window pixel shows of the plane y = `depth`."""
        near, far = self.ray(x, y)
        point = near + (far - near) * ((depth - near.y) / max(far.y - near.y, 1e-3))
        return point.x, point.z
