"""The basement's shell: floor, walls, ceiling, pipes and the stairs up to the street."""

from dataclasses import replace

import numpy as np

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect
from tools.art.layout import ROOM_LEFT, ROOM_RIGHT, WALL_Y
from tools.art.scene import paintings
from tools.art.scene.palette import COPPER, IRON, OLD_BRASS

_CEILING = 3.95
_DADO = 1.02
_BRICK = Finish(
    "#70483a",
    0.7,
    specular=0.25,
    stain=0.55,
    grain=(1.3, 1.3, 0.8),
    picture=Picture(paintings.bricks, Rect(0, 0, 2.64, 1.5), relief=0.012),
)
_CARPET = Finish(
    "#701426",
    0.95,
    specular=0.05,
    stain=0.7,
    grain=(1.6, 1.6, 1.6),
    picture=Picture(paintings.carpet, Rect(0, 0.5, 0.5, 0), on_floor=True),
)
_PANELLING = Finish("#553422", 0.38, specular=0.3, stain=0.55, grain=(30, 30, 2))
_TIMBER = Finish("#75604c", 0.6, specular=0.3, stain=0.55, grain=(3, 30, 30))
_JOIST = replace(_TIMBER, colour="#54443a")  # Dark, because the hall's title goes over it.


def _surfaces(carpet: Finish, brick: Finish) -> None:
    left, right = ROOM_LEFT, ROOM_RIGHT
    floor = [[(left, y, 0), (right, y, 0)] for y in (-1.6, WALL_Y)]
    wall = [[(left, WALL_Y, z), (right, WALL_Y, z)] for z in (0, _CEILING)]
    ceiling = [[(left, y, _CEILING), (right, y, _CEILING)] for y in (WALL_Y, 0.2)]
    for surface, finish in ((floor, carpet), (wall, brick), (ceiling, _JOIST)):
        shapes.skin(surface, finish, closed=False)


def bare_shell() -> None:
    """The room's colours without its detail."""
    _surfaces(Finish("#48241e", 0.95, specular=0.05), Finish("#50342a", 0.7, specular=0.25))


def _shell() -> None:
    _surfaces(_CARPET, _BRICK)
    for x in np.arange(ROOM_LEFT + 0.35, ROOM_RIGHT, 0.8):
        shapes.box((x - 0.05, 0.2, _CEILING - 0.18), (x + 0.05, WALL_Y, _CEILING), _JOIST, 0)


def _wainscot() -> None:
    left, y = -3.4, WALL_Y - 0.03
    shapes.block(Rect(left, 0, ROOM_RIGHT, _DADO), y, WALL_Y, _PANELLING, 0)
    for low, high, out in (
        (0, 0.15, 0.02),
        (_DADO - 0.05, _DADO, 0.02),
        (_DADO, _DADO + 0.03, 0.05),
    ):
        shapes.block(Rect(left, low, ROOM_RIGHT, high), y - out, WALL_Y, _PANELLING, 0.008)
    for x in np.arange(left + 0.1, ROOM_RIGHT - 0.5, 0.55):
        ornaments.frame(
            outlines.corners(Rect(x, 0.27, x + 0.38, _DADO - 0.17)), y, 0.03, _PANELLING
        )


def _pipes() -> None:
    for z, y, radius, finish in ((3.68, 1.86, 0.055, IRON), (2.86, 1.92, 0.026, COPPER)):
        shapes.wire([(ROOM_LEFT, z), (ROOM_RIGHT, z)], y, radius, finish, 2)
        joint = [(radius, 0), (radius * 1.4, 0.002), (radius * 1.4, 0.05), (radius, 0.052)]
        for x in np.arange(ROOM_LEFT + z % 0.5, ROOM_RIGHT, 1.3):
            shapes.lathe(joint, (x, y, z), finish, "x", 12)
    for x in (-2.72, 2.36, 5.32):
        shapes.wire([(x, 0), (x, 2.86)], 1.9, 0.026, COPPER, 2)
        for z in (1.2, 1.62, 2.45):
            shapes.lathe(
                [(0.026, 0), (0.038, 0.002), (0.038, 0.05), (0.026, 0.052)], (x, 1.9, z), COPPER
            )
        wheel, red = outlines.circle((x, 1.645), 0.07, 16), Finish("#8e1a14", 0.45)
        shapes.wire([*wheel, wheel[0]], 1.82, 0.009, red)
        for spoke in (0, 4):
            shapes.wire([wheel[spoke], wheel[spoke + 8]], 1.82, 0.006, red)


def _stairs() -> None:
    # Shallow: `low` slides whatever stands on the floor as if it were against the wall.
    foot, going, rise, front, count = -3.1, 0.27, 0.185, 1.45, 16
    for step in range(count):
        x, z = foot - step * going, (step + 1) * rise
        shapes.box((x - going, front + 0.02, 0), (x, WALL_Y, z - 0.04), _PANELLING, 0)
        shapes.box((x - going, front - 0.02, z - 0.04), (x + 0.03, WALL_Y, z), _TIMBER, 0.01)
        for back in (0.06, 0.195):
            top = z + 0.72 + back * rise / going
            shapes.wire([(x - back, z), (x - back, top)], front + 0.03, 0.009, IRON)
    rail = [(foot + 0.02, rise + 0.71), (foot - count * going, (count + 1) * rise + 0.72)]
    shapes.wire(rail, front + 0.03, 0.024, OLD_BRASS, 2)
    newel = [
        (0.06, 0),
        (0.06, 0.2),
        (0.035, 0.25),
        (0.045, 0.6),
        (0.03, 0.85),
        (0.055, 0.9),
        (0.02, 0.96),
    ]
    shapes.lathe(newel, (foot + 0.06, front + 0.03, 0), _PANELLING, sides=12)
    shapes.ball((foot + 0.06, front + 0.03, 1.0), 0.052, OLD_BRASS)
    stage.spot_light((-6.2, 1.4, 3.85), (-4.6, 1.7, 1.0), "#6f9dff", 700, 62)
    stage.point_light((-5.0, 0.5, 1.9), "#5f86e0", 40, 0.4)
    stage.point_light((-5.9, 1.5, 3.2), "#8fb8ff", 12, 0.2)


def build() -> None:
    _shell()
    _wainscot()
    _pipes()
    _stairs()
