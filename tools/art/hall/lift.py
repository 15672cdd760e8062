"""The lift to the floors below, waiting behind its concertina gate."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.art.hall import bills, parts, surfaces
from tools.art.hall.surfaces import BRIGHT_BRASS, GREEN_PAINT, PANELLING
from tools.art.kit import ornaments, outlines, rooms, shapes, stage
from tools.art.kit.materials import glowing
from tools.art.kit.rooms import tiles
from tools.art.kit.space import Rect
from tools.art.scene.palette import LAMPLIGHT

OPENING = Rect(-0.7, 0, 0.7, 2.25)
_DEPTH = 1.4


def _car() -> None:
    x0, _, x1, top = OPENING
    lining = replace(surfaces.BOARDING, colour="#7c2428")
    for x, y, turn in ((0, _DEPTH, 0), (x0, _DEPTH / 2, 90), (x1, _DEPTH / 2, -90)):
        with stage.placed((x, y, 0), (0, 0, turn)):
            parts.sheet(Rect(-0.71, 0, 0.71, 1.05), 0, PANELLING)
            parts.sheet(Rect(-0.71, 1.05, 0.71, top), 0, lining)
            parts.wire([(-0.7, 1.05), (0.7, 1.05)], -0.03, 0.02, BRIGHT_BRASS, 6)
    parts.board((x0, 0, top - 0.01), (x1, _DEPTH, top + 0.05), surfaces.OAK)
    parts.board((x0 - 0.3, -0.4, -0.05), (x1 + 0.3, _DEPTH, 0.006), surfaces.TILING)
    parts.turned(
        [(0, -0.1), (0.11, -0.07), (0.15, 0)], (0, 0.75, top - 0.01), glowing(LAMPLIGHT, 2)
    )
    with rooms.ranked("essential"):
        ornaments.fan((0, _DEPTH - 0.01, 1.35), (0.36, 0.42), (0, 180), 5, BRIGHT_BRASS)
    stage.point_light((0, 0.7, top - 0.35), LAMPLIGHT, 26, 0.05)


def _gate() -> None:
    bars = np.linspace(OPENING.x0 + 0.02, OPENING.x1 - 0.02, 10)
    for x in bars:
        parts.wire([(x, 0), (x, OPENING.z1)], 0.04, 0.013, BRIGHT_BRASS)
    for left, right in pairwise(bars):
        for low in (0.2, 0.9, 1.6):
            for y, ends in ((0.025, (left, right)), (0.055, (right, left))):
                stay = [(ends[0], low), (ends[1], low + 0.42)]
                parts.wire(stay, y, 0.009, BRIGHT_BRASS, 3)
    for low, high in ((0, 0.03), (OPENING.z1 - 0.06, OPENING.z1)):
        parts.board((OPENING.x0, 0.01, low), (OPENING.x1, 0.07, high), BRIGHT_BRASS)
    grip = [(bars[0], 0.03, 1.0), (bars[0] + 0.04, -0.04, 1.03), (bars[0] + 0.04, -0.04, 1.22)]
    parts.rod([*grip, (bars[0], 0.03, 1.25)], 0.011, BRIGHT_BRASS)


def _surround() -> None:
    top = OPENING.z1
    for side in (-1, 1):
        with stage.placed((side * 0.83, 0, 0)):
            parts.board((-0.14, -0.1, 0), (0.14, 0.02, top), GREEN_PAINT)
            for x in (-0.07, 0, 0.07):
                parts.wire([(x, 0.3), (x, top - 0.14)], -0.1, 0.012, BRIGHT_BRASS)
            for low, high in ((0, 0.24), (top - 0.08, top)):
                parts.board((-0.155, -0.12, low), (0.155, 0, high), BRIGHT_BRASS)
    for step, half in enumerate((1.02, 0.82)):
        low = top + 0.14 * step
        parts.board((-half, -0.14 + 0.03 * step, low), (half, 0.02, low + 0.14), GREEN_PAINT)
        parts.wire(
            [(-half, low + 0.135), (half, low + 0.135)], -0.14 + 0.03 * step, 0.012, BRIGHT_BRASS
        )
    foot = top + 0.3
    dial = outlines.arc((0, foot), (0.42, 0.42), 0, 180, 14)
    face = tiles.as_painted(bills.lift_dial, Rect(-0.42, foot, 0.42, foot + 0.42), 0.35)
    shapes.slab(dial, -0.06, 0, face, 0)
    parts.frame(dial, -0.05, 0.04, BRIGHT_BRASS)
    needle = outlines.moved([(0, -0.025), (0.29, 0), (0, 0.025), (-0.04, 0)], (0, foot + 0.03), 165)
    shapes.slab(needle, -0.08, -0.07, BRIGHT_BRASS, 0)
    parts.board((-1.17, -0.025, 1.2), (-1.06, 0, 1.44), BRIGHT_BRASS)
    arrow = [(-1.15, 1.35), (-1.115, 1.28), (-1.08, 1.35)]
    shapes.slab(arrow, -0.035, -0.02, glowing("#ff3018", 2), 0)
    stage.spot_light((0, -1.3, 3.3), (0, 0, 1.4), LAMPLIGHT, 150, 75)


def build() -> None:
    _car()
    _gate()
    _surround()
