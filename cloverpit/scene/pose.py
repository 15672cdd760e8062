"""Where a camera stands and looks, and the geometry of what it sees. All in hall coordinates."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point, turned

Size: TypeAlias = tuple[int, int]

_NEAREST = 1e-3  # metres; what is behind the eye is thrown far off the window
_OVERFLOW = 1.1  # of an area's width
_FITTING_ROUNDS = 8


class Pose(NamedTuple):
    eye: Point
    heading: float  # degrees anticlockwise from +Y
    pitch: float  # degrees up
    fov: float  # degrees from the window's foot to its top

    def focal_length(self, size: Size) -> float:
        """In pixels."""
        return size[1] / 2 / math.tan(math.radians(self.fov / 2))

    def pixel(self, point: Point, size: Size) -> tuple[float, float]:
        right, ahead = turned(point[0] - self.eye[0], point[1] - self.eye[1], -self.heading)
        ahead, up = turned(ahead, point[2] - self.eye[2], -self.pitch)
        scale = self.focal_length(size) / max(ahead, _NEAREST)
        return size[0] / 2 + right * scale, size[1] / 2 - up * scale

    def bounds(self, points: Iterable[Point], size: Size) -> Rect:
        xs, ys = zip(*(self.pixel(point, size) for point in points), strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))

    def ahead(self, x: float, y: float, size: Size, depth: float) -> Point:
        """The point that a pixel shows, `depth` metres along the line of sight."""
        scale = depth / self.focal_length(size)
        level, up = turned(depth, (size[1] / 2 - y) * scale, self.pitch)
        east, north = turned((x - size[0] / 2) * scale, level, self.heading)
        return self.eye[0] + east, self.eye[1] + north, self.eye[2] + up

    def toward(self, other: "Pose", share: float) -> "Pose":
        x, y, z = (a + (b - a) * share for a, b in zip(self.eye, other.eye, strict=True))
        return Pose(
            (x, y, z),
            self.heading + shortest_turn(other.heading - self.heading) * share,
            self.pitch + (other.pitch - self.pitch) * share,
            self.fov * math.pow(other.fov / self.fov, share),
        )

    def carried(self, start: "Pose", end: "Pose") -> "Pose":
        """Moved and turned by as much as `end` is from `start`."""
        x, y, z = (at + b - a for at, a, b in zip(self.eye, start.eye, end.eye, strict=True))
        heading = self.heading + end.heading - start.heading
        return Pose((x, y, z), heading, self.pitch + end.pitch - start.pitch, self.fov)

    def swung(self, about: Point, degrees: float, rise: float) -> "Pose":
        """Moved round a point and raised, with that point kept where it is in the picture."""
        x, y = turned(self.eye[0] - about[0], self.eye[1] - about[1], degrees)
        eye = about[0] + x, about[1] + y, self.eye[2] + rise
        tilt = looking_at(eye, about).pitch - looking_at(self.eye, about).pitch
        return Pose(eye, self.heading + degrees, self.pitch + tilt, self.fov)


def scaled_to_rows(size: Size, rows: int) -> Size:
    """Of the same shape, unless that is a sliver."""
    return max(1, min(4 * rows, round(rows * size[0] / size[1]))), rows


def shortest_turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def looking_at(eye: Point, target: Point, fov: float = 45) -> Pose:
    east, north, up = (to - start for start, to in zip(eye, target, strict=True))
    heading, pitch = math.atan2(-east, north), math.atan2(up, math.hypot(east, north))
    return Pose(eye, math.degrees(heading), math.degrees(pitch), fov)


def fitted(
    eye: Point,
    subject: Sequence[Point],
    area: Rect,
    size: Size,
    crown: Sequence[Point] = (),
    widest: float = 150,
) -> Pose:
    """Turned and zoomed so that `subject` fills `area`, in pixels, as centrally as it can.

    The `crown` above it is shown too if there is room for all of it, and otherwise left out.
    No lens fits a large subject into a narrow area at the window's edge, so it is let overflow
    once the window's longer side spans `widest` degrees.
    """
    shortest = max(size) / 2 / math.tan(math.radians(widest / 2))
    x, y, z = (sum(axis) / len(subject) for axis in zip(*subject, strict=True))
    pose = looking_at(eye, (x, y, z))
    for _ in range(_FITTING_ROUNDS):  # turning changes the subject's shape a little
        seen = pose.bounds(subject, size)
        zoom = min(max(area.width, 1) / seen.width, max(area.height, 1) / seen.height)
        focal = max(pose.focal_length(size) * zoom, shortest)
        pose = pose._replace(fov=math.degrees(2 * math.atan(size[1] / 2 / focal)))
        seen, whole = pose.bounds(subject, size), pose.bounds([*subject, *crown], size)
        across = max(min(size[0] / 2, area.x1 - seen.width / 2), area.x0 + seen.width / 2)
        fits = whole.height <= area.height + 0.5
        low = whole.centre[1] - area.centre[1] if fits else seen.y0 - area.y0
        places = seen.centre, (across, seen.centre[1] - low)
        if focal == shortest and seen.width > _OVERFLOW * area.width:
            places = pose.pixel((x, y, z), size), area.centre  # its far end would drag it away
        # By the angle between where it is and where it belongs; pixels overshoot near the edges.
        now, wanted = (looking_at(eye, pose.ahead(*pixel, size, 1)) for pixel in places)
        pose = pose._replace(
            heading=shortest_turn(pose.heading + now.heading - wanted.heading),
            pitch=pose.pitch + now.pitch - wanted.pitch,
        )
    return pose
