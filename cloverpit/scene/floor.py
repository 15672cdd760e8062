"""The floor that a walker may stand on: inside the bounds, and clear of every obstacle."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from cloverpit.graphics.rect import Rect

Spot: TypeAlias = tuple[float, float]

RADIUS = 0.3  # metres; it keeps the camera's near plane out of things
_LONGEST_MOVE = 0.05  # far less than the radius, so that nothing thin is stepped through
_PUSHES = 4
_TOUCHING = 1e-6
_SEARCH_STEP = 0.05


class Floor:
    def __init__(self, bounds: Rect, obstacles: Iterable[Sequence[Spot]]) -> None:
        """Each obstacle is convex and anticlockwise."""
        self._bounds = bounds.grown(-RADIUS)
        self._obstacles = [(_box(corners).grown(RADIUS), corners) for corners in obstacles]

    def slide(self, start: Spot, east: float, north: float) -> Spot:
        """Where a move from a free spot ends, sliding along whatever it meets."""
        parts = math.ceil(math.hypot(east, north) / _LONGEST_MOVE)
        for _ in range(parts):
            start = self._freed((start[0] + east / parts, start[1] + north / parts)) or start
        return start

    def nearest_free(self, spot: Spot) -> Spot:
        x, y = self._within_bounds(spot)
        for ring in range(math.ceil(max(self._bounds.width, self._bounds.height) / _SEARCH_STEP)):
            reach, count = ring * _SEARCH_STEP, 1 + 6 * ring
            for angle in (math.tau * index / count for index in range(count)):
                near = x + reach * math.cos(angle), y + reach * math.sin(angle)
                if self._pushed(near) == near:
                    return near
        raise ValueError("the hall has no free floor")

    def _freed(self, spot: Spot) -> Spot | None:
        """None in a gap that is too narrow, where each side pushes it into the other."""
        for _ in range(_PUSHES):
            spot, before = self._pushed(spot), spot
            if spot == before:
                return spot
        return None

    def _pushed(self, spot: Spot) -> Spot:
        for box, corners in self._obstacles:
            if box.holds(*spot):
                spot = _clear_of(corners, spot)
        return self._within_bounds(spot)

    def _within_bounds(self, spot: Spot) -> Spot:
        x0, y0, x1, y1 = self._bounds
        return min(max(spot[0], x0), x1), min(max(spot[1], y0), y1)


def _box(corners: Sequence[Spot]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _clear_of(corners: Sequence[Spot], spot: Spot) -> Spot:
    (x, y), inside = spot, True
    nearest, least = spot, math.inf
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        east, north = x1 - x0, y1 - y0
        inside &= east * (y - y0) >= north * (x - x0)
        along = ((x - x0) * east + (y - y0) * north) / (east * east + north * north)
        along = min(1.0, max(0.0, along))
        point = x0 + along * east, y0 + along * north
        if (distance := math.dist(point, spot)) < least:
            nearest, least = point, distance
    if not inside and least >= RADIUS - _TOUCHING:
        return spot
    if least < _TOUCHING:  # on its very edge, which gives no direction
        return x + RADIUS, y + RADIUS
    scale = (-RADIUS if inside else RADIUS) / least
    return nearest[0] + (x - nearest[0]) * scale, nearest[1] + (y - nearest[1]) * scale
