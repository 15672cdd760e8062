"""Fruit Fair: a seaside booth in cream and red, on a boarded stand."""

import numpy as np

from tools.art.cabinets.fruit import counter, proscenium, sign, trims
from tools.art.cabinets.fruit.measurements import HALF_WIDTH, LEVER_PIVOT, STAGE, X
from tools.art.cabinets.fruit.paints import (
    CANVAS_WHITE,
    CREAM,
    GILT,
    NAVY,
    RED,
    RED_ACROSS,
    SEA,
    WINE,
    YELLOW,
)
from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.space import Rect
from tools.art.scene.palette import CHROME

_BOARDS = 13


def _booth() -> None:
    face = outlines.corners(Rect(-HALF_WIDTH, 0.74, HALF_WIDTH, 2.01))
    shapes.slab(face, 0, 0.74, CREAM, 0.004, holes=[outlines.corners(STAGE.grown(0.004))])
    shapes.block(STAGE.grown(0.02), 0.73, 0.745, RED, 0)
    for side in (-1, 1):
        x = side * HALF_WIDTH
        for y in np.linspace(0.1, 0.64, 4):
            shapes.box((x - 0.003, y - 0.045, 0.76), (x + 0.003, y + 0.045, 2.0), RED, 0)
        post = Rect.around(side * 0.595, 0.912, 0.04, 0.33)
        shapes.block(post, -0.02, 0.02, RED, 0.008)
        for z in (0.79, 0.912, 1.035):
            ornaments.screw((side * 0.595, -0.02, z), GILT, 0.008)
    shapes.box((-0.64, -0.06, 0.722), (0.64, 0.75, 0.752), RED_ACROSS, 0.01)
    shapes.wire([(-0.635, 0.738), (0.635, 0.738)], -0.06, 0.004, GILT)


def _lever_hub() -> None:
    _, y, z = LEVER_PIVOT
    housing = [(0.1, 0), (0.1, 0.014), (0.08, 0.022), (0.06, 0.03), (0, 0.03)]
    shapes.lathe(housing, (HALF_WIDTH, y, z), GILT, "x", reeds=10)
    shapes.lathe([(0.022, 0), (0.022, 0.04)], (HALF_WIDTH + 0.02, y, z), CHROME, "x", 12)


def _bunting() -> None:
    for side in (-1, 1):
        swag = outlines.bezier((0, 0.71), (side * 0.28, 0.6), (side * 0.56, 0.71), 14)
        shapes.wire(swag, 0.012, 0.004, CANVAS_WHITE, roundness=0)
        for flag in range(6):
            left, right = sorted((swag[2 * flag + 1], swag[2 * flag + 3]))
            tip = ((left[0] + right[0]) / 2, (left[1] + right[1]) / 2 - 0.085)
            shapes.slab([left, tip, right], 0.012, 0.014, (SEA, YELLOW, NAVY)[flag % 3], bevel=0)


def _waves(half_width: float, count: int, back: float, step: float) -> None:
    """Three cut-out rows along the foot."""
    for row, finish in enumerate((CANVAS_WHITE, SEA, NAVY)):
        xs = np.linspace(half_width, -half_width, 6 * count + 1)
        dips = np.abs(np.sin(np.pi * (xs / half_width * count / 2 + (row // 2) / 2)))
        crest = zip(xs, (0.235, 0.22, 0.155)[row] - 0.04 * dips, strict=True)
        y = back - step * row
        shapes.slab([(-half_width, 0.06), (half_width, 0.06), *crest], y, y + step, finish, bevel=0)


def _stand() -> None:
    shapes.box((-0.56, 0.045, 0.05), (0.56, 0.66, 0.725), RED, 0)
    shapes.box((-0.59, -0.01, 0), (0.59, 0.68, 0.07), WINE, 0.012)
    width = 1.14 / _BOARDS
    for board in range(_BOARDS):
        plank = Rect.around((board - _BOARDS // 2) * width, 0.39, width - 0.003, 0.665)
        shapes.block(plank, 0.03, 0.05, CREAM if board % 2 else RED, 0.004)
    _bunting()
    _waves(0.575, 8, 0.02, 0.008)
    plaque = outlines.arc((0, 0.41), (0.3, 0.125), 0, 348, 29)
    shapes.slab(plaque, 0.012, 0.03, NAVY, bevel=0)
    ornaments.frame(plaque, 0.014, 0.018, GILT)
    lettering.text("ROLL UP!", (0, 0.011, 0.432), 0.072, YELLOW, spacing=1.12, stretch=1.12)
    lettering.text("TRY YOUR SKILL", (0, 0.011, 0.358), 0.032, CANVAS_WHITE, stretch=1.2)
    for side in (-1, 1):
        trims.star((side * 0.262, 0.012, 0.41), 0.022)


def _flank(side: int) -> None:
    """A roundel on the booth, and the stand's boards and waves carried round the corner."""
    with stage.on_side(side, side * (HALF_WIDTH + 0.003), 0.38):
        roundel = outlines.circle((0, 1.62), 0.19)
        shapes.slab(roundel, -0.005, 0.003, NAVY, bevel=0)
        shapes.bead(roundel, -0.003, 0.011, GILT)
        trims.star((0, -0.005, 1.62), 0.065, YELLOW)
        for angle in range(0, 360, 45):
            x, z = outlines.polar((0, 1.62), 0.128, angle)
            trims.star((x, -0.005, z), 0.028, CANVAS_WHITE)
    with stage.on_side(side, side * 0.56, 0.36):
        for x in (-0.18, 0, 0.18):
            shapes.block(Rect.around(x, 0.39, 0.085, 0.665), -0.003, 0.001, CREAM, 0)
        _waves(0.29, 4, -0.006, 0.003)


def build() -> None:
    with stage.placed((X, 0, 0)):
        _booth()
        sign.build()
        proscenium.build()
        counter.build()
        _lever_hub()
        _stand()
        for side in (-1, 1):
            _flank(side)
