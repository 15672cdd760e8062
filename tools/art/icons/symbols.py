"""The four reel symbols."""

from collections.abc import Callable

import numpy as np

from tools.art.icons.palette import BLUE, DEEP_GREEN, GOLD, GREEN, INK, RED, SILVER, candy
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.inflate import cushion
from tools.art.kit.materials import Finish

_VEIN = ((0.12, 0.09), (0.3, 0.15), (0.6, 0.195), (1.1, 0.215))  # Along the leaf, and how high.


def cherry() -> None:
    fruit = [*outlines.arc((0, 0), (0.5, 0.47), -90, 62, 16), (0.13, 0.42), (0, 0.35)]
    stem = candy("#6f9a1c")
    for x, y, z, lean in ((-0.45, 0.25, -0.33, 20), (0.42, -0.3, -0.48, -8)):
        with stage.placed((x, y, z), (22, lean, 0)):
            shapes.lathe(fruit, (0, 0, 0), RED, sides=40)
        path = outlines.bezier((x * 0.76, z + 0.33), (x * 0.65, 0.5), (0.22, 0.86))
        shapes.wire(path, y - 0.14, 0.05, stem, 3)
    shapes.wire([(0.1, 0.9), (0.36, 0.85)], -0.5, 0.06, candy("#7a4418"), 3)
    blade = outlines.bezier((0, 0), (0.4, -0.42), (0.95, 0))[:-1]
    blade += outlines.bezier((0.95, 0), (0.35, 0.42), (0, 0))[:-1]
    with stage.placed((0.17, -0.5, 0.84), (0, 166, 0)):
        shapes.pillow(blade, (0.42, 0), 0, 0.12, GREEN, steps=6)
        shapes.wire([(0.04, 0), (0.42, 0.01), (0.7, 0)], -0.112, 0.016, DEEP_GREEN)


def clover_head(radius: float) -> None:
    for leaf in ornaments.clover_leaves((0, 0), radius, 64):
        peak = np.mean(leaf, axis=0)
        shapes.pillow(leaf, tuple(peak * 1.1), 0, radius * 0.22, GREEN, steps=10)
        shapes.wire([*leaf, leaf[0]], 0.02, radius * 0.03, INK)
        vein = [(peak[0] * t, -radius * lift, peak[1] * t) for t, lift in _VEIN]
        shapes.tube(vein, radius * 0.02, candy("#8fe86a"))
    shapes.ball((0, -0.08 * radius, 0), radius * 0.09, GOLD)


def clover() -> None:
    with stage.placed((0, 0, 0.1), (0, 10, 0)):
        clover_head(0.92)
    shapes.wire(outlines.bezier((0, 0), (-0.18, -0.7), (0.08, -1.02)), 0.1, 0.07, DEEP_GREEN, 3)


def horseshoe(iron: Finish = BLUE, trim: Finish = SILVER) -> None:
    outer = outlines.bezier((0, -0.95), (0.86, -0.92), (0.88, -0.05))
    outer += outlines.bezier((0.88, -0.05), (0.87, 0.36), (0.68, 0.68), 8)[1:]
    inner = outlines.bezier((0.27, 0.74), (0.46, 0.3), (0.45, -0.02), 8)
    inner += outlines.bezier((0.45, -0.02), (0.43, -0.46), (0, -0.48))[1:]
    half = outer + inner
    shoe = half + [(-x, z) for x, z in half[-2:0:-1]]
    cushion(shoe, 0, 0.16, iron)
    for side in (-1, 1):
        with stage.placed((side * 0.53, 0, 0.76), (0, side * 12, 0)):
            shapes.box((-0.31, -0.2, -0.13), (0.31, 0.2, 0.13), trim, 0.08)
        for x, z in ((0.62, 0.33), (0.665, -0.08), (0.55, -0.48), (0.21, -0.69)):
            shapes.ball((side * x, -0.1, z), 0.095, INK)
            shapes.ball((side * x, -0.16, z), 0.07, trim)


def seven() -> None:
    figure = [(-0.5, -0.92), (0.2, -0.92)]
    figure += outlines.bezier((0.2, -0.92), (0.2, -0.1), (0.8, 0.55))[1:]
    figure += [(0.8, 0.92), (-0.78, 0.92), (-0.78, 0.2), (-0.46, 0.2), (-0.42, 0.44)]
    figure += outlines.bezier((0.16, 0.44), (-0.42, -0.1), (-0.5, -0.92))[:-1]
    cushion(figure, 0, 0.2, RED)
    shapes.moulding(figure, outlines.arc((0.03, 0.0), (0.065, -0.09), 0, 180, 8), GOLD)


SYMBOLS: dict[str, Callable[[], None]] = {
    "cherry": cherry,
    "clover": clover,
    "horseshoe": horseshoe,
    "seven": seven,
}
