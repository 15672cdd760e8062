"""The top of Fruit Fair: a striped awning, and a rounding board ringed with bulbs."""

import numpy as np

from tools.art.cabinets.fruit import trims
from tools.art.cabinets.fruit.measurements import BULB_RADIUS, BULBS, SIGN_FOOT, sign_edge
from tools.art.cabinets.fruit.paints import (
    CANVAS_RED,
    CANVAS_WHITE,
    CREAM,
    GILT,
    NAVY,
    RED,
    RED_ACROSS,
    SEA,
    SUNBURST,
    YELLOW,
)
from tools.art.kit import lettering, outlines, shapes, stage
from tools.art.kit.materials import Finish

_FACE_Y, _BAND_Y = -0.055, -0.075
_BASELINE = 2.068
_STRIPES = 17


def _awning() -> None:
    """Each stripe slopes out from the board, and ends in a scallop."""
    width = 1.27 / _STRIPES
    across = np.linspace(-1, 1, 7)
    scallop = 1.94 - 0.028 * np.sqrt(1 - across**2)
    for stripe in range(_STRIPES):
        xs = (stripe - _STRIPES // 2 + across / 2) * width
        belly = 0.005 * (1 - across**2)
        rows = ((1, -0.105, scallop), (1, -0.108, 1.955), (0.99, -0.09, 1.98), (0.96, -0.03, 2.012))
        rings = [np.stack(np.broadcast_arrays(xs * k, y - belly, z), 1) for k, y, z in rows]
        shapes.skin(rings, CANVAS_WHITE if stripe % 2 else CANVAS_RED, closed=False, crease=80)
        shapes.wire(list(zip(xs, scallop, strict=True)), -0.109, 0.0026, GILT, roundness=0)
    for side in (-1, 1):
        x = side * 0.635
        cheek = [[(x, -0.105, 1.94), (x, 0.02, 1.94)], [(x, -0.1, 1.965), (x * 0.96, 0.02, 2.012)]]
        shapes.skin(cheek, CANVAS_RED, closed=False)


def _board() -> None:
    edge = sign_edge()[::-1]
    ring = [(0.525, SIGN_FOOT + 0.024), *edge, (-0.525, SIGN_FOOT + 0.024)]
    shapes.slab(ring, _FACE_Y, 0.02, SUNBURST, bevel=0)
    channel = [(0.026, 0.03), (0.026, _BAND_Y), (-0.022, _BAND_Y), (-0.022, _FACE_Y)]
    shapes.moulding(ring, channel, RED_ACROSS)
    shapes.bead(ring, _BAND_Y, 0.006, GILT, offset=0.024)
    shapes.bead(ring, _BAND_Y, 0.004, SEA, offset=-0.022)
    shapes.slab(ring, 0.03, 0.6, RED, bevel=0)
    bulb = Finish("#e09a40", 0.12, coat=1, glow=0.7)
    for x, y, z in BULBS:
        shapes.lathe([(0.019, 0), (0.017, 0.008), (0.011, 0.006)], (x, _BAND_Y, z), GILT, "-y", 10)
        shapes.ball((x, y, z), BULB_RADIUS * 0.9, bulb, 8)


def _title() -> None:
    """Red letters in a cream keyline with a navy block shadow, swelling toward the middle."""
    height = 0.112
    face = Finish("#e0101a", 0.3, specular=0.1, glow=0.3)
    layers = (
        (NAVY, 0.003, 0.0085, 0.006),
        (CANVAS_WHITE, 0.009, 0.007, 0),
        (face, 0.014, 0.003, 0),
    )
    for finish, depth, bold, drop in layers:
        at = (drop, _FACE_Y, _BASELINE + height / 2 - drop)
        letters = lettering.text("FRUIT FAIR", at, height, finish, depth, 0, bold, 1.2, 1.13)
        for vertex in letters.data.vertices:
            swell = 1.28 - 0.46 * (vertex.co.x / 0.41) ** 2
            vertex.co.z = _BASELINE + (vertex.co.z - _BASELINE) * swell
    for side in (-1, 1):
        trims.star((side * 0.463, _FACE_Y, 2.112), 0.03, SEA)


def _crest() -> None:
    """Two carved cherries on a shell, between scrolls."""
    cherry = Finish("#e00612", 0.16, specular=0.5)
    leaf = Finish("#1c9c34", 0.3, specular=0.2)
    medallion = outlines.circle((0, 2.283), 0.054, 24)
    shapes.slab(medallion, -0.09, -0.02, SEA, bevel=0)
    shapes.bead(medallion, -0.089, 0.008, GILT)
    for x, z in ((-0.02, 2.27), (0.019, 2.265)):
        shapes.ball((x, -0.1, z), 0.0215, cherry, 12)
        stem = outlines.bezier((x * 0.8, z + 0.016), (x * 0.7, 2.3), (0.008, 2.32), 4)
        shapes.wire(stem, -0.098, 0.003, leaf)
    blade = outlines.moved(outlines.arc((0, 0), (0.018, 0.008), 0, 324, 9), (-0.011, 2.318), 12)
    shapes.pillow(blade, (-0.011, 2.318), -0.093, 0.006, leaf, 2)
    for side in (-1, 1):
        trims.scroll((side * 0.098, 2.318), 0.026, -0.06, 90, -side, (side * 0.26, 2.276))
        trims.scroll((side * 0.44, 2.255), 0.025, -0.06, 90, side, (side * 0.29, 2.266))


def _turret(side: int) -> None:
    """A striped cone with a pennant."""
    x = side * 0.595
    shapes.lathe([(0.036, 0), (0.036, 0.11)], (x, -0.01, 2.0), CREAM, sides=12)
    shapes.lathe([(0.036, 0), (0.048, 0.006), (0.048, 0.016)], (x, -0.01, 2.095), GILT, sides=12)
    profile = ((0.05, 2.11), (0.028, 2.145), (0.012, 2.185), (0.002, 2.22))
    for gore in range(10):
        angles = np.radians(36 * gore + np.array([0, 18, 36]))
        rings = [[(x + r * np.cos(a), r * np.sin(a) - 0.01, z) for a in angles] for r, z in profile]
        shapes.skin(rings, CANVAS_RED if gore % 2 else CANVAS_WHITE, closed=False, crease=80)
    shapes.tube([(x, -0.01, 2.21), (x, -0.01, 2.32)], 0.003, GILT)
    shapes.ball((x, -0.01, 2.325), 0.008, GILT, 8)
    fly = np.linspace(0, 1, 9)
    xs, ys = x + 0.095 * fly, -0.01 + 0.012 * fly * np.sin(fly * 8)
    middle = 2.287 + 0.008 * np.sin(fly * 6)
    flag = [np.stack([xs, ys, middle + way * 0.026 * (1.02 - fly)], 1) for way in (-1, 1)]
    shapes.skin(flag, YELLOW if side < 0 else SEA, closed=False, crease=80)


def build() -> None:
    _awning()
    _board()
    _title()
    _crest()
    for side in (-1, 1):
        _turret(side)
    stage.panel_light((0, -0.2, 2.06), (0, -0.05, 1.9), "#ffbe6e", 0.5, (1.0, 0.03))
