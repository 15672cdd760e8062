"""Points and rectangles. Metres: X right, Y away from the viewer, Z up."""

from typing import NamedTuple

Point = tuple[float, float]
Vec = tuple[float, float, float]
Outline = list[Point]


class Rect(NamedTuple):
    """An upright rectangle that faces the viewer."""

    x0: float
    z0: float
    x1: float
    z1: float

    @classmethod
    def around(cls, x: float, z: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, z - height / 2, x + width / 2, z + height / 2)

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.z1 - self.z0

    @property
    def centre(self) -> Point:
        return (self.x0 + self.x1) / 2, (self.z0 + self.z1) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x0 - by, self.z0 - by, self.x1 + by, self.z1 + by)


class View(NamedTuple):
    """An eye that looks along +Y and frames `rect` in the plane y = 0."""

    eye: Vec
    rect: Rect
