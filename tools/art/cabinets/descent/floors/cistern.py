"""Floor 3: outfalls that pour into a flooded hall of columns."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BLACK, BRASS, RED_PAINT
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec

_GLOW = "#30b8ff"
_STONE = surfaces.stone("#7c9a9c")
_COPPER = surfaces.stone("#4c8c74")
_STREAMS = [surfaces.waterfall(colour) for colour in ("#1478c8", "#28a0e8", "#70ccf8")]
_FOAM = Finish("#b8ecff", 0.6, glow=0.18)


def _outfall(at: Vec, radius: float, streams: int, dice: Random) -> None:
    _, y, z = at
    mouth = [
        (1, y / radius),
        (1, -0.25),
        (1.25, -0.25),
        (1.25, -0.04),
        (1.2, 0),
        (0.88, 0),
        (0.85, -0.7),
    ]
    shapes.lathe([(r * radius, h * radius) for r, h in mouth], at, _COPPER, "-y", 16)
    solids.disc((0, y + 0.69 * radius, z), 0.87 * radius, BLACK)
    for angle in range(15, 360, 45):
        x, height = outlines.polar((0, z), 1.05 * radius, angle)
        solids.stud((x, y, height), 0.08 * radius, BRASS)
    for stream in range(streams):
        across = (stream / (streams - 1) - 0.5) * 1.1
        x, lip = across * radius, z - radius * (0.66 - 0.55 * across**2)
        reach = dice.uniform(0.3, 0.5)
        path = [(x, y + 0.6 * radius, lip + 0.04)] + [
            (x * (1 + 0.4 * t), y - 0.04 - reach * t, lip * (1 - t * t)) for t in (0, 0.25, 0.55, 1)
        ]
        solids.limb(path, [0.14 * radius, 0.13 * radius, 0.2 * radius], _STREAMS[stream * 2 % 3], 4)
    for puff in range(streams - 1):
        x, size = (puff / (streams - 2) - 0.5) * 2 * radius, dice.uniform(0.25, 0.45) * radius
        dome = [(size, 0), (0.75 * size, 0.7 * size), (0, size)]
        shapes.lathe(dome, (x, y - dice.uniform(0.5, 0.7), 0), _FOAM, sides=6)


def _great_outfall(dice: Random) -> None:
    fittings.stone_arch(Rect(-1.1, 0, 1.1, 3.7), _STONE, dice, 0.28)
    _outfall((0, -0.7, 2.6), 0.62, 8, dice)
    stage.point_light((0.5, -1.7, 2.9), "#90e0ff", 30, 0.25)
    stage.point_light((0, -0.45, 1.1), _GLOW, 22, 0.25)


def _sluice(dice: Random) -> None:
    _outfall((0, -0.4, 2.45), 0.3, 4, dice)
    for x, z in ((-0.75, 1.9), (0.75, 1.45)):
        fittings.pipe([(x, -0.2, 0), (x, -0.2, STOREY)], 0.11, _COPPER)
        fittings.wheel((x, -0.38, z), 0.22, RED_PAINT, 2)
    fittings.pipe([(-1.3, -0.3, 3.4), (1.3, -0.3, 3.4)], 0.17, _COPPER)
    stage.point_light((0, -1.3, 1.7), _GLOW, 26, 0.3)


def _hydrant(_: Random) -> None:
    body = [
        (0.42, 0),
        (0.42, 0.25),
        (0.22, 0.35),
        (0.2, 1.3),
        (0.32, 1.4),
        (0.32, 1.9),
        (0.12, 2.1),
    ]
    shapes.lathe([*body, (0.12, STOREY)], (0, 0, 0), _COPPER, sides=10)
    fittings.wheel((0, -0.42, 1.65), 0.36, RED_PAINT)
    stage.point_light((-0.3, -1.0, 2.2), "#ffe0b0", 9, 0.1)


_ROOM = Room(
    ambient="#08202e",
    lamp="#7fe0ff",
    key="#c8f0e8",
    wall=surfaces.ashlar("#425c61"),
    ground=surfaces.water("#1680b0"),
    trim=_STONE,
    landmark=_great_outfall,
    bay=_sluice,
    pier=lambda _: fittings.column(0.3, _STONE, _STONE),
    standing=_hydrant,
)
SCENE = _ROOM.scene()
