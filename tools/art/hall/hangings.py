"""What hangs on the walls: posters, the clock, the dartboard, drapes, and the cat's shelf."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from tools.art.hall import bills, parts, plan, surfaces
from tools.art.hall.surfaces import BRIGHT_BRASS, OAK, PIPE_COPPER, RED_PAINT
from tools.art.kit import outlines, rooms, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.rooms import tiles
from tools.art.kit.space import Rect
from tools.art.scene.palette import LAMPLIGHT, SOOT


def _poster(paint: Callable[[], Image.Image], width: float, height: float) -> None:
    rect = Rect.around(0, 0, width, height)
    parts.painted(paint, rect, -0.015)
    parts.frame(outlines.corners(rect), -0.015, 0.028, BRIGHT_BRASS)
    z = rect.z1 + 0.09
    shapes.lathe(
        [(0, -0.13), (0.02, -0.12), (0.02, 0.12), (0, 0.13)], (0, -0.13, z), PIPE_COPPER, "x", 8
    )
    parts.rod([(0, 0, z - 0.03), (0, -0.05, z + 0.03), (0, -0.13, z)], 0.007, PIPE_COPPER, 3)
    stage.spot_light((0, -0.34, z), (0, 0, -0.2), LAMPLIGHT, 9, 110)


def _clock() -> None:
    radius = 0.19
    face = tiles.as_painted(bills.clock_face, Rect.around(0, 0, 2 * radius, 2 * radius), 0.12)
    parts.disc(0, 0, radius, -0.03, face)
    with rooms.ranked("essential"):
        rim = [(0.05, 0), (0.035, -0.06), (-0.003, -0.03)]
        shapes.moulding(outlines.circle((0, 0), radius, 20), rim, surfaces.TURNED_OAK)


def _dartboard() -> None:
    radius = 0.24
    face = tiles.as_painted(bills.dartboard, Rect.around(0, 0, 2 * radius, 2 * radius))
    shapes.slab(outlines.circle((0, 0), radius, 20), -0.04, 0, face, 0)
    for x, z in ((0.01, 0.11), (-0.07, -0.03), (0.33, -0.12)):
        parts.rod([(x, 0, z), (x, -0.16, z + 0.025)], 0.004, BRIGHT_BRASS, 3)
        shapes.lathe([(0, 0), (0.018, 0.04), (0, 0.05)], (x, -0.13, z + 0.022), RED_PAINT, "-y", 4)
    stage.spot_light((0, -0.8, 0.7), (0, 0, 0), LAMPLIGHT, 22, 60)


def _black_cat() -> None:
    fur = Finish("#16141a", 0.5, specular=0.25)
    body = [(0.07, 0), (0.098, 0.03), (0.1, 0.07), (0.085, 0.12), (0.058, 0.19), (0.036, 0.26)]
    parts.turned(body, (0, 0, 0), fur, 12)
    for side in (-1, 1):
        leg = [(side * 0.025, -0.04, 0.17), (side * 0.025, -0.088, 0.03), (side * 0.025, -0.11, 0)]
        parts.rod(leg, 0.019, fur)
    with stage.placed((0.006, -0.025, 0.275), (0, 9, 0)):
        parts.turned(outlines.arc((0, 0), (0.06, 0.05), -90, 90, 6), (0, 0, 0), fur, 12)
        for side in (-1, 1):
            with stage.placed((side * 0.031, 0, 0.022), (0, side * 16, 0)):
                parts.turned([(0.027, 0), (0.017, 0.032), (0, 0.062)], (0, 0, 0), fur, 5)
            eye = outlines.arc((0, 0), (0.015, 0.009), 0, 360, 8)[:-1]
            iris = Finish("#c8f03c", glow=1.0)
            shapes.slab(
                outlines.moved(eye, (side * 0.024, 0.004), side * 16), -0.06, -0.05, iris, 0
            )
            parts.sheet(Rect.around(side * 0.024, 0.004, 0.005, 0.016), -0.062, SOOT)
    tail = outlines.bezier((-0.07, 0.02), (-0.2, 0.0), (-0.17, 0.12), 4)
    tail += outlines.bezier(tail[-1], (-0.15, 0.2), (-0.2, 0.22), 3)[1:]
    parts.wire(tail, 0, 0.014, fur, 5)


def _cat_on_a_shelf() -> None:
    parts.board((-0.3, -0.3, -0.035), (0.3, 0, 0), OAK)
    for x in (-0.2, 0.2):
        stay = outlines.arc((-0.22, -0.26), (0.21, 0.22), 0, 90, 4)
        parts.rod([(x, y, z) for y, z in stay], 0.01, BRIGHT_BRASS, 4)
    with stage.placed((0.05, -0.17, 0), scale=1.25), rooms.ranked("essential"):
        _black_cat()
    stage.point_light((0.05, -0.05, 0.33), LAMPLIGHT, 3, 0.03)
    stage.spot_light((0.3, -0.9, 0.9), (0.05, -0.17, 0.2), LAMPLIGHT, 30, 50)


def _drapes() -> None:
    across = np.linspace(-0.95, 0.95, 61)
    folds = -0.12 - 0.035 * np.sin(across * 33 + np.sin(across * 7))
    rows = [[(x, y, z) for x, y in zip(across, folds, strict=True)] for z in (0.02, 2.42)]
    shapes.skin(rows, surfaces.RED_PLUSH, closed=False, crease=120)
    parts.board((-1.0, -0.18, 2.4), (1.0, 0, 2.5), OAK)


def _extinguisher() -> None:
    tank = [(0, 0), (0.075, 0.005), (0.075, 0.4), (0.05, 0.46), (0.02, 0.48)]
    parts.turned(tank, (0, -0.15, 0), RED_PAINT)
    parts.turned([(0.025, 0.47), (0.025, 0.54), (0, 0.55)], (0, -0.15, 0), BRIGHT_BRASS, 6)
    parts.turned([(0.078, 0.18), (0.078, 0.3)], (0, -0.15, 0), BRIGHT_BRASS)
    parts.wire([(0, 0.51), (0.08, 0.5), (0.11, 0.4), (0.1, 0.15)], -0.15, 0.01, SOOT)


def build() -> None:
    north_west, north_east = plan.NORTH_WEST_WALL.middle, plan.NORTH_EAST_WALL.middle
    for spot, z, paint in (
        (north_west.beside(1.38), 1.56, bills.luck_poster),
        (north_west.beside(-1.2), 1.75, bills.seven_poster),
        (north_east.beside(-1.4), 1.56, bills.star_poster),
        (north_east.beside(1.2), 1.8, bills.heart_poster),
        (plan.south(3.1), 1.85, bills.key_poster),
        (plan.west(-3.75), 1.95, bills.star_poster),
        (plan.west(-4.7), 2.35, bills.luck_poster),
    ):
        with spot.building(z):
            _poster(paint, 0.48, 0.7)
    with plan.west(-2.75).building(1.7):
        _poster(bills.house_rules, 0.66, 0.8)
    for spot, z, make in (
        (north_east.beside(-1.4), 2.25, _clock),
        (plan.JUKEBOX, 2.1, _dartboard),
        (plan.north(0.56), 1.58, _cat_on_a_shelf),
        (plan.east(-4.3), 0, _drapes),
        (plan.south(-3.75), 0.4, _extinguisher),
    ):
        with spot.building(z):
            make()
