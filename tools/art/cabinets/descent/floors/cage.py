"""The cage that carries the cabinets and the player. The game tints it with each floor's light."""

from tools.art.cabinets.descent.floors import Scene, eyes_between, plan, solids, surfaces
from tools.art.cabinets.descent.floors.fittings import BRASS
from tools.art.cabinets.descent.floors.plan import CAGE_HEIGHT, CAGE_REACH, MIDDLE
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect

_IRON = Finish("#45484a", 0.4, 0.2, stain=0.35)
_PAINT = Finish("#1c4434", 0.6, specular=0.1, stain=0.25, grain=(1.5, 1.5, 1.5))
_OLD_BRASS = Finish("#8c6830", 0.8, specular=0)
_LAMP = "#ffe4bc"
_BAYS = 8
_PITCH = 2 * CAGE_REACH / _BAYS
_KICK, _RAIL, _SPRING, _FRIEZE, _HEADER = 0.22, 0.9, 2.52, 2.83, 3.1
_GATE = 2 * _PITCH  # half of its width


def _upright(x: float, low: float, high: float, radius: float, finish: Finish) -> None:
    solids.strap([(x, low), (x, high)], 0, radius, finish)


def _bay(x0: float) -> None:
    x, x1 = x0 + _PITCH / 2, x0 + _PITCH
    solids.strap(
        outlines.arc((x, _SPRING), (_PITCH / 2, _FRIEZE - _SPRING), 0, 180, 6), 0, 0.014, _IRON
    )
    middle, reach = (_FRIEZE + _HEADER) / 2, (_HEADER - _FRIEZE) / 2
    for turn in (0, 90):
        leaves = outlines.moved(
            [(0, -reach), (0.035, 0), (0, reach), (-0.035, 0)], (x, middle), turn
        )
        solids.flat(leaves, -0.004 - turn / 2e4, _OLD_BRASS)
    for start, end in ((x0, x1), (x1, x0)):
        solids.strap([(start, _KICK), (end, _RAIL)], 0, 0.014, _IRON)
    solids.stud((x, -0.012, (_KICK + _RAIL) / 2), 0.045, BRASS)


def _railings(x0: float, bays: int) -> None:
    x1 = x0 + bays * _PITCH
    for bay in range(bays):
        x = x0 + bay * _PITCH
        _bay(x)
        if bay:
            _upright(x, _KICK, _HEADER, 0.016, _IRON)
            shapes.lathe(
                [(0.012, -0.06), (0.034, 0), (0.012, 0.06)], (x, 0, _SPRING), BRASS, sides=4
            )
    solids.block(Rect(x0, 0, x1, _KICK), -0.04, 0.02, _PAINT)
    solids.strap([(x0, _RAIL), (x1, _RAIL)], -0.03, 0.03, BRASS, 5)
    solids.strap([(x0, _FRIEZE), (x1, _FRIEZE)], 0, 0.018, _IRON)


def _post(x: float) -> None:
    solids.block(Rect(x - 0.05, 0, x + 0.05, _HEADER), -0.07, 0.04, _PAINT, 0.025)
    for z in (_RAIL, _FRIEZE):
        solids.block(Rect.around(x, z, 0.13, 0.09), -0.085, 0.04, BRASS, 0.015)


def _gate() -> None:
    """A folding lattice, towards the landing."""
    pitch = _GATE / 4
    for bar in range(-4, 4):
        x = bar * pitch
        if bar > -4:
            _upright(x, 0, _FRIEZE, 0.013, _IRON)
        for start in (0, 1):
            zigzag = [(x + pitch * ((start + at) % 2), 0.25 + 0.6 * at) for at in range(5)]
            solids.strap(zigzag, -0.015, 0.012, _OLD_BRASS)
    solids.block(Rect(-_GATE, _FRIEZE, _GATE, _HEADER), -0.05, 0.02, _PAINT)
    for leaf in ornaments.clover_leaves((0, (_FRIEZE + _HEADER) / 2), 0.13, 8):
        solids.flat(leaf, -0.06, BRASS)
    for side in (-1, 1):
        _post(side * _GATE)
    _railings(-CAGE_REACH, 2)
    _railings(_GATE, 2)


def _deck_and_roof() -> None:
    edge = plan.square(CAGE_REACH + 0.3)
    solids.sheet([(x, y, 0) for x, y in reversed(edge)], surfaces.tread("#6c6a66"))
    rings = [
        [(x, y, z) for x, y in reversed(plan.square(reach))]
        for reach, z in (
            (0.5, CAGE_HEIGHT + 0.4),
            (1.7, CAGE_HEIGHT + 0.3),
            (CAGE_REACH, CAGE_HEIGHT),
        )
    ]
    shapes.skin([[(*MIDDLE, CAGE_HEIGHT + 0.4)] * 4, *rings], _PAINT, crease=5)
    for corner in range(4):
        solids.limb([ring[corner] for ring in rings], 0.05, BRASS, 4)
    top = (*MIDDLE, CAGE_HEIGHT + 0.4)
    shapes.lathe([(0, -0.22), (0.22, -0.17), (0.34, -0.05)], top, glowing(_LAMP, 1.5), sides=12)
    shapes.lathe([(0.33, -0.07), (0.42, -0.06), (0.46, 0)], top, BRASS, sides=12)


def _build() -> None:
    stage.clear("#ffffff", 0.22)
    for side, wall in enumerate(plan.walls_of(plan.square(CAGE_REACH))):
        with wall.facing():
            solids.block(
                Rect(-wall.half, _HEADER, wall.half, CAGE_HEIGHT), -0.09, 0.04, _PAINT, 0.03
            )
            for bay in range(_BAYS):
                solids.stud(((bay - 3.5) * _PITCH, -0.09, _HEADER + 0.1), 0.03, BRASS)
            if side == 2:
                _gate()
            else:
                _railings(-CAGE_REACH, _BAYS)
    for corner, (x, y) in enumerate(plan.square(CAGE_REACH)):
        with stage.placed((x, y, 0), (0, 0, 45 - 90 * corner)):
            _post(0)
    _deck_and_roof()
    stage.point_light((*MIDDLE, CAGE_HEIGHT - 0.25), _LAMP, 230, 0.2)
    stage.point_light((0, -0.7, 1.5), "#ffd9a0", 25, 0.3)  # from the reels
    with stage.group("cabinets"):  # for their shadows
        for x0, x1, depth, top in (
            (-1.13, -0.65, 0.3, 2.2),
            (-0.56, 0.56, 0.77, 2.2),
            (0.92, 1.38, 0.3, 2.1),
        ):
            shapes.box((x0, -0.03, 0), (x1, depth, top), _PAINT, 0)


SCENE = Scene(_build, eyes_between(1.0, 2.3), 40)
