"""The shaft between two floors. It stands on z = 0."""

from random import Random

from tools.art.cabinets.descent.floors import Scene, eyes_between, fittings, plan, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BRASS, IRON
from tools.art.cabinets.descent.floors.plan import SHAFT_LENGTH
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import glowing
from tools.art.kit.space import Rect

# Lamps hang at one height only, so that no ride flashes, however fast it is played.
_LAMPS_AT = SHAFT_LENGTH / 2
_LAMP = "#ffc078"
_RUST = surfaces.stone("#6c4028")
_STONE = surfaces.stone("#6c6054")


def _side(half: float, dice: Random) -> None:
    solids.flat(outlines.corners(Rect(-half, 0, half, SHAFT_LENGTH)), 0, surfaces.brick("#6c5444"))
    for z in (0.2, 2.3, 4.7, SHAFT_LENGTH - 0.2):
        solids.block(Rect.around(0, z, 2 * half, 0.4), -0.14, 0, _RUST, 0.04)
        for rivet in range(-5, 6):
            solids.stud((0.48 * rivet, -0.14, z), 0.045, IRON)
    for low, high in ((0.4, 2.1), (4.9, SHAFT_LENGTH - 0.4)):
        for x0, x1 in ((-half, -0.9), (-0.9, -half), (half, 0.9), (0.9, half)):
            solids.strap([(x0, low), (x1, high)], -0.03, 0.07, IRON, 4)
    for x in (-0.8, 0.8):
        solids.block(Rect(x - 0.06, 0, x + 0.06, SHAFT_LENGTH), -0.26, 0, IRON, 0.03)
    fittings.pipe([(1.3, -0.24, 0), (1.3, -0.24, SHAFT_LENGTH)], 0.07, BRASS)
    for _ in range(7):
        stone = Rect.around(dice.uniform(-2.3, 2.3), dice.uniform(0.7, 6.3), 0.5, 0.24)
        solids.block(stone, -dice.uniform(0.04, 0.08), 0, _STONE, 0.03)
    for x in (-2.0, 2.0):
        at = (x, 0, _LAMPS_AT)
        shapes.lathe([(0.17, 0), (0.16, 0.06), (0.12, 0.06)], at, IRON, "-y", 10)
        shapes.lathe([(0.12, 0.06), (0.08, 0.14), (0, 0.16)], at, glowing(_LAMP, 1.5), "-y", 10)
        stage.point_light((x, -0.6, _LAMPS_AT), _LAMP, 16, 0.1)


def _build() -> None:
    stage.clear("#303848", 1)
    dice = Random("shaft")
    for wall in plan.walls_of(plan.square(plan.SHAFT_REACH)):
        with wall.facing():
            _side(wall.half, dice)
    for z in (1.2, SHAFT_LENGTH - 1.2):  # the cage's own light
        stage.point_light((*plan.MIDDLE, z), "#98b0e8", 60, 0.5)


SCENE = Scene(_build, eyes_between(-3, SHAFT_LENGTH + 2), 26)
