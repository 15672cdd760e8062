"""The camera. It always faces +Y, and frames a rectangle of the plane y = 0 by shifting its lens.

So vertical lines stay vertical, and the cabinets' faces hold still while the eye drifts and the
rest of the room slides past them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import LPoint2f, LPoint3f, PerspectiveLens

from cloverpit.graphics.rect import Rect
from cloverpit.scene.motion import Accessibility, approach, ease
from cloverpit.tween import Tween

DISTANCE = 3.2
EYE_HEIGHT = 1.55
DRIFT = 0.16  # metres that the eye follows the pointer, either way
TRAVEL_SECONDS = 0.7
_PUSH = 0.09


class Shot(NamedTuple):
    subject: Rect  # what must be seen
    eye_x: float
    crown: float = 0.0  # metres above the subject, shown whole or not at all


class _Framing(NamedTuple):
    x: float
    z: float
    height: float  # metres in the window's height
    eye_x: float


class Camera:
    def __init__(self, accessibility: Accessibility) -> None:
        self.lens = PerspectiveLens()
        self.lens.set_near_far(0.5, 20)
        self.eye = LPoint3f(0, -DISTANCE, EYE_HEIGHT)
        self._accessibility = accessibility
        self._size = (1, 1)
        self._now = self._from = self._to = _Framing(0, EYE_HEIGHT, 2, 0)
        self._travel = Tween(TRAVEL_SECONDS)
        self.pushing = False  # zooms in a little, as for a jackpot
        self._push = 0.0
        self._drift = [0.0, 0.0]
        self._lean = (0.0, 0.0)

    @property
    def travelling(self) -> bool:
        return self._travel.running or 0 < self._push < 1

    @property
    def density(self) -> float:
        """Window pixels in a metre, once the camera has arrived."""
        return self._size[1] / self._to.height

    @property
    def eye_x(self) -> float:
        """The eye's x, without its drift toward the pointer."""
        return self._now.eye_x

    def sees(self, rect: Rect) -> bool:
        """Whether any of this part of the plane y = 0 is between the window's sides."""
        half = self._now.height * self._size[0] / self._size[1] / 2
        return rect.x1 > self._now.x - half and rect.x0 < self._now.x + half

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)

    def frame(self, shot: Shot, area: Rect) -> None:
        """Travel until the subject fills `area`, in window pixels, as centrally as it can."""
        (width, height), subject = self._size, shot.subject
        fitted = min(area.width / subject.width, area.height / subject.height)
        density = max(fitted, 1.0)
        half = subject.width * density / 2
        across = max(min(width / 2, area.x1 - half), area.x0 + half)
        x, z = subject.centre
        if shot.crown:
            spare = area.height / density - subject.height
            z += (shot.crown if spare >= shot.crown else -spare) / 2
        x += (width / 2 - across) / density
        z += (area.centre[1] - height / 2) / density
        framing = _Framing(x, z, height / density, shot.eye_x)
        if framing != self._to:
            self._from, self._to = self._now, framing
            self._travel.start()

    def hurry(self) -> None:
        self._travel.finish()

    def arrive(self) -> None:
        self._travel.finish()
        self.update(0)

    def lean(self, x: float, y: float) -> None:
        """Follow the pointer, at this window pixel."""
        width, height = self._size
        self._lean = (2 * x / width - 1, 1 - 2 * y / height)

    def update(self, dt: float, speed: float = 1) -> None:
        still = self._accessibility.reduced_motion
        if still:
            self._travel.finish()
        self._travel.update(dt * speed)
        share = ease(self._travel.progress)
        pairs = zip(self._from, self._to, strict=True)
        framing = self._now = _Framing(*(start + (end - start) * share for start, end in pairs))
        for axis, lean in enumerate((0, 0) if still else self._lean):
            self._drift[axis] = approach(self._drift[axis], max(-1, min(1, lean)), 4, dt)

        self.eye.x = framing.eye_x + DRIFT * self._drift[0]
        self.eye.z = EYE_HEIGHT + DRIFT / 3 * self._drift[1]
        self._push = approach(self._push, self.pushing and not still, 3 if self.pushing else 9, dt)
        height = framing.height * (1 - _PUSH * self._push)
        self.lens.set_film_size(height * self._size[0] / self._size[1], height)
        self.lens.set_focal_length(DISTANCE)
        self.lens.set_film_offset(framing.x - self.eye.x, framing.z - self.eye.z)

    def pixel(self, point: Sequence[float]) -> tuple[float, float]:
        on_film = LPoint2f()
        self.lens.project(LPoint3f(*point) - self.eye, on_film)
        return (on_film.x + 1) / 2 * self._size[0], (1 - on_film.y) / 2 * self._size[1]

    def pixels(self, rect: Rect, y: float = 0) -> Rect:
        return Rect(*self.pixel((rect.x0, y, rect.y1)), *self.pixel((rect.x1, y, rect.y0)))

    def ray(self, x: float, y: float) -> tuple[LPoint3f, LPoint3f]:
        """The near and far ends of the ray through a window pixel."""
        near, far = LPoint3f(), LPoint3f()
        on_film = LPoint2f(2 * x / self._size[0] - 1, 1 - 2 * y / self._size[1])
        self.lens.extrude(on_film, near, far)
        return LPoint3f(near + self.eye), LPoint3f(far + self.eye)
