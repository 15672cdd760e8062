"""The landing, with four empty doorways, and the back room that the game slides behind any one."""

from itertools import pairwise, product
from random import Random

import numpy as np

from tools.art.cabinets.descent.floors import Scene, eyes_between, fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BLACK, BRASS, IRON
from tools.art.cabinets.descent.floors.plan import MIDDLE, STOREY
from tools.art.cabinets.descent.floors.room import kerb, round_the_shaft
from tools.art.cabinets.descent.landing import plan
from tools.art.cabinets.descent.landing.plan import COUNTER_Y, COUNTER_Z, DOORWAY
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect

_LAMP = "#ffcf8c"
_TILES, _PLASTER = surfaces.brick("#1f5a44"), surfaces.stone("#7c6444")
_MAHOGANY, _DEAL = surfaces.wood("#4c2416"), surfaces.wood("#7c5230")
_VELVET = Finish("#6c1420", 0.9, specular=0.1)
_DADO = 1.5
_ROOM_HALF, _ROOM_BACK, _ROOM_HEIGHT = 2.5, COUNTER_Y + 1.6, 3.4


def _wall(x0: float, x1: float) -> None:
    solids.flat(outlines.corners(Rect(x0, 0, x1, _DADO)), 0, _TILES)
    solids.flat(outlines.corners(Rect(x0, _DADO, x1, STOREY)), 0, _PLASTER)
    solids.block(Rect(x0, 0, x1, 0.22), -0.04, 0, _MAHOGANY)
    solids.block(Rect(x0, _DADO - 0.04, x1, _DADO + 0.04), -0.04, 0, _MAHOGANY)


def _sconce(x: float, watts: float) -> None:
    solids.block(Rect.around(x, 2.0, 0.09, 0.34), -0.03, 0, BRASS, 0.01)
    solids.limb([(x, 0, 1.92), (x, -0.17, 1.9), (x, -0.19, 2.05)], 0.016, BRASS)
    shade = [(0, 0), (0.05, 0.01), (0.085, 0.12), (0.075, 0.24), (0, 0.24)]
    shapes.lathe(shade, (x, -0.19, 2.05), glowing(_LAMP, 2), sides=8)
    stage.point_light((x, -0.45, 2.3), _LAMP, watts, 0.1)


def _doorway() -> None:
    x0, _, x1, top = DOORWAY
    solids.flat(outlines.corners(Rect(x0, top, x1, STOREY)), 0, _PLASTER)
    for left in (x0 - 0.13, x1):
        solids.block(Rect(left, 0, left + 0.13, top), -0.09, plan.LEAF_Y, _MAHOGANY, 0.03)
        solids.block(Rect(left - 0.015, 0, left + 0.145, 0.3), -0.11, 0, _MAHOGANY)
    solids.block(Rect(x0 - 0.17, top, x1 + 0.17, top + 0.13), -0.12, plan.LEAF_Y, _MAHOGANY, 0.03)
    solids.block(Rect(x0, -0.05, x1, 0.025), -0.14, plan.LEAF_Y + 0.1, BRASS, 0.01)
    solids.block(plan.NAME_BOARD, -0.04, 0, BLACK, 0)
    shapes.bead(outlines.corners(plan.NAME_BOARD), -0.04, 0.022, BRASS)
    mat = [(-0.55, -1.0), (0.55, -1.0), (0.55, -0.3), (-0.55, -0.3)]
    solids.sheet([(x, y, 0.012) for x, y in mat], _VELVET)
    stage.spot_light((0, -1.7, STOREY - 0.2), (0, -0.2, 1.6), _LAMP, 130, 70)


def _landing() -> None:
    stage.clear("#14141c", 1)
    stage.point_light((*MIDDLE, 2.6), "#ffe4bc", 30, 0.3)  # the cage's lamp
    for wall in plan.WALLS:
        with wall.facing():
            solids.block(Rect(-wall.half, STOREY - 0.4, wall.half, STOREY), -0.2, 0, _MAHOGANY, 0.1)
            if wall is not plan.DOOR_WALL:
                _wall(-wall.half, wall.half)
                for x in np.linspace(-wall.half, wall.half, int(wall.half) + 2)[1:-1]:
                    _sconce(float(x), 16)
    half = plan.DOOR_WALL.half
    edges = [-half, *(x + side for x in plan.DOORS for side in (DOORWAY.x0, DOORWAY.x1)), half]
    with plan.DOOR_WALL.facing():
        for x0, x1 in list(pairwise(edges))[::2]:
            _wall(x0, x1)
            _sconce((x0 + x1) / 2, 9)
        fittings.pipe([(-half, -0.12, 3.8), (0, -0.12, 3.8), (half, -0.12, 3.8)], 0.05, IRON)
    for along in plan.DOORS:
        with plan.DOOR_WALL.facing(along):
            _doorway()
    for patch in round_the_shaft(plan.CORNERS):
        solids.sheet([(x, y, 0) for x, y in patch], surfaces.chequers("#7c7060"))
        solids.sheet([(x, y, STOREY) for x, y in reversed(patch)], _PLASTER)
    kerb(_MAHOGANY)


def _curtain(x0: float, x1: float, y: float, gathered: float) -> None:
    """It is drawn toward `x0`, to `gathered` of its width, where it is tied."""
    across = np.linspace(0, 1, 6 * round(abs(x1 - x0) * 4) + 1)
    folds = y + 0.05 * np.sin(np.arange(len(across)) * np.pi / 3)
    widths = (1, 1), (0.85, 0.95), (0.7, 0.82), (0.55, 0.5), (0.42, 0), (0.25, 0.1), (0, 0.15)
    rows = []
    for height, spread in reversed(widths):
        xs = x0 + (x1 - x0) * across * (gathered + (1 - gathered) * spread)
        row = [(x, fold, height * _ROOM_HEIGHT) for x, fold in zip(xs, folds, strict=True)]
        rows.append(sorted(row))
    shapes.skin(rows, _VELVET, closed=False, crease=100)


def _stock(side: int, dice: Random) -> None:
    """Shelves of jars and boxes, to one side of the figure."""
    colours = ("#3c5c48", "#6c4c24", "#38405c", "#5c2c2c", "#8c7c5c")
    for z in (1.3, 1.8, 2.3):
        solids.block(Rect.around(side * 1.4, z, 1.3, 0.04), -0.28, 0, _DEAL, 0)
        for step in range(5):
            x, tall = side * (0.9 + 0.24 * step), dice.uniform(0.14, 0.32)
            finish = Finish(dice.choice(colours), 0.4)
            if dice.random() < 0.4:
                solids.block(Rect(x - 0.09, z, x + 0.09, z + tall), -0.22, 0, finish, 0.01)
            else:
                jar = [
                    (0.075, 0),
                    (0.08, 0.7 * tall),
                    (0.03, 0.85 * tall),
                    (0.035, tall),
                    (0, tall),
                ]
                shapes.lathe(jar, (x, -0.14, z + 0.02), finish, sides=8)


def _counter() -> None:
    top = COUNTER_Z - 0.06
    solids.block(Rect(-1.5, 0, 1.5, top), 0, 0.55, _MAHOGANY, 0)
    solids.block(Rect(-1.58, top, 1.58, COUNTER_Z - 0.004), -0.06, 0.6, _DEAL, 0.015)
    cloth = [(-1.3, 0.0), (1.3, 0.0), (1.3, 0.5), (-1.3, 0.5)]
    solids.sheet([(x, y, COUNTER_Z) for x, y in cloth], Finish("#14503c", 0.9, specular=0))
    for x in (-1, 0, 1):
        panel = outlines.corners(Rect(x - 0.42, 0.14, x + 0.42, 0.66))
        shapes.bead(panel, 0, 0.016, BRASS)
        for leaf in ornaments.clover_leaves((x, 0.4), 0.11, 8):
            solids.flat(leaf, -0.006, BRASS)


def _back_room() -> None:
    stage.clear("#0c0a10", 1)
    half, back, height, dice = _ROOM_HALF, _ROOM_BACK, _ROOM_HEIGHT, Random(4)
    brick, start = surfaces.brick("#5c4838"), plan.LEAF_Y
    ground = [(-half, start), (half, start), (half, back), (-half, back)]
    with plan.DOOR_WALL.facing():
        solids.sheet([(x, y, 0) for x, y in ground], surfaces.flags("#6c5c48"))
        solids.sheet([(x, y, height) for x, y in reversed(ground)], _MAHOGANY)
        for side in (-1, 1):
            with stage.on_side(-side, side * half, (start + back) / 2):
                wall = Rect.around(0, height / 2, back - start, height)
                solids.flat(outlines.corners(wall), 0, brick)
            _curtain(side * half, side * 0.9, COUNTER_Y + 0.75, 0.45)
        with stage.placed((0, back, 0)):
            solids.flat(outlines.corners(Rect(-half, 0, half, height)), 0, brick)
            fittings.stone_arch(Rect(-0.5, 0, 0.5, 2.6), surfaces.stone("#6c5c48"), dice, 0.16)
            for side in (-1, 1):
                _stock(side, dice)
        with stage.placed((0, COUNTER_Y, 0)):
            _counter()
        stage.spot_light((0, COUNTER_Y - 1.3, 3.2), (0, COUNTER_Y + 0.2, 0.9), _LAMP, 230, 85)
        stage.point_light((0, back - 0.45, 1.5), _LAMP, 30, 0.2)  # it outlines the figure
        stage.point_light((0, 1.6, 2.6), _LAMP, 25, 0.2)


_ON_THE_LANDING = list(product((-3.5, 3.5), (plan.WALL_Y + 0.3, -3.6), (1.6,)))
_THROUGH_A_DOOR = list(product((-1.0, 1.0), (plan.WALL_Y + 2, plan.WALL_Y - 1.5), (1.6,)))

LANDING = Scene(_landing, [*eyes_between(0.6, STOREY - 1), *_ON_THE_LANDING], 22)
BACK_ROOM = Scene(_back_room, _THROUGH_A_DOOR, 34)
