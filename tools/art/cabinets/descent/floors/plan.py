"""The measurements of the cage, the shaft and the floors, in the Clover Pit cabinet's space."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tools.art.kit import stage
from tools.art.kit.space import Outline, Point

MIDDLE = (0.0, -1.2)  # of the cage and the shaft, which are square
CAGE_REACH, CAGE_HEIGHT = 2.3, 3.3
SHAFT_REACH, SHAFT_LENGTH = 2.7, 7.0
STOREY = 4.4
DOORS = (-1.75, 0.0, 1.75)  # along the landing's wall


class Wall(NamedTuple):
    """Its ends are left and right as seen from the cage."""

    left: Point
    right: Point

    @property
    def half(self) -> float:
        return math.dist(self.left, self.right) / 2

    @contextmanager
    def facing(self, along: float = 0.0) -> Iterator[None]:
        """Model as if the wall were the plane y = 0, with x = 0 `along` from its middle."""
        (x0, y0), (x1, y1) = self
        share = 0.5 + along / (2 * self.half)
        turn = math.degrees(math.atan2(y1 - y0, x1 - x0))
        with stage.placed((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, 0), (0, 0, turn)):
            yield


def walls_of(corners: Outline) -> list[Wall]:
    return [Wall(*ends) for ends in zip(corners, [*corners[1:], corners[0]], strict=True)]


def square(reach: float) -> Outline:
    """Corners about the cage's middle, clockwise from the back left."""
    x, y = MIDDLE
    return [(x + a * reach, y + b * reach) for a, b in ((-1, 1), (1, 1), (1, -1), (-1, -1))]


# A floor has eight walls, because the player looks past the cabinets into its corners.
CORNERS = [
    (-2.8, 4.2),
    (2.8, 4.2),
    (5.4, 1.6),
    (5.4, -3.8),
    (2.8, -6.4),
    (-2.8, -6.4),
    (-5.4, -3.8),
    (-5.4, 1.6),
]
WALLS = walls_of(CORNERS)
BACK, RIGHT, LANDING, LEFT = WALLS[::2]
SLANTED = WALLS[1::2]
