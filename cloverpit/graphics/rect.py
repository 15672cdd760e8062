"""An upright rectangle, on screen or on a cabinet's face."""

from collections.abc import Iterable
from typing import NamedTuple


class Rect(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def sized(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x, y, x + width, y + height)

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls.sized(x - width / 2, y - height / 2, width, height)

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x < self.x1 and self.y0 <= y < self.y1

    def overlap(self, other: "Rect") -> float:
        """The area that they share."""
        across = min(self.x1, other.x1) - max(self.x0, other.x0)
        return max(0.0, across) * max(0.0, min(self.y1, other.y1) - max(self.y0, other.y0))

    def cover(self, others: Iterable["Rect"]) -> float:
        """The area that it shares with each of them, summed."""
        return sum(map(self.overlap, others))

    def grown(self, by: float) -> "Rect":
        return Rect(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)

    def within(self, whole: "Rect") -> "Rect":
        """As shares of `whole`, which are its texture coordinates."""
        x0, y0, x1, y1 = self.moved(-whole.x0, -whole.y0)
        return Rect(x0 / whole.width, y0 / whole.height, x1 / whole.width, y1 / whole.height)

    def scaled_into(self, whole: "Rect") -> "Rect":
        """The opposite of `within`."""
        (x, y), width, height = whole[:2], whole.width, whole.height
        return Rect(self.x0 * width, self.y0 * height, self.x1 * width, self.y1 * height).moved(
            x, y
        )

    def scaled(self, by: float) -> "Rect":
        return Rect(*(edge * by for edge in self))
