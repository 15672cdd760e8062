"""Under the last floor: the first machine, on which the Collector lost one borrowed coin."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BRASS
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect

_GREEN, _GOLD = "#58ff9c", "#ffd890"
_ROCK = surfaces.stone("#56605c")
_VERDIGRIS = Finish("#2c7c68", 0.5, stain=0.5, grain=(3, 3, 3))
_BARK = surfaces.wood("#5c4630")
_LEAF = Finish("#38c060", 0.7, glow=0.35)


def _clover(x: float, y: float, z: float, size: float, finish: Finish = _LEAF) -> None:
    for leaf in ornaments.clover_leaves((x, z), size, 10):
        solids.flat(leaf, y, finish)


def _root(x: float, y: float, sway: float, dice: Random) -> None:
    path = [(x + dice.uniform(-sway, sway), y, z) for z in (4.2, 3.2, 2.2, 1.1, 0)]
    solids.limb(path, [0.16, 0.12, 0.1, 0.09, 0.14], _BARK)
    for at, _, z in path[1:4]:
        _clover(at + 0.1, y - 0.17, z + dice.uniform(-0.3, 0.3), 0.13)


def _machine(dice: Random) -> None:
    """Its reels stopped one step short."""
    solids.block(Rect(-1.05, 0, 1.05, 0.9), -0.95, 0, _ROCK, 0.08)
    body = outlines.arch(Rect(-0.85, 0.9, 0.85, 3.3), 0.8)
    solids.prism(body, -0.75, 0, _VERDIGRIS, 0.05)
    solids.strap([*body[1:], body[0]], -0.78, 0.05, BRASS, 4)
    solids.block(Rect(-0.72, 1.62, 0.72, 2.42), -0.8, -0.7, BRASS, 0.03)
    for x, drop in ((-0.45, 0), (0, 0), (0.45, 0.2)):
        solids.flat(outlines.corners(Rect.around(x, 2.02, 0.4, 0.68)), -0.805, glowing(_GOLD, 0.75))
        _clover(x, -0.815, 2.02 + drop, 0.15, Finish("#087028", 0.7, glow=0.2))
    solids.disc((0, -0.77, 2.82), 0.27, glowing("#ffc040", 1.1), 16)
    _clover(0, -0.78, 2.82, 0.19, Finish("#8c5410", 0.5))
    solids.block(Rect(-0.45, 1.0, 0.45, 1.2), -1.0, -0.7, BRASS, 0.04)
    solids.limb([(0.85, -0.4, 1.6), (1.08, -0.4, 1.65), (1.12, -0.8, 2.7)], 0.045, BRASS)
    shapes.ball((1.12, -0.82, 2.76), 0.13, Finish("#d81818", 0.3, glow=0.2), 8)
    _root(-1.15, -0.4, 0.15, dice)
    stage.point_light((0, -1.6, 2.1), _GOLD, 26, 0.4)


def _roots(dice: Random) -> None:
    for x in (-0.7, 0, 0.7):
        _root(x, -0.2, 0.25, dice)
    stage.point_light((0, -1.1, 2.0), _GREEN, 20, 0.3)


def _stool(_: Random) -> None:
    """It has stood empty since he left it."""
    shapes.lathe([(0.3, 0), (0.06, 0.1), (0.05, 0.8)], (0, 0, 0), BRASS, sides=8)
    seat = [(0, 0.8), (0.32, 0.8), (0.34, 0.92), (0, 0.96)]
    shapes.lathe(seat, (0, 0, 0), Finish("#901820", 0.7), sides=10)
    fittings.candle((0, 0, 0.96), 0.25, _GOLD)
    stage.point_light((0, -0.5, 1.6), _GOLD, 12, 0.15)


SCENE = Room(
    ambient="#06160e",
    lamp=_GREEN,
    key=_GOLD,
    wall=surfaces.ashlar("#2c4038"),
    ground=surfaces.grass("#2c7840"),
    trim=_ROCK,
    landmark=_machine,
    bay=_roots,
    pier=lambda _: fittings.buttress(_ROCK),
    standing=_stool,
).scene()
