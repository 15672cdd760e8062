"""Floor 6: boilers that glare like faces, and molten metal."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BLACK, BRASS, IRON, RED_PAINT
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect

_HEAT = "#ff8028"
_PLATE = surfaces.stone("#6c6664")
_COPPER = Finish("#b0663c", 0.4, 0.3, stain=0.5)
_FIREBRICK = surfaces.stone("#7c5444")
_EMBERS = Finish("#ff3c08", glow=0.95, stain=0.9, grain=(5, 5, 2))
_FLAMES = [glowing("#ff7a10", 0.95), glowing("#ffc838", 0.95)]
_MOLTEN = Finish("#ffa020", glow=0.95, stain=0.6, grain=(6, 6, 2))


def _fire(opening: Rect, y: float, bars: int, dice: Random) -> None:
    """Flames behind a grate, in an arched opening."""
    rise = min(opening.width / 2, 0.6 * opening.height)
    solids.flat(outlines.arch(opening, rise, 8), y, _EMBERS)
    for layer, finish in enumerate(_FLAMES):
        tongues, count = [], 2 * bars + 1
        for at in range(count):
            share = (at + 0.5) / count
            tall = (dice.uniform(0.75, 1) if at % 2 else 0.4) * (0.5 + 1.8 * share * (1 - share))
            height = tall * opening.height * (0.9 - 0.38 * layer)
            tongues.append((opening.x1 - share * opening.width, opening.z0 + height))
        base = [(opening.x0, opening.z0), (opening.x1, opening.z0)]
        solids.flat(base + tongues, y - 0.012 * (layer + 1), finish)
    for bar in range(bars):
        across = 2 * (bar + 1) / (bars + 1) - 1
        x, top = across * opening.width / 2, opening.z1 - rise * (1 - (1 - across**2) ** 0.5)
        solids.strap([(x, opening.z0), (x, top)], y - 0.07, 0.045, IRON)


def _boiler(dice: Random) -> None:
    front, mouth = -0.9, Rect(-0.78, 0.85, 0.78, 2.05)
    shell = outlines.arch(Rect(-1.2, 0.5, 1.2, 3.25), 1.1, 10)
    solids.prism(shell, front, 0, _PLATE, 0.12)
    solids.block(Rect(-1.32, 0, 1.32, 0.55), front - 0.2, 0, _FIREBRICK, 0.05)
    for x, z in outlines.spaced(outlines.arch(Rect(-1.0, 0.7, 1.0, 3.05), 0.92), 17):
        solids.stud((x, front, z), 0.045, BRASS)
    _fire(mouth, front - 0.01, 5, dice)
    lip = outlines.arch(mouth, 0.72, 8)
    shapes.moulding(lip, [(0.12, front), (0.08, front - 0.14), (0, front - 0.14), (0, front)], IRON)
    for side in (-1, 1):
        at = (side * 0.38, front - 0.06, 2.5)
        solids.ring(at, 0.22, 0.045, BRASS)
        solids.disc((at[0], front - 0.03, 2.5), 0.2, glowing("#ffc860", 0.7))
        needle = [(at[0] - side * 0.04, 2.46), (at[0] + side * 0.13, 2.62)]
        solids.strap(needle, front - 0.04, 0.02, BLACK)
        flue = [(side * 1.1, -0.45, 2.2), (side * 1.4, -0.45, 2.35), (side * 1.45, -0.45, 2.7)]
        fittings.pipe([*flue, (side * 1.45, -0.45, STOREY)], 0.12, _COPPER)
    fittings.pipe([(0, -0.45, 3.1), (0, -0.45, STOREY)], 0.36, _PLATE)
    stage.point_light((0, -1.75, 1.5), _HEAT, 48, 0.35)
    stage.point_light((0.6, -1.7, 3.4), "#ffa060", 16, 0.2)
    stage.point_light((-0.8, -0.25, 3.6), "#ff3008", 12, 0.15)


def _hearth(dice: Random) -> None:
    opening = Rect(-0.65, 0.55, 0.65, 2.5)
    fittings.stone_arch(opening, _FIREBRICK, dice)
    _fire(opening, -0.02, 4, dice)
    solids.block(Rect(-1.0, 0, 1.0, 0.55), -0.45, 0, _FIREBRICK, 0.04)
    solids.block(Rect.around(0, 1.4, 1.3, 0.1), -0.14, 0, IRON)
    fittings.pipe([(-1.3, -0.25, 3.3), (1.3, -0.25, 3.3)], 0.14, _COPPER)
    fittings.wheel((0.5, -0.45, 3.3), 0.2, RED_PAINT, 2)
    stage.point_light((0, -0.85, 1.6), _HEAT, 34, 0.35)


def _crucible(_: Random) -> None:
    with stage.placed((0.25, 0, 2.3), (14, -42, 0)):
        pot = [(0, -0.42), (0.26, -0.38), (0.4, -0.05), (0.38, 0.26), (0.45, 0.32), (0.34, 0.32)]
        shapes.lathe(pot, (0, 0, 0), _PLATE, sides=10)
        shapes.lathe([(0.35, 0.31), (0, 0.31)], (0, 0, 0), _MOLTEN, sides=10)
    for y in (-0.38, 0.38):
        solids.limb([(0.25, y, 2.3), (0.25, y / 3, STOREY)], 0.025, IRON, 4)
    pour = [(-0.12, -0.08, 2.36), (-0.3, -0.08, 2.25), (-0.37, -0.08, 1.8), (-0.38, -0.08, 0.4)]
    solids.limb(pour, [0.09, 0.045, 0.04], _MOLTEN)
    shapes.lathe([(0.42, 0), (0.55, 0.45), (0.45, 0.45)], (-0.3, 0, 0), IRON, sides=10)
    shapes.lathe([(0.46, 0.44), (0, 0.44)], (-0.3, 0, 0), _MOLTEN, sides=10)
    stage.point_light((-0.2, -0.6, 1.5), _HEAT, 16, 0.2)


_ROOM = Room(
    ambient="#181418",
    lamp="#ffa850",
    key="#90a0c8",
    wall=surfaces.brick("#42302b"),
    ground=surfaces.flags("#544844"),
    trim=_FIREBRICK,
    landmark=_boiler,
    bay=_hearth,
    pier=lambda _: fittings.girder(_PLATE),
    standing=_crucible,
)
SCENE = _ROOM.scene()
