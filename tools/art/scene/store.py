"""The showcase beside the cabinet: four lit cubbies, which the game fills."""

import numpy as np

from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect
from tools.art.layout import (
    SHELF_BOTTOMS,
    SHELF_EDGE,
    SHELF_PITCH,
    STORE,
    STORE_CAPTION,
    TAG_Y,
    TAGS,
)
from tools.art.scene import stand
from tools.art.scene.palette import (
    BRASS,
    DARK_ENAMEL,
    LAMPLIGHT,
    PANEL,
    WALNUT,
    WALNUT_ACROSS,
)

_LINING = Finish("#440c20", 0.6, specular=0.06, stain=0.3, grain=(30, 30, 30))
_DEPTH = 0.26
_SIDE = 0.04
_MIDDLE = STORE.centre[0]


def _carcass() -> None:
    for x in (STORE.x0 + _SIDE / 2, STORE.x1 - _SIDE / 2):
        shapes.block(Rect(x - _SIDE / 2, STORE.z0, x + _SIDE / 2, STORE.z1), 0, _DEPTH, WALNUT)
        shapes.lathe([(0.013, STORE.z0), (0.013, STORE.z1)], (x, -0.006, 0), BRASS, reeds=7)
        for z in SHELF_BOTTOMS:
            shapes.block(
                Rect.around(x, z + SHELF_EDGE / 2, 0.044, SHELF_EDGE), -0.022, 0.01, WALNUT
            )
            stud = outlines.star((x, z + SHELF_EDGE / 2), 0.022, 0.013, points=2)
            shapes.pillow(stud, (x, z + SHELF_EDGE / 2), -0.022, 0.008, BRASS, steps=1)
    pleats = np.linspace(STORE.x0 + 0.03, STORE.x1 - 0.03, 57)
    curtain = [
        [
            (x, _DEPTH - 0.05 - 0.012 * abs(np.sin(index * np.pi / 4)), z)
            for index, x in enumerate(pleats)
        ]
        for z in (STORE.z0, STORE.z1)
    ]
    shapes.skin(curtain, _LINING, closed=False)
    shapes.block(STORE.grown(-0.005), _DEPTH - 0.02, _DEPTH, WALNUT)


def _flank() -> None:
    for bottom in SHELF_BOTTOMS:
        panel = Rect(-0.065, bottom + 0.04, 0.065, bottom + SHELF_PITCH - 0.04)
        inlay = outlines.rounded(panel, 0.02, 1)
        shapes.slab(inlay, -0.001, 0.001, DARK_ENAMEL, bevel=0)
        shapes.bead(inlay, 0, 0.003, BRASS)
        lozenge = outlines.star(panel.centre, 0.05, 0.028, points=2)
        shapes.pillow(lozenge, panel.centre, -0.001, 0.006, BRASS, steps=1)


def _cubby(bottom: float, tag: Rect) -> None:
    left, right = STORE.x0 + _SIDE, STORE.x1 - _SIDE
    floor, ceiling = bottom + SHELF_EDGE, bottom + SHELF_PITCH
    shapes.block(Rect(left, bottom, right, floor), -0.003, _DEPTH - 0.02, DARK_ENAMEL, 0.002)
    shapes.block(Rect(left, floor - 0.004, right, floor + 0.001), 0.006, _DEPTH - 0.02, _LINING, 0)
    label = outlines.rounded(tag.grown(0.002), 0.008, 1)
    shapes.slab(label, TAG_Y, 0, PANEL, bevel=0)
    shapes.bead(label, TAG_Y + 0.001, 0.003, BRASS, offset=0.002)
    for z in (bottom + 0.001, floor - 0.001):
        shapes.wire([(left, z), (right, z)], -0.003, 0.003, BRASS)
    for x, start in ((left, -90), (right, 180)):
        ornaments.fan((x, 0.006, ceiling), (0.05, 0.05), (start, start + 90), 4, BRASS)
        ornaments.screw(((x * 3 + _MIDDLE) / 4, -0.003, tag.centre[1]), BRASS)
    stage.point_light((_MIDDLE, 0.07, ceiling - 0.018), LAMPLIGHT, 0.8, 0.012)
    stage.spot_light((_MIDDLE, 0.12, ceiling - 0.045), (_MIDDLE, 0.15, floor), "#ffc890", 3.4, 130)
    shapes.block(
        Rect.around(_MIDDLE, ceiling - 0.003, 0.12, 0.007), 0.01, 0.03, glowing("#ffb060", 1.5)
    )


def _sign() -> None:
    for reach, low, high, finish in (
        (0.008, 0, 0.018, WALNUT_ACROSS),
        (0.016, 0.018, 0.026, BRASS),
        (0.028, 0.026, 0.046, WALNUT_ACROSS),
    ):
        cornice = Rect(STORE.x0 - reach, STORE.z1 + low, STORE.x1 + reach, STORE.z1 + high)
        shapes.block(cornice, -reach - 0.015, _DEPTH, finish)
    board = outlines.arch(Rect(STORE.x0 + 0.035, 2.036, STORE.x1 - 0.035, 2.18), 0.06)
    shapes.slab(board, 0, 0.06, DARK_ENAMEL)
    ornaments.frame(board, 0.002, 0.014, BRASS)
    letters = glowing("#ffa844", 1.05)
    x, z = STORE_CAPTION.centre
    lettering.text("STORE", (x, 0, z), 0.078, letters, 0.008, spacing=1.12, stretch=1.12)
    for x in (STORE.x0 - 0.002, STORE.x1 + 0.002):
        finial = [(0.018, 0), (0.008, 0.012), (0.016, 0.028), (0.012, 0.042), (0, 0.07)]
        shapes.lathe(finial, (x, -0.01, STORE.z1 + 0.046), BRASS, sides=12)


def build() -> None:
    _carcass()
    for bottom, tag in zip(SHELF_BOTTOMS, TAGS, strict=True):
        _cubby(bottom, tag)
    for side, x in ((-1, STORE.x0), (1, STORE.x1)):
        with stage.on_side(side, x, 0.145):
            _flank()
    _sign()
    (door,) = stand.cupboard(Rect(STORE.x0, 0, STORE.x1, STORE.z0), _DEPTH + 0.06, doors=1)
    x, z = door.centre
    ornaments.fan((x, -0.021, z), (0.07, 0.07), (0, 360), 16, BRASS)
    shapes.ball((x, -0.03, z), 0.018, BRASS)
