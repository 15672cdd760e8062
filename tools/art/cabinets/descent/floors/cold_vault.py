"""Floor 7: round vault doors and deposit boxes, under ice."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BRASS
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec

_COLD = "#b4dcff"
_STEEL = Finish("#7c8ca4", 0.5, 0.2, stain=0.2, grain=(1.5, 1.5, 1.5))
_DARK_STEEL = Finish("#34445a", 0.5, 0.2)
_STONE = surfaces.stone("#8498b0")
_ICE = [Finish(colour, 0.2, glow=glow) for colour, glow in (("#78bce8", 0.1), ("#3878d0", 0.14))]
_SNOW = Finish("#dceaf8", 0.9)
_GOLD = Finish("#ffc040", 0.35, 0.3, glow=0.12)


def _icicles(half: float, y: float, z: float, count: int, longest: float, dice: Random) -> None:
    for at in range(count):
        x, length = half * (2 * (at + dice.random()) / count - 1), dice.uniform(0.25, 1) * longest
        spike = [(0, -length), (0.035 + 0.06 * length, 0)]
        shapes.lathe(spike, (x, y, z), dice.choice(_ICE), sides=4)


def _crystals(at: Vec, tallest: float, count: int, dice: Random) -> None:
    for index in range(count):
        height = tallest * (dice.uniform(0.35, 0.7) if index else 1)
        lean = (dice.uniform(0, 18), (-1) ** index * (5 + 7 * index), 0)
        with stage.placed(at, lean):
            shard = [(0.07 * height, 0), (0.12 * height, 0.75 * height), (0, height)]
            shapes.lathe(shard, (0, 0, 0), _ICE[index % 2], sides=5).data.shade_flat()
    shapes.lathe([(0.45 * tallest, 0), (0.25 * tallest, 0.16), (0, 0.24)], at, _SNOW, sides=7)


def _door(dice: Random) -> None:
    z = 1.85
    frame = outlines.rounded(Rect(-1.45, 0, 1.45, 3.35), 0.25, 1)
    solids.prism(frame, -0.25, 0, _DARK_STEEL, 0.06)
    plug = [
        (1.3, 0),
        (1.26, 0.1),
        (1.14, 0.1),
        (1.12, 0.3),
        (1.05, 0.34),
        (0.8, 0.34),
        (0.76, 0.27),
    ]
    shapes.lathe([*plug, (0, 0.3)], (0, -0.25, z), _STEEL, "-y", 24)
    for angle in range(15, 360, 30):
        bolt = [outlines.polar((0, z), reach, angle) for reach in (0.84, 1.24)]
        solids.strap(bolt, -0.58, 0.06, BRASS, 4)
    fittings.wheel((0, -0.74, z), 0.48, BRASS)
    shapes.lathe([(0.2, 0), (0.16, 0.22), (0, 0.26)], (0, -0.54, z), _DARK_STEEL, "-y", 10)
    solids.block(Rect(-1.5, 3.3, 1.5, 3.45), -0.75, 0, _SNOW, 0.06)
    _icicles(1.45, -0.68, 3.32, 15, 0.85, dice)
    _crystals((1.2, -0.9, 0), 1.5, 3, dice)
    stage.point_light((-1.1, -1.3, 2.6), _COLD, 38, 0.2)
    stage.point_light((0.7, -1.4, 0.9), "#3c78ff", 16, 0.25)


def _deposit_boxes(dice: Random) -> None:
    solids.block(Rect(-0.95, 0, 0.95, 3.0), -0.25, 0, _DARK_STEEL, 0.04)
    for row in range(5):
        for x in (-0.58, 0.0, 0.58):
            box = Rect.around(x, 0.6 + 0.52 * row, 0.53, 0.46)
            if dice.random() < 0.15:
                solids.flat(outlines.corners(box), -0.255, fittings.BLACK)
                _ingot((x, -0.2, box.z0))
            else:
                solids.block(box, -0.28, -0.25, _STEEL, 0.03)
                solids.stud((x + 0.12, -0.28, box.centre[1]), 0.05, BRASS)
    solids.block(Rect(-1.02, 2.98, 1.02, 3.1), -0.45, 0, _SNOW, 0.05)
    _icicles(0.98, -0.39, 3.0, 9, 0.7, dice)
    stage.point_light((0, -1.4, 2.5), "#a8d0ff", 30, 0.25)


def _ingot(at: Vec) -> None:
    x, y, z = at
    end = [(x - 0.17, z), (x + 0.17, z), (x + 0.13, z + 0.14), (x - 0.13, z + 0.14)]
    solids.prism(end, y - 0.2, y + 0.2, _GOLD, 0.02)


def _frozen_hoard(dice: Random) -> None:
    _crystals((0, 0.2, 0), 2.0, 6, dice)
    for row, count in enumerate((3, 2, 1)):
        for place in range(count):
            _ingot((0.36 * (place - (count - 1) / 2), -0.5, 0.14 + 0.14 * row))
    stage.point_light((-0.6, -0.8, 1.9), _COLD, 9, 0.15)


def _pier(dice: Random) -> None:
    fittings.buttress(_STONE)
    _icicles(0.5, -0.5, STOREY, 4, 1.3, dice)


_ROOM = Room(
    ambient="#14243c",
    lamp=_COLD,
    key="#8098c0",
    wall=surfaces.ashlar("#5c6d81"),
    ground=surfaces.flags("#a8c0d8"),
    trim=_STONE,
    landmark=_door,
    bay=_deposit_boxes,
    pier=_pier,
    standing=_frozen_hoard,
)
SCENE = _ROOM.scene()
