"""Floor 5: a carved skull over each tomb, and the Collector's other clients on shelves."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BLACK, BONE, BRASS, IRON
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import glowing
from tools.art.kit.space import Outline, Rect, Vec

_FLAME, _GLOW = "#ffb878", "#9060ff"
_STONE = surfaces.stone("#8c849c")
_SOCKET = [(0.1, -0.1), (0.3, -0.24), (0.54, -0.16), (0.6, 0.08), (0.48, 0.2), (0.14, 0.06)]


def _mirrored(outline: Outline) -> list[Outline]:
    return [outline, [(-x, z) for x, z in reversed(outline)]]


def _great_skull() -> None:
    """About 1.6 wide and 2 tall, with its eyes at the origin."""
    cheek = [(0.4, -0.68), (0.46, -0.48), (0.72, -0.38), (0.8, -0.2), (0.74, 0.0), (0.79, 0.3)]
    face = outlines.symmetric([*cheek, (0.68, 0.62), (0.4, 0.86), (0, 0.94)])
    nose = [(0, -0.44), (0.12, -0.5), (0.1, -0.36), (0, -0.18), (-0.1, -0.36), (-0.12, -0.5)]
    shapes.slab(face, -0.5, 0, BONE, 0, holes=[*_mirrored(_SOCKET), nose])
    brow = [
        (-0.78, 0.22),
        (-0.48, 0.21),
        (-0.14, 0.07),
        (0, 0.04),
        (0.14, 0.07),
        (0.48, 0.21),
        (0.78, 0.22),
    ]
    shapes.pillow([*brow, *face[5:12]], (0, 0.4), -0.5, 0.26, BONE, 3)
    solids.flat(outlines.corners(Rect(-0.62, -0.28, 0.62, 0.22)), -0.3, glowing("#7a30ff", 0.95))
    solids.flat(outlines.corners(Rect(-0.14, -0.52, 0.14, -0.16)), -0.36, BLACK)
    for side in (-1, 1):
        solids.disc((side * 0.35, -0.33, -0.04), 0.085, glowing("#f0d8ff", 3), 8)
        bone = [(side * 0.2, -0.5, -0.36), (side * 0.5, -0.52, -0.31), (side * 0.76, -0.46, -0.22)]
        solids.limb(bone, [0.02, 0.1, 0.05], BONE)
    for tooth in range(6):
        x = 0.128 * (tooth - 2.5)
        finish = BRASS if tooth == 4 else BONE
        solids.block(Rect.around(x, -0.72, 0.12, 0.24), -0.57 + 0.5 * x * x, -0.2, finish, 0.03)
    jaw = [(0, -1.12), (0.3, -1.08), (0.52, -0.88), (0.56, -0.55), (0.44, -0.55), (0.38, -0.9)]
    solids.prism(outlines.symmetric(jaw), -0.46, 0, BONE, 0.04)


def _pointed_arch(half: float, spring: float) -> None:
    curve = outlines.arc((-half, spring), (2 * half, 1.5 * half), 0, 60, 4)
    for side in _mirrored([(half, 0), *curve]):
        solids.strap(side, -0.06, 0.17, _STONE, 4)


def _tomb(dice: Random) -> None:
    _pointed_arch(1.25, 2.5)
    with stage.placed((0, -0.05, 2.5), (6, 0, 0), 0.8):
        _great_skull()
    solids.block(Rect(-0.95, 0, 0.95, 0.8), -1.1, 0, _STONE, 0.05)
    solids.block(Rect(-1.05, 0.8, 1.05, 0.98), -1.2, 0, _STONE, 0.06)
    for x in (-0.6, 0, 0.6):
        solids.prism(
            outlines.arch(Rect.around(x, 0.42, 0.4, 0.55), 0.25, 2), -1.13, -1.1, _STONE, 0.03
        )
    for x in (-0.92, -0.78, -0.62, 0.66, 0.8, 0.94):
        fittings.candle((x, -dice.uniform(0.8, 1.1), 0.98), dice.uniform(0.15, 0.55), _FLAME)
    stage.point_light((-0.7, -1.45, 1.6), _FLAME, 14, 0.15)
    stage.point_light((0.9, -1.2, 3.1), "#6070ff", 20, 0.2)


def _skull(at: Vec, turn: float) -> None:
    with stage.placed(at, (0, 0, turn), 1.25):
        head = [(0.055, 0), (0.06, 0.06), (0.105, 0.11), (0.1, 0.2), (0, 0.25)]
        shapes.lathe(head, (0, 0, 0), BONE, sides=6)
        for x in (-0.045, 0.045):
            solids.disc((x, -0.096, 0.14), 0.034, BLACK, 5)
        solids.disc((0, -0.088, 0.085), 0.018, BLACK, 3)


def _ossuary(dice: Random) -> None:
    _pointed_arch(0.85, 2.5)
    for shelf in range(4):
        z = 0.8 + 0.56 * shelf
        solids.block(Rect(-0.8, z - 0.09, 0.8, z), -0.4, 0, _STONE)
        lit = dice.randrange(3)
        for place in range(3):
            at = (0.46 * (place - 1), -0.22, z)
            if place == lit:
                fittings.candle(at, dice.uniform(0.12, 0.26), _FLAME)
            else:
                _skull(at, dice.uniform(-20, 20))
    stage.point_light((0.2, -0.65, 2.2), _FLAME, 5, 0.1)
    stage.point_light((0, -1.0, 2.0), _GLOW, 28, 0.3)


def _candelabrum(_: Random) -> None:
    shapes.lathe([(0.3, 0), (0.05, 0.2), (0.03, 1.9)], (0, 0, 0), IRON, sides=6)
    fittings.candle((0, 0, 1.9), 0.3, _FLAME)
    for reach in (0.22, 0.44):
        solids.strap(
            outlines.arc((0, 1.95 - reach / 2), (reach, reach), 180, 360, 6), 0, 0.022, IRON
        )
        for x in (-reach, reach):
            fittings.candle((x, 0, 1.95 - reach / 2), 0.24, _FLAME)
    stage.point_light((0, 0.35, 2.3), _FLAME, 12, 0.2)


_ROOM = Room(
    ambient="#160e2c",
    lamp="#b48cff",
    key="#d8c8ff",
    wall=surfaces.ashlar("#494259"),
    ground=surfaces.flags("#6c6480"),
    trim=_STONE,
    landmark=_tomb,
    bay=_ossuary,
    pier=lambda _: fittings.buttress(_STONE),
    standing=_candelabrum,
)
SCENE = _ROOM.scene()
