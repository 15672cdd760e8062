"""The coin chute, and the tray under it."""

import numpy as np

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect
from tools.art.layout import CHUTE, TRAY_HIGH, TRAY_LOW
from tools.art.scene.palette import BRASS, ENAMEL, LAMPLIGHT, RED_ENAMEL, SOOT

BAIZE = Finish("#0e4a34", 0.9, specular=0, stain=0.4)  # Dark, so that coins stand out on it.


def _niche() -> None:
    niche = outlines.arch(Rect(-0.2, 0.76, 0.2, 0.935), 0.13)
    shapes.slab(niche, -0.004, 0, RED_ENAMEL, bevel=0)
    ornaments.frame(niche, -0.002, 0.018, BRASS)
    ornaments.fan((0, -0.006, 0.822), (0.176, 0.1), (0, 180), 15, BRASS)
    for x in (-0.212, 0.212):
        ornaments.clover((x, -0.001, 0.926), 0.025, BRASS)


def _chute() -> None:
    x, _, z = CHUTE
    mouth = outlines.arch(Rect.around(x, z - 0.006, 0.115, 0.056), 0.035, 14)
    shapes.slab(mouth, -0.022, 0, SOOT, bevel=0)
    hood = [(0.02, -0.004), (0.016, -0.034), (0.008, -0.042), (0, -0.04), (0, -0.016)]
    shapes.moulding(mouth, hood, RED_ENAMEL)
    shapes.bead(mouth, -0.04, 0.005, BRASS, offset=0.003)


def _bowl() -> None:
    (x0, front, floor), (x1, _, lip) = TRAY_LOW, TRAY_HIGH
    plan = outlines.rounded(Rect(x0, front, x1, 0.04), 0.03)
    with stage.placed(turn=(-90, 0, 0)):  # Lay the outline flat: its depth becomes height.
        rolled = outlines.arc((0.007, -lip + 0.006), (0.007, -0.006), 0, 180, 4)
        wall = [*rolled, (-0.003, -floor)]
        shapes.moulding(plan, wall, BRASS)
        shapes.moulding(plan, [(0, -0.742), (0.011, -0.752), (0.011, -lip + 0.006)], ENAMEL)
        shapes.moulding(plan, outlines.arc((0.008, -0.746), (0.009, -0.008), -90, 90, 4), BRASS)
        shapes.slab(plan, -floor - 0.001, -floor + 0.004, BAIZE, bevel=0)
    for x in np.linspace(x0 + 0.03, x1 - 0.03, 18):
        shapes.wire([(x, 0.75), (x, lip - 0.008)], front - 0.01, 0.0042, BRASS)
    stage.point_light((0, -0.15, 0.93), LAMPLIGHT, 0.3, 0.02)


def build() -> None:
    _niche()
    _chute()
    _bowl()
