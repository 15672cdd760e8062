"""The boiler in the corner, with its fire alight."""

import numpy as np

from tools.art.hall import bills, parts, shell, surfaces
from tools.art.hall.plan import CEILING
from tools.art.hall.surfaces import BLACK_IRON, BRIGHT_BRASS, PIPE_COPPER
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.rooms import tiles
from tools.art.kit.space import Rect

_RADIUS = 0.5
_SHELL = Finish("#4c625c", 0.7, specular=0.1, stain=0.35, grain=(9, 9, 1.5))


def _drum() -> None:
    parts.turned([(0.74, 0), (0.74, 0.12), (0, 0.12)], (0, 0, 0), surfaces.BRICK, 8)
    parts.turned([(_RADIUS, 0.12), (_RADIUS, 1.9)], (0, 0, 0), _SHELL, 20)
    dome = outlines.arc((0, 1.9), (_RADIUS, 0.3), 0, 72, 4)
    parts.turned(dome, (0, 0, 0), PIPE_COPPER, 20)
    for z in (0.14, 1.0, 1.84):
        band = [
            (_RADIUS, z),
            (_RADIUS + 0.015, z + 0.005),
            (_RADIUS + 0.015, z + 0.075),
            (_RADIUS, z + 0.08),
        ]
        parts.turned(band, (0, 0, 0), BLACK_IRON, 20)
        for angle in range(162, 380, 18):
            with stage.placed(turn=(0, 0, angle + 90)):
                shapes.lathe(
                    [(0.016, 0), (0, 0.014)], (0, -_RADIUS - 0.013, z + 0.04), BRIGHT_BRASS, "-y", 5
                )
    shell.pipe([(0, 0, 2.15), (0, 0, CEILING)], 0.14, BLACK_IRON)


def _firebox() -> None:
    y = -_RADIUS - 0.06
    door = outlines.arch(Rect(-0.24, 0.3, 0.24, 0.86), 0.16, 8)
    shapes.slab(door, y, -0.4, BLACK_IRON, 0)
    parts.frame(door, y + 0.01, 0.03, BLACK_IRON)
    for x in np.linspace(-0.15, 0.15, 6):
        for low, high, fire in ((0.4, 0.5, "#ff8818"), (0.5, 0.68 - abs(x) / 3, "#ff4408")):
            parts.sheet(Rect(x - 0.016, low, x + 0.016, high), y - 0.004, glowing(fire, 2.2))
    parts.rod([(0.2, y, 0.72), (0.2, y - 0.05, 0.72), (0.06, y - 0.05, 0.75)], 0.012, BRIGHT_BRASS)
    stage.point_light((0, y - 0.3, 0.5), "#ff5a18", 16, 0.12)


def _fittings() -> None:
    y = -_RADIUS - 0.05
    for x, z, radius in ((-0.14, 1.52, 0.11), (0.15, 1.44, 0.075)):
        face = tiles.as_painted(bills.pressure_gauge, Rect(x, z, x, z).grown(radius), 0.15)
        parts.disc(x, z, radius, y, face, 14)
        rim = [(0.02, -0.44), (0.02, y - 0.012), (0, y - 0.012), (0, y)]
        shapes.moulding(outlines.circle((x, z), radius, 14), rim, BRIGHT_BRASS)
        parts.wire([(x, 1.05), (x, z - radius)], y + 0.03, 0.011, PIPE_COPPER)
    with stage.placed(turn=(0, 0, 62)):
        shell.pipe([(0, -0.45, 0.6), (0, -0.66, 0.6), (0, -0.66, CEILING)], 0.035, PIPE_COPPER)
        shell.valve(1.35, -0.66)
    stage.spot_light((0.2, -1.5, 3.0), (0, -0.4, 1.3), "#ffc98a", 120, 60)


def _coal_scuttle() -> None:
    at = (0.72, -0.5, 0)
    parts.turned([(0.12, 0), (0.17, 0.3), (0.155, 0.3), (0.15, 0.24)], at, PIPE_COPPER, 10)
    coal = shapes.lathe(
        [(0.155, 0.25), (0.1, 0.33), (0, 0.36)], at, Finish("#1c1a1c", 0.5), sides=7
    )
    coal.data.shade_flat()
    parts.wire(outlines.arc((at[0], 0.28), (0.17, 0.2), 0, 180, 6), at[1], 0.007, BLACK_IRON, 3)


def build() -> None:
    _drum()
    _firebox()
    _fittings()
    _coal_scuttle()
