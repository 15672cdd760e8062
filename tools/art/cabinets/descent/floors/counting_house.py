"""Floor 8: the Collector's own office, with ledgers, gold, and clocks at nearly midnight."""

from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BLACK, BRASS
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect, Vec

_RED, _WARM = "#ff2418", "#ffb870"
_EBONY = surfaces.wood("#40262a")
_COINS, _GILT = surfaces.coins("#e8a838"), Finish("#ffc860", glow=0.06)
_VELVET = Finish("#a01420", 0.8)
_BINDINGS = [Finish(colour, 0.5) for colour in ("#901818", "#1c4030", "#8c6034", "#641024")]


def _coins(at: Vec, height: float, dice: Random) -> None:
    x, y, z = at
    rolls = max(1, round(height / 0.4))
    for roll in range(rolls):
        foot = (x + dice.uniform(-0.03, 0.03), y, z + roll * height / rolls)
        shapes.lathe(
            [(0.15, 0), (0.15, height / rolls), (0, height / rolls)], foot, _COINS, sides=7
        )


def _clock(dice: Random) -> None:
    z, front = 2.4, -0.45
    solids.block(Rect(-0.55, 0, 0.55, z), -0.3, 0, _EBONY, 0.05)
    solids.flat(outlines.corners(Rect(-0.36, 0.3, 0.36, 1.5)), -0.305, Finish("#700808", glow=0.5))
    solids.strap([(0, 1.5), (0.1, 0.7)], -0.33, 0.025, BRASS)
    shapes.lathe([(0.2, 0), (0, 0.05)], (0.1, -0.33, 0.65), BRASS, "-y", 10)
    solids.prism(outlines.star((0, z), 1.32, 1.0, 16), -0.2, 0, BRASS)
    shapes.lathe(
        [(1.05, -0.3), (1.02, 0.05), (0.92, 0.08), (0.86, 0)], (0, front, z), _EBONY, "-y", 24
    )
    solids.disc((0, front, z), 0.88, Finish("#d81408", glow=0.7, stain=0.4, grain=(2, 2, 2)), 24)
    solids.disc((0, front - 0.008, z), 0.5, glowing("#f03810", 0.7), 24)
    solids.ring((0, front - 0.01, z), 0.52, 0.016, BLACK, 24)
    for hour in range(12):
        mark = outlines.corners(Rect.around(0, 0.7, 0.05 if hour % 3 else 0.12, 0.22))
        solids.flat(outlines.moved(mark, (0, z), 30 * hour), front - 0.015, BLACK)
    for reach, turn in ((0.52, 4), (0.8, 32)):
        hand = [(0, -0.16), (0.03, 0.6 * reach), (0.085, 0.7 * reach), (0, reach)]
        solids.flat(outlines.moved(outlines.symmetric(hand), (0, z), turn), front - 0.05, BLACK)
    solids.stud((0, front - 0.05, z), 0.08, BRASS)
    for x, y, height in (
        (-1.1, -0.6, 1.3),
        (-0.8, -0.8, 0.7),
        (0.85, -0.7, 1.1),
        (1.15, -0.8, 0.5),
    ):
        _coins((x, y, 0), height, dice)
    stage.point_light((0, -1.3, z), _RED, 36, 0.5)
    stage.point_light((0.9, -1.5, 1.6), _WARM, 14, 0.15)


def _ledgers(dice: Random) -> None:
    for x in (-0.92, 0.92):
        solids.block(Rect.around(x, 1.6, 0.14, 3.2), -0.42, 0, _EBONY, 0.03)
    solids.prism(
        [(-1.08, 3.15), (1.08, 3.15), (1.08, 3.3), (0, 3.7), (-1.08, 3.3)], -0.5, 0, _EBONY, 0.04
    )
    solids.stud((0, -0.5, 3.4), 0.12, BRASS)
    solids.block(Rect(-0.85, 0, 0.85, 0.6), -0.4, 0, _EBONY, 0.05)
    for shelf in range(4):
        z, x = 0.66 + 0.63 * shelf, -0.85
        solids.block(Rect(-0.85, z - 0.06, 0.85, z), -0.42, 0, BRASS, 0)
        while x < 0.66:
            spine = Rect(x, z, x + dice.uniform(0.15, 0.22), z + dice.uniform(0.4, 0.54))
            y = -dice.uniform(0.3, 0.37)
            solids.block(spine, y, -0.1, dice.choice(_BINDINGS), 0)
            label = Rect(x + 0.025, spine.z1 - 0.18, spine.x1 - 0.025, spine.z1 - 0.09)
            solids.flat(outlines.corners(label), y - 0.004, _GILT)
            x = spine.x1 + 0.012
    stage.point_light((0, -1.2, 2.3), "#ff9868", 30, 0.25)


def _scales(dice: Random) -> None:
    """They are tipped against the player."""
    stem = [(0.4, 0), (0.36, 0.15), (0.1, 0.35), (0.05, 2.3), (0.11, 2.42), (0, 2.7)]
    shapes.lathe(stem, (0, 0, 0), BRASS, sides=8)
    ends = ((-0.55, 2.2), (0.55, 2.5))
    solids.strap([ends[0], (0, 2.35), ends[1]], -0.1, 0.04, BRASS, 4)
    for x, z in ends:
        shapes.lathe([(0, -0.1), (0.3, 0), (0, -0.02)], (x, -0.1, z - 0.8), BRASS, sides=8)
        solids.strap([(x - 0.28, z - 0.8), (x, z), (x + 0.28, z - 0.8)], -0.1, 0.012, BRASS)
    _coins((-0.55, -0.1, 1.38), 0.3, dice)
    stage.point_light((-0.2, -0.9, 2.0), _WARM, 10, 0.15)


_ROOM = Room(
    ambient="#200606",
    lamp="#ff5030",
    key="#ffd090",
    wall=surfaces.ashlar("#4d1f22"),
    ground=surfaces.chequers("#883838"),
    trim=_EBONY,
    landmark=_clock,
    bay=_ledgers,
    pier=lambda _: fittings.column(0.24, _VELVET, BRASS),
    standing=_scales,
)
SCENE = _ROOM.scene()
