"""The ending: the lift comes up in a field of clover, at sunrise."""

import math
from random import Random

from tools.art.cabinets.descent.floors import Scene, eyes_between, plan, room, sky, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import OAK, RED_PAINT
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect, Vec

_STONE = surfaces.stone("#b8a488")
_LEAVES = [
    Finish(colour, 0.7, glow=0.1, stain=0.3, grain=(2, 2, 2)) for colour in ("#48a83c", "#78c040")
]
_WHITEWASH = Finish("#f0e0c8", 0.8, glow=0.1)


def _at(distance: float, degrees: float, z: float = 0) -> Vec:
    return (*outlines.polar(plan.MIDDLE, distance, degrees), z)


def _sun_and_clouds(dice: Random) -> None:
    with stage.placed(_at(sky.RADIUS - 1.5, sky.SUN_BEARING), (0, 0, sky.SUN_BEARING - 90)):
        solids.disc((0, 0, sky.SUN_HEIGHT), 1.4, glowing("#fff4c0", 1.4), 20).visible_shadow = False
    for turn in (20, 62, 84, 112, 146, 190, 235, 280, 330):
        with stage.placed(_at(19, turn, dice.uniform(5.8, 7.8)), (0, 0, turn - 90)):
            for x, size in ((-1.3, 0.9), (0, 1.4), (1.4, 1.0)):
                puff = [(0, -0.1), (size, 0), (0.8 * size, 0.4 * size), (0, 0.65 * size)]
                cloud = Finish("#ffd8c8", 1.0, glow=0.6)
                shapes.lathe(puff, (x, 0, 0), cloud, sides=7).visible_shadow = False


def _hills() -> None:
    """Each ring is paler than the one before it, as if through haze."""
    for distance, height, colour, haze in (
        (11, 1.0, "#58a040", 0.08),
        (15, 2.0, "#70a060", 0.2),
        (19, 3.0, "#98a090", 0.45),
    ):
        crests = [
            (turn, height * (0.8 + 0.3 * math.sin(math.radians(5 * turn) + distance)))
            for turn in range(0, 360, 9)
        ]
        rings = [
            [_at(distance + out, turn, share * crest - 0.1) for turn, crest in crests]
            for out, share in ((1.5, 0.8), (0, 1), (-1.6, 0.65), (-4, 0))
        ]
        shapes.skin(
            rings,
            Finish(colour, 1.0, specular=0, glow=haze, stain=0.2, grain=(0.6,) * 3),
            crease=180,
        )


def _tree(at: Vec, size: float, dice: Random) -> None:
    with stage.placed(at, (0, 0, dice.uniform(0, 360)), size):
        solids.limb([(0, 0, -0.3), (0.05, 0, 0.6), (0, 0, 1.6)], [0.2, 0.11, 0.1], OAK)
        for x, y, z, radius in (
            (0, 0, 2.2, 0.85),
            (0.6, 0.2, 1.65, 0.62),
            (-0.55, -0.2, 1.7, 0.66),
        ):
            shapes.ball((x, y, z), radius, dice.choice(_LEAVES), 8)


def _windmill() -> None:
    shapes.lathe([(0.95, -0.5), (0.6, 2.7)], (0, 0, 0), _WHITEWASH, sides=8)
    shapes.lathe([(0, 2.7), (0.75, 2.7), (0.5, 3.2), (0, 3.5)], (0, 0, 0), RED_PAINT, sides=8)
    for turn in range(25, 360, 90):
        sail = outlines.moved(outlines.corners(Rect(0.03, 0.4, 0.45, 1.9)), (0, 2.8), turn)
        solids.flat(sail, -0.9, _WHITEWASH)
        solids.strap(outlines.moved([(0, 0), (0, 2)], (0, 2.8), turn), -0.92, 0.05, OAK)


def _clover(distance: float, turn: float, height: float, dice: Random) -> None:
    with stage.placed(_at(distance, turn), (0, 0, turn - 90)):
        lean = dice.uniform(-0.2, 0.2) * height
        solids.limb(
            [(0, 0, 0), (0.2 * lean, 0.06, 0.6 * height), (lean, 0.02, height)],
            0.018,
            _LEAVES[0],
            3,
        )
        with stage.placed((lean, 0, height), (-dice.uniform(15, 40), dice.uniform(0, 90), 0)):
            finish = dice.choice(_LEAVES)
            for leaf in ornaments.clover_leaves((0, 0), 0.14 + 0.14 * height, 10):
                solids.flat(leaf, 0, finish)


def _fence() -> None:
    for wall in plan.WALLS:
        if wall is plan.LANDING:
            continue
        with wall.facing():
            for x in (-wall.half + 0.07, 0, wall.half - 0.07):
                post = [(x - 0.07, 0), (x + 0.07, 0), (x + 0.07, 1), (x, 1.1), (x - 0.07, 1)]
                solids.prism(post, -0.08, 0.06, _WHITEWASH, 0.02)
            for z in (0.4, 0.8):
                solids.block(Rect.around(0, z, 2 * wall.half, 0.1), 0, 0.04, _WHITEWASH, 0)


def _build() -> None:
    stage.clear("#b0c0e0", 0.5)
    dice = Random("daylight")
    _sun_and_clouds(dice)
    _hills()
    for patch in room.round_the_shaft([_at(10, 112.5 - 45 * at)[:2] for at in range(8)]):
        solids.sheet([(x, y, 0) for x, y in patch], surfaces.grass("#5ca840"))
    room.kerb(_STONE)
    _fence()
    for step in range(5):
        stone = [(0.5, 0), (0.46, 0.04), (0, 0.04)]
        shapes.lathe(stone, _at(3.6 + 0.9 * step, 270 + 3 * (-1) ** step), _STONE, sides=7)
    for turn in (8, 40, 66, 108, 158, 180, 215, 250, 300, 335):
        _tree(_at(dice.uniform(9, 11), turn, 0.3), dice.uniform(1.0, 1.4), dice)
    with stage.placed(_at(14, 86, 1.4), (0, 0, -15)):
        _windmill()
    for turn in range(0, 360, 8):
        if abs(turn - 270) > 15:
            _clover(dice.uniform(4.1, 5.2), turn, dice.uniform(0.35, 1.25), dice)
    stage.point_light(_at(21, sky.SUN_BEARING, 8), "#ffc080", 30000, 1.0)
    stage.point_light(_at(14, 290, 11), "#ffe0c0", 7000, 2.0)


SCENE = Scene(_build, eyes_between(0.3, 2.4), 11, sky.dome)
