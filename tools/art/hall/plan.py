"""The hall's floor plan, in hall coordinates: X is east and Y is north."""

import math
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple

from tools.art.kit import outlines, stage
from tools.art.kit.space import Outline, Point, Rect, Vec
from tools.art.layout import PIVOTS

WEST, SOUTH, EAST, NORTH = -5.2, -7.0, 5.2, 1.3
CEILING = 4.0
DADO = 1.05
EYE = (0.35, -6.0, 1.65)


class Spot(NamedTuple):
    """A place on the floor. What is built there faces its own -Y, turned anticlockwise."""

    x: float
    y: float
    heading: float = 0

    def point(self, x: float, y: float) -> Point:
        return outlines.moved([(x, y)], (self.x, self.y), self.heading)[0]

    def beside(self, x: float, y: float = 0) -> "Spot":
        return Spot(*self.point(x, y), self.heading)

    def footprint(self, x0: float, y0: float, x1: float, y1: float) -> Outline:
        return [self.point(x, y) for x, y in outlines.corners(Rect(x0, y0, x1, y1))]

    def building(self, z: float = 0) -> AbstractContextManager[None]:
        return stage.placed((self.x, self.y, z), (0, 0, self.heading))


class Wall(NamedTuple):
    """From its left end to its right, as seen from the room."""

    left: Point
    right: Point

    @property
    def half(self) -> float:
        return math.dist(self.left, self.right) / 2

    @property
    def middle(self) -> Spot:
        (x0, y0), (x1, y1) = self
        return Spot((x0 + x1) / 2, (y0 + y1) / 2, math.degrees(math.atan2(y1 - y0, x1 - x0)))


# The two northern corners are cut off, so that the cabinets stand in a bay.
_BAY_HALF, _BAY_FOOT = 2.72, -1.45
NORTH_WALL = Wall((-_BAY_HALF, NORTH), (_BAY_HALF, NORTH))
NORTH_EAST_WALL = Wall(NORTH_WALL.right, (EAST, _BAY_FOOT))
EAST_WALL = Wall(NORTH_EAST_WALL.right, (EAST, SOUTH))
SOUTH_WALL = Wall(EAST_WALL.right, (WEST, SOUTH))
WEST_WALL = Wall(SOUTH_WALL.right, (WEST, _BAY_FOOT))
NORTH_WEST_WALL = Wall(WEST_WALL.right, NORTH_WALL.left)
WALLS = (NORTH_WALL, NORTH_EAST_WALL, EAST_WALL, SOUTH_WALL, WEST_WALL, NORTH_WEST_WALL)


def north(x: float) -> Spot:
    return Spot(x, NORTH, 0)


def east(y: float) -> Spot:
    return Spot(EAST, y, -90)


def south(x: float) -> Spot:
    return Spot(x, SOUTH, 180)


def west(y: float) -> Spot:
    return Spot(WEST, y, 90)


@dataclass(frozen=True)
class Stand:
    spot: Spot
    pivot: float  # The x, in the cabinet's own coordinates, that is put on the spot.
    models: tuple[str, ...]
    colour: str  # Of the light that it spills on the floor.
    plinths: tuple[Point, ...] = ((-0.57, 0.57),)  # From and to, across its front.


HALL_STANDS = {
    "fruit": Stand(Spot(-3.15, -1.0, 48), PIVOTS["fruit"], ("fruit",), "#ff3a30"),
    "pit": Stand(
        Spot(-1.2, 0.1, 4), 0, ("pit", "store", "descent"), "#20e870", ((-0.6, 0.6), (0.93, 1.37))
    ),
    "gems": Stand(Spot(1.5, 0, -6), PIVOTS["gems"], ("gems",), "#a040ff"),
    "bricks": Stand(Spot(3.3, -1.05, -48), PIVOTS["bricks"], ("bricks",), "#ffc020"),
    "prizes": Stand(Spot(4.5, -4.2, -90), PIVOTS["prizes"], ("prizes",), "#ffa030"),
}

STAIRS = west(SOUTH)  # The corner under the landing. The flight falls towards its own +X.
STAIR_WIDTH = 1.1
BENCH = Spot(WEST + STAIR_WIDTH, -5.55, 90)
BOOTH = south(-2.55)
LIFT = south(0)
JUKEBOX = south(2.15)
BOILER = Spot(4.4, -6.25, -130)
STAFF_DOOR = east(-2.72)
TABLE = Spot(-2.05, -4.85, 30)
PAVEMENT_WINDOWS = (south(-2.3), south(2.3))

# The ones along the walls overlap, so the free floor has no slot to wedge a walker in.
OBSTACLES: list[Outline] = [
    [(WEST, -1.75), (-3.45, -1.8), (-2.1, -0.3), (-2.1, NORTH), (WEST, NORTH)],
    [(-2.6, -0.3), (2.9, -0.3), (2.9, NORTH), (-2.6, NORTH)],
    [(0.7, -0.3), (2.6, -0.5), (2.6, NORTH), (0.7, NORTH)],
    [(2.25, -0.35), (3.65, -1.9), (EAST, -2.05), (EAST, NORTH), (2.25, NORTH)],
    [(4.35, -3.45), (4.35, SOUTH), (EAST, SOUTH), (EAST, -3.2)],
    [(4.4, -5.2), (3.45, -6.0), (3.0, SOUTH), (EAST, SOUTH), (EAST, -5.2)],
    [(1.2, SOUTH), (3.6, SOUTH), (3.6, -6.45), (1.7, -6.45)],
    [(-4.0, SOUTH), (-1.2, SOUTH), (-1.7, -6.35), (-4.0, -6.35)],
    [(WEST, SOUTH), (-3.6, SOUTH), (-3.6, -4.7), (-4.0, -3.3), (WEST, -3.3)],
    [(WEST, -3.6), (-4.0, -3.6), (-3.45, -1.8), (WEST, -1.5)],
    outlines.circle((TABLE.x, TABLE.y), 0.68, 10),
]


def eyes() -> list[Vec]:
    """The corners of the space that a camera can be in."""
    floor = [(-3.9, -6.8), (5.0, -6.8), (5.0, -1.8), (2.6, 0), (-2.4, 0), (-3.9, -2.0)]
    return [(x, y, z) for x, y in floor for z in (0.9, 2.4)]
