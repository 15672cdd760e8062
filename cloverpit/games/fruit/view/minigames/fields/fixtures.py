"""What stands on a field. Its unit is a tenth of a metre; x = 0 is the middle, z = 0 the floor."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from cloverpit.core.fruit.minigames import Fate, Fruit

HALF_WIDTH, HEIGHT = 5.5, 8.0
AWNING = 7.0  # the scoreboard hides what is above this
FRUIT_RADIUS = 0.4
PANEL_THICKNESS = 0.22


class Panel(NamedTuple):
    """A wooden board. Angles are in degrees, clockwise."""

    x: float
    z: float
    length: float
    tilt: float = 0.0
    spin: float = 0.0  # degrees a second, at speed 1

    def angle(self, seconds: float) -> float:
        return (self.tilt + self.spin * seconds) % 360

    def clearance(self, x: float, z: float) -> float:
        """The distance from a point to anywhere that the board can be."""
        dx, dz = x - self.x, z - self.z
        if self.spin:
            return math.hypot(dx, dz) - self.length / 2
        cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        beyond = max(0.0, abs(dx * cos - dz * sin) - self.length / 2)
        return math.hypot(beyond, dx * sin + dz * cos)


@dataclass
class Basket:
    """`z` is the height of its mouth."""

    fate: Fate
    x: float
    z: float
    half_width: float
    icon: Fruit | None = None
    is_open: bool = True

    def takes(self, x0: float, z0: float, x1: float, z1: float) -> bool:
        """Whether a fruit that moved between these points fell in.

        It tests the whole path, so no fruit is too fast for it.
        """
        if not (self.is_open and z0 > self.z >= z1):
            return False
        return abs(x0 + (x1 - x0) * (z0 - self.z) / (z0 - z1) - self.x) < self.half_width
