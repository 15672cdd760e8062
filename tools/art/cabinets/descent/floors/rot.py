"""Floor 4: roots have broken in, and toadstools as tall as the room give the light."""

import math
from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect, Vec

_GLOW = "#b0ff60"
_STONE = surfaces.stone("#74845c")
_BARK = surfaces.wood("#66502e")
_STALK = Finish("#d4d8a8", 0.7, stain=0.45, grain=(14, 14, 1.5))
_MOSS = Finish("#3c7a28", 0.9, stain=0.6)
_CAPS = [
    Finish(colour, 0.45, glow=0.13, stain=0.5, grain=(3, 3, 3)) for colour in ("#b0305c", "#8838a0")
]
_GILLS = [glowing("#c8ff58", 0.7), Finish("#4c9c1c", glow=0.6)]
_SPOT = glowing("#e0ff90", 0.6)


def _toadstool(foot: Vec, height: float, radius: float, lean: float, dice: Random) -> None:
    x, y, z = foot
    top = (x + lean, y - 0.15 * radius, z + height)
    path = [(x + lean * t * t, y - 0.15 * radius * t, z + height * t) for t in (0, 0.3, 0.7, 1)]
    solids.limb(path, [0.3 * radius, 0.17 * radius, 0.14 * radius, 0.2 * radius], _STALK, 7)
    sides = 16 if radius > 0.6 else 10
    # Tall ones tip back to show their gills, and short ones forward to show their spots.
    with stage.placed(top, (-10 if top[2] > 2 else 14, 25 * lean, 0), radius):
        cap = [(0.92, -0.1), (1, -0.04), (0.85, 0.26), (0.5, 0.52), (0, 0.62)]
        shapes.lathe(cap, (0, 0, 0), dice.choice(_CAPS), sides=sides)
        rim = [(*point, -0.1) for point in outlines.arc((0, 0), (0.93, 0.93), 0, -360, 2 * sides)]
        for shade, finish in enumerate(_GILLS):
            fan = [(0, at + 1, at + 2) for at in range(shade, 2 * sides, 2)]
            solids.faces([(0, 0, 0.04), *rim], fan, finish)
        for spot in range(sides // 2):
            low = spot % 2
            with stage.placed((0, 0, 0), (0, 0, 190 * spot / (sides // 2 - 1) - 95)):
                at, tilt = ((0, -0.93, 0.11), -27) if low else ((0, -0.68, 0.4), -53)
                with stage.placed(at, (tilt, 0, 0)):
                    solids.stud((0, 0, 0), dice.uniform(0.06, 0.11), _SPOT)


def _root(x: float, y: float, bottom: float, radius: float, dice: Random) -> None:
    phase, steps = dice.uniform(0, 6), 7
    path = [
        (
            x + 0.17 * math.sin(phase + 1.5 * at),
            y,
            STOREY + 0.1 - (STOREY - bottom + 0.2) * at / steps,
        )
        for at in range(steps + 1)
    ]
    solids.limb(path, [radius, 0.7 * radius, 0.01 if bottom else radius], _BARK, 5 - bool(bottom))


def _grove(dice: Random) -> None:
    _toadstool((-0.3, -0.85, 0), 2.3, 1.05, 0.35, dice)
    _toadstool((0.75, -1.2, 0), 1.35, 0.5, 0.2, dice)
    _toadstool((-0.8, -1.35, 0), 0.85, 0.42, -0.25, dice)
    shapes.lathe([(1.4, 0), (0.9, 0.25), (0, 0.36)], (0, -0.7, 0), _MOSS, sides=9)
    for x in (-1.1, 0.9):
        _root(x, -0.08, 0, 0.13, dice)
    stage.point_light((0.45, -0.9, 1.95), _GLOW, 18, 0.25)
    stage.point_light((0, -2.0, 3.5), "#40ffc0", 24, 0.3)


def _overgrown_arch(dice: Random) -> None:
    fittings.stone_arch(Rect(-0.75, 0, 0.75, 3.0), _STONE, dice)
    for x in (-0.7, -0.1, 0.6):
        _root(x, -dice.uniform(0.25, 0.5), dice.uniform(1.6, 2.8), 0.09, dice)
    for shelf in range(6):
        size = dice.uniform(0.22, 0.4)
        at = (0.32 * (-1) ** shelf + dice.uniform(-0.1, 0.1), 0, 0.7 + 0.36 * shelf)
        shapes.lathe([(0, -0.5 * size), (size, 0)], at, _GILLS[0], sides=8)
        shapes.lathe([(size, 0), (0.75 * size, 0.4 * size), (0, 0.6 * size)], at, _CAPS[1], sides=8)
    stage.point_light((0, -0.8, 1.7), _GLOW, 17, 0.3)


def _trunk(dice: Random) -> None:
    for x, radius in ((-0.12, 0.24), (0.16, 0.17)):
        _root(x, -0.25, 0, radius, dice)


def _clump(dice: Random) -> None:
    _toadstool((0.1, 0, 0), 2.05, 0.58, -0.2, dice)
    _toadstool((-0.2, -0.3, 0), 1.1, 0.36, -0.15, dice)
    stage.point_light((0.1, -0.6, 1.6), _GLOW, 7, 0.2)


_ROOM = Room(
    ambient="#0c2010",
    lamp="#b0ff70",
    key="#b0a0ff",
    wall=surfaces.brick("#465236"),
    ground=surfaces.flags("#48643a"),
    trim=_STONE,
    landmark=_grove,
    bay=_overgrown_arch,
    pier=_trunk,
    standing=_clump,
)
SCENE = _ROOM.scene()
