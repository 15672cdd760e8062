"""The fixed point of view from which a booth is seen on the stage."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.games.fruit.view.minigames.fields.fixtures import HEIGHT

Vec: TypeAlias = tuple[float, float, float]  # right, away and up, in the booth


class Eye:
    """It looks down by `pitch` degrees. Things `focal` units away are drawn at their own size."""

    def __init__(self, at: Vec, pitch: float, focal: float) -> None:
        self.at, self.focal = at, focal
        self._cos, self._sin = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
        # Its columns are the eye's right, ahead and up.
        self.axes: NDArray[np.float32] = np.array(
            [(1, 0, 0), (0, self._cos, self._sin), (0, -self._sin, self._cos)], np.float32
        )

    def project(self, point: Vec) -> tuple[float, float, float]:
        """Where a point is drawn on the field, and how much larger a thing there looks."""
        x, y, z = point[0] - self.at[0], point[1] - self.at[1], point[2] - self.at[2]
        scale = self.focal / max(1.0, y * self._cos - z * self._sin)
        return x * scale, HEIGHT / 2 + (y * self._sin + z * self._cos) * scale, scale

    def on_slope(self, x: float, z: float, height: float, rise: float = 0) -> tuple[float, float]:
        """The x and y that a place on the field shows of the plane z = height + rise * y."""
        up = min(max(z, 0), HEIGHT) - HEIGHT / 2
        away, above = (
            self.focal * self._cos + up * self._sin,
            up * self._cos - self.focal * self._sin,
        )
        along = (height + rise * self.at[1] - self.at[2]) / (above - rise * away)
        return self.at[0] + along * x, self.at[1] + along * away
