"""Small things: the cat, dropped coins, the back door, and the lamps nearest the viewer."""

import numpy as np

from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect, Vec
from tools.art.layout import ROOM_RIGHT, WALL_Y
from tools.art.scene.palette import (
    DARK_ENAMEL,
    IRON,
    LAMPLIGHT,
    OLD_BRASS,
    SOOT,
    WALNUT,
    WALNUT_ACROSS,
)

_TOKEN = Finish("#e0a838", 0.45, metallic=0.5)


def _black_cat() -> None:
    fur = Finish("#0a090c", 0.5, specular=0.25)
    body = [
        (0.07, -0.01),
        (0.098, 0.03),
        (0.1, 0.07),
        (0.085, 0.12),
        (0.06, 0.18),
        (0.045, 0.23),
        (0.036, 0.26),
    ]
    shapes.lathe(body, (0, 0, 0), fur, sides=16)
    with stage.placed((0.006, -0.025, 0.275), (0, 9, 0)):
        shapes.lathe(outlines.arc((0, 0), (0.06, 0.05), -90, 90, 8), (0, 0, 0), fur, sides=16)
        for side in (-1, 1):
            with stage.placed((side * 0.031, 0, 0.022), (0, side * 16, 0)):
                shapes.lathe([(0.027, 0), (0.017, 0.032), (0, 0.062)], (0, 0, 0), fur, sides=8)
            eye = outlines.arc((0, 0), (0.014, 0.008), 0, 360, 10)[:-1]
            shapes.slab(
                outlines.moved(eye, (side * 0.024, 0.004), side * 16),
                -0.06,
                -0.05,
                glowing("#c8f03c", 1.3),
                0,
            )
            shapes.block(Rect.around(side * 0.024, 0.004, 0.005, 0.015), -0.062, -0.06, SOOT, 0)
    tail = outlines.bezier((-0.07, 0.02), (-0.2, 0.0), (-0.17, 0.12), 6)
    shapes.wire(
        tail + outlines.bezier(tail[-1], (-0.15, 0.2), (-0.2, 0.22), 5)[1:], 0, 0.014, fur, 2
    )


def _cat_on_a_shelf(x: float, z: float) -> None:
    shapes.box((x - 0.27, WALL_Y - 0.24, z - 0.035), (x + 0.27, WALL_Y, z), WALNUT_ACROSS, 0.008)
    for across in (x - 0.19, x + 0.19):
        stay = outlines.arc((WALL_Y - 0.2, z - 0.24), (0.19, 0.2), 0, 90, 6)
        shapes.tube([(across, y, height) for y, height in stay], 0.009, OLD_BRASS)
    with stage.placed((x + 0.05, WALL_Y - 0.13, z), scale=1.15):
        _black_cat()
    stage.point_light((x + 0.05, WALL_Y - 0.04, z + 0.2), LAMPLIGHT, 0.8, 0.05)


def _dropped_coins() -> None:
    random = np.random.default_rng(7)
    for heap in (-0.95, 1.7, 3.4):
        for x, y in random.normal((heap, 0.0), (0.2, 0.25), (6, 2)):
            shapes.lathe([(0.028, 0), (0.028, 0.007), (0, 0.009)], (x, y, 0), _TOKEN, sides=10)


def _back_door(x: float) -> None:
    door, y = Rect(x - 0.45, 0, x + 0.45, 2.15), WALL_Y - 0.09
    shapes.block(door, y, WALL_Y, DARK_ENAMEL)
    ornaments.frame(outlines.corners(door), y, 0.08, WALNUT)
    ornaments.frame(outlines.corners(Rect(x - 0.28, 0.25, x + 0.28, 0.9)), y, 0.03, DARK_ENAMEL)
    pane = outlines.corners(Rect(x - 0.3, 1.25, x + 0.3, 1.92))
    shapes.slab(pane, y - 0.004, y, Finish("#d08a3c", glow=0.4, stain=0.5, grain=(3, 3, 3)), 0)
    ornaments.frame(pane, y, 0.025, OLD_BRASS)
    lettering.text("STAFF", (x, y - 0.005, 1.6), 0.14, SOOT)
    shapes.ball((x - 0.36, y - 0.04, 1.05), 0.035, OLD_BRASS)
    stage.point_light((x, y - 0.5, 1.6), LAMPLIGHT, 5, 0.2)


def build() -> None:
    _cat_on_a_shelf(-1.24, 1.52)
    _dropped_coins()
    _back_door(ROOM_RIGHT - 1.65)


def hanging_lamp(at: Vec) -> None:
    x, y, z = at
    shade = [(0.17, 0), (0.165, 0.012), (0.13, 0.055), (0.07, 0.088), (0.032, 0.1)]
    shapes.lathe(
        [(0.03, 0.09), (0.12, 0.05), (0.165, 0)], at, Finish("#b8703a", glow=0.3), sides=32
    )
    shapes.lathe(shade, at, DARK_ENAMEL, sides=32)
    shapes.lathe([(0.166, -0.003), (0.174, 0), (0.168, 0.008)], at, OLD_BRASS, sides=32)
    shapes.lathe([(0.034, 0.098), (0.03, 0.14), (0.012, 0.155), (0.006, 0.18)], at, OLD_BRASS)
    shapes.wire([(x, z + 0.17), (x, 3.9)], y, 0.004, IRON)
    shapes.ball((x, y, z + 0.012), 0.03, glowing(LAMPLIGHT, 9)).visible_shadow = False
    stage.point_light(at, LAMPLIGHT, 0.5, 0.03)
    stage.point_light((x + 0.3, y - 0.1, z + 0.3), LAMPLIGHT, 2.5, 0.1)
