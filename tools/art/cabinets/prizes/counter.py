"""The prize counter: a lit showcase, with shelves of toys under a sign."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from tools.art.cabinets.prizes import toys
from tools.art.cabinets.prizes.toys import CREAM
from tools.art.kit import coarse, lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect
from tools.art.layout import PIVOTS
from tools.art.scene.palette import (
    BRASS,
    IVORY,
    LAMPLIGHT,
    PANEL,
    RED_ENAMEL,
    SOOT,
    VELVET,
    WALNUT,
    WALNUT_ACROSS,
)

X = PIVOTS["prizes"]
METER = Rect.around(0, 1.075, 0.34, 0.09)
METER_Y = -0.004
SIGN_CAPTION = Rect.around(0, 2.152, 0.82, 0.19)
METER_CAPTION = Rect.around(0, 1.161, 0.25, 0.05)
_HALF = 0.62
_TOP = 0.96
_TEAL = Finish("#0c5a66", 0.25, specular=0.15, stain=0.4)
_TICKET = Finish("#ff8a28", 0.7, glow=0.1)
_Row = Sequence[tuple[Callable[[], None], float]]  # Each toy, and its height.

_SHELVES: dict[float, _Row] = {
    1.62: (
        (partial(toys.bear, "#b06a30"), 0.29),
        (partial(toys.rocket, "#e01824"), 0.28),
        (partial(toys.bear, "#ff86b0"), 0.31),
        (partial(toys.robot, "#2070d8"), 0.27),
        (partial(toys.bear, "#70b8e8"), 0.28),
    ),
    1.3: (
        (partial(toys.robot, "#18a058"), 0.22),
        (partial(toys.ball, "#e01824"), 0.14),
        (toys.trophy, 0.19),
        (partial(toys.bear, "#e8c070"), 0.21),
        (partial(toys.duck, "#ffd018"), 0.15),
        (partial(toys.rocket, "#8a2be8"), 0.24),
    ),
}
_SHOWCASE: dict[float, _Row] = {
    0.62: [(partial(toys.duck, hue), 0.125) for hue in ("#ffd018", "#ffd018", "#ff86b0") * 2],
    0.3: (
        (partial(toys.ball, "#2070d8"), 0.15),
        (toys.trophy, 0.19),
        (toys.trophy, 0.25),
        (toys.trophy, 0.19),
        (partial(toys.ball, "#18a058"), 0.15),
    ),
}


def _shelf(z: float, row: _Row, front: float, back: float) -> None:
    shapes.block(Rect(-0.56, z - 0.022, 0.56, z), front, back, WALNUT_ACROSS)
    shapes.wire([(-0.56, z - 0.011), (0.56, z - 0.011)], front, 0.004, BRASS)
    for index, (toy, height) in enumerate(row):
        x = 1.08 * ((index + 0.5) / len(row) - 0.5)
        turn = (0, 0, 14 * np.sin(index * 2.4 + z))
        with stage.placed((x, front + 0.09, z), turn, height), coarse.shrunk(height):
            toy()
    stage.panel_light((0, front + 0.01, z + 0.24), (0, front + 0.12, z), LAMPLIGHT, 1.3, (1, 0.03))


def _showcase() -> None:
    glass = Rect(-0.55, 0.28, 0.55, 0.87)
    front = outlines.corners(Rect(-_HALF, 0.05, _HALF, _TOP - 0.04))
    shapes.slab(front, -0.01, 0.3, WALNUT, 0.004, holes=[outlines.corners(glass)])
    shapes.block(Rect(-_HALF, 0.05, _HALF, _TOP - 0.04), 0.3, 0.49, WALNUT)
    for side in (-1, 1):
        with stage.on_side(side, side * _HALF, 0.25):
            _flank()
    shapes.block(glass.grown(0.02), 0.22, 0.24, VELVET, 0)
    ornaments.frame(outlines.corners(glass), -0.01, 0.022, BRASS)
    for z, row in _SHOWCASE.items():
        _shelf(z, row, 0.02, 0.22)
    for low, high, reach in ((0, 0.07, 0.02), (_TOP - 0.045, _TOP, 0.035)):
        slab = Rect(-_HALF - reach, low, _HALF + reach, high)
        shapes.block(slab, -0.015 - reach, 0.5, WALNUT_ACROSS, 0.01)
    for x in (-0.38, 0, 0.38):
        ornaments.fan((x, -0.012, 0.105), (0.14, 0.12), (0, 180), 9, BRASS)


def _flank() -> None:
    panel = outlines.rounded(Rect(-0.17, 0.16, 0.17, 0.83), 0.03, 1)
    shapes.slab(panel, -0.002, 0.001, _TEAL, bevel=0)
    shapes.bead(panel, -0.001, 0.005, BRASS)
    ornaments.fan((0, -0.003, 0.495), (0.1, 0.1), (0, 360), 16, BRASS)


def _dresser() -> None:
    for x in np.linspace(-0.54, 0.54, 10):
        shapes.block(Rect(x - 0.06, _TOP, x + 0.06, 2.035), 0.38, 0.42, _TEAL, 0.005)
    for z, row in _SHELVES.items():
        _shelf(z, row, 0.16, 0.38)
    for x in (-0.59, 0.59):
        shapes.block(Rect(x - 0.025, _TOP, x + 0.025, 2.05), 0.1, 0.42, WALNUT)
        shapes.lathe([(0.024, _TOP), (0.024, 2.04)], (x, 0.05, 0), BRASS, reeds=8)
        for z in (_TOP, 1.48, 1.97):
            shapes.lathe([(0.026, 0), (0.036, 0.018), (0.026, 0.036)], (x, 0.05, z), BRASS)


def _sign() -> None:
    board = outlines.arch(Rect(-0.6, 2.03, 0.6, 2.32), 0.15)
    shapes.slab(board, 0, 0.42, _TEAL, 0.004)
    ornaments.frame(board, 0.002, 0.02, BRASS)
    x, z = SIGN_CAPTION.centre
    lettering.text("PRIZES", (x, -0.002, z), 0.15, SOOT, 0.004, bold=0.008, stretch=1.35)
    lit = glowing("#ffa030", 1.5)
    lettering.text("PRIZES", (x, -0.008, z + 0.003), 0.15, lit, 0.01, stretch=1.35)
    for x, z in outlines.spaced(outlines.arch(Rect(-0.57, 2.06, 0.57, 2.29), 0.125), 21):
        shapes.ball((x, -0.008, z), 0.013, glowing("#ff9838", 3.5), 8)
    for index, x in enumerate(np.linspace(-0.56, 0.56, 13)):
        scallop = outlines.arc((x, 2.012), (0.047, 0.05), 180, 360, 8)
        shapes.slab(scallop, 0.004, 0.014, CREAM if index % 2 else RED_ENAMEL)


def _till() -> None:
    """It counts the tickets, and a strip of them spills out of its side."""
    case = outlines.arch(Rect(-0.215, _TOP, 0.215, 1.215), 0.07)
    shapes.slab(case, 0, 0.14, RED_ENAMEL, 0.008)
    shapes.bead(case, 0.002, 0.006, BRASS, offset=-0.008)
    glass = outlines.rounded(METER.grown(0.002), 0.01, 3)
    shapes.slab(glass, METER_Y, 0.001, PANEL, bevel=0)
    ornaments.frame(glass, -0.002, 0.011, BRASS)
    x, z = METER_CAPTION.centre
    lettering.text("TICKETS", (x, -0.002, z), 0.035, IVORY, 0.003, spacing=1.2, stretch=1.2)
    ornaments.clover((0, -0.002, 0.99), 0.022, BRASS)
    strip = outlines.bezier((0.24, 1.07), (0.4, 1.1), (0.42, 0.8), 40)
    stops = outlines.spaced(strip, 7)
    for (x, z), (next_x, next_z) in pairwise(stops):
        turn = np.degrees(np.arctan2(next_z - z, next_x - x))
        for rect, y, finish in (
            (Rect(-0.028, -0.02, 0.028, 0.02), -0.06, _TICKET),
            (Rect(-0.016, -0.01, 0.016, 0.01), -0.062, RED_ENAMEL),
        ):
            ticket = outlines.moved(outlines.rounded(rect, 0.005, 1), (x, z), turn)
            shapes.slab(ticket, y, y + 0.002, finish, 0)
    bell = [(0.055, 0), (0.055, 0.012), *outlines.arc((0, 0.016), (0.048, 0.048), 0, 82, 5)]
    shapes.lathe([*bell, (0.005, 0.078), (0.012, 0.082), (0, 0.088)], (-0.38, 0.03, _TOP), BRASS)


def build() -> None:
    with stage.placed((X, 0, 0)):
        _showcase()
        _dresser()
        _sign()
        _till()
