"""Floor 2: great tuns and racked casks, by lantern light."""

import math
from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BRASS, IRON, OAK
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import ornaments, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec

_FLAME = "#ffbc68"
_STONE = surfaces.stone("#9a8468")
_PLANKS = [surfaces.wood(colour) for colour in ("#8c5c36", "#6c4428", "#9c6c40")]


def _tun(dice: Random) -> None:
    radius, z, front = 1.15, 1.7, -0.95
    staves = [(radius + 0.16, -0.95), (radius + 0.12, -0.4), (radius, 0.1), (radius - 0.09, 0.1)]
    shapes.lathe([*staves, (radius - 0.1, 0)], (0, front, z), OAK, "-y", 20)
    hoop = [(radius + 0.06, -0.08), (radius + 0.025, 0.115), (radius - 0.03, 0.115)]
    shapes.lathe(hoop, (0, front, z), IRON, "-y", 20)
    for plank in range(8):
        x0, x1 = (radius * (at / 4 - 1) * 0.95 for at in (plank, plank + 1))
        low, high = (max(0.3, math.sqrt((radius - 0.03) ** 2 - x * x)) for x in (x0, x1))
        board = [(x0, z - low), (x1, z - high), (x1, z + high), (x0, z + low)]
        solids.prism(board, front - 0.02, front, _PLANKS[plank % 3], 0.02)
    solids.block(Rect.around(0, z - 0.12, 2.1, 0.16), front - 0.08, front, _PLANKS[1])
    for x in (-0.85, -0.3, 0.3, 0.85):
        solids.stud((x, front - 0.08, z - 0.12), 0.04, IRON)
    for leaf in ornaments.clover_leaves((0, z + 0.48), 0.3, 8):
        solids.prism(leaf, front - 0.05, front, BRASS)
    tap = [(0, front, z - 0.6), (0, front - 0.25, z - 0.6), (0, front - 0.3, z - 0.8)]
    solids.limb(tap, 0.055, BRASS, 6)
    solids.block(Rect.around(0, z - 0.48, 0.24, 0.05), front - 0.22, front - 0.16, BRASS, 0)
    cradle = [(1.2, 0), (1.05, 1.0), (0.5, 0.6), (-0.5, 0.6), (-1.05, 1.0), (-1.2, 0)]
    solids.prism(cradle, front + 0.05, 0, _STONE, 0.04)
    fittings.lantern((dice.uniform(-0.6, -0.5), -1.55, 2.75), _FLAME, 35)
    stage.point_light((-0.9, -0.4, 3.5), "#ff7a28", 14, 0.2)


def _cask(at: Vec, finish: Finish) -> None:
    shapes.lathe(
        [(0.33, -0.5), (0.29, 0), (0.25, 0), (0.25, -0.04), (0, -0.04)], at, finish, "-y", 9
    )
    shapes.lathe([(0.315, -0.1), (0.295, 0.01), (0.275, 0.01)], at, IRON, "-y", 9)


def _rack(dice: Random) -> None:
    fittings.stone_arch(Rect(-0.95, 0, 0.95, 3.1), _STONE, dice, 0.22)
    for row, count in enumerate((2, 3, 2)):
        for place in range(count):
            x = 0.62 * (place - (count - 1) / 2)
            _cask((x, -dice.uniform(0.5, 0.62), 0.33 + 0.55 * row), dice.choice(_PLANKS))
    fittings.lantern((0, -1.1, 2.45), _FLAME, 34)


def _post(_: Random) -> None:
    solids.block(Rect(-0.15, 0, 0.15, STOREY), -0.4, 0.1, OAK, 0.03)
    with stage.placed((0, -0.3, 0), (0, 0, 90)):
        solids.prism([(0, 3.0), (0, 3.3), (-1.1, STOREY), (-1.4, STOREY)], -0.1, 0.1, OAK)
    for z in (0.5, 2.9):
        solids.block(Rect.around(0, z, 0.33, 0.12), -0.42, 0.1, IRON, 0)


def _barrels(dice: Random) -> None:
    for x, z in ((-0.3, 0.0), (0.36, 0.0), (0.02, 0.85)):
        belly = [(0.26, 0), (0.33, 0.28), (0.33, 0.57), (0.26, 0.85), (0, 0.85)]
        shapes.lathe(belly, (x, 0, z), dice.choice(_PLANKS), sides=9)
        for height in (0.24, 0.55):
            shapes.lathe([(0.34, height), (0.34, height + 0.06)], (x, 0, z), IRON, sides=9)
    for x, height in ((-0.1, 0.28), (0.05, 0.16), (0.16, 0.22)):
        fittings.candle((x, -0.05, 1.7), height, "#ffc060")
    stage.point_light((0, -0.55, 2.0), _FLAME, 9, 0.1)


_ROOM = Room(
    ambient="#141420",
    lamp=_FLAME,
    key="#ffd8a0",
    wall=surfaces.brick("#6c5036"),
    ground=surfaces.flags("#7c6a54"),
    trim=_STONE,
    landmark=_tun,
    bay=_rack,
    pier=_post,
    standing=_barrels,
)
SCENE = _ROOM.scene()
