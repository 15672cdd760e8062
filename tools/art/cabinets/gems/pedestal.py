"""The stand: a stone's pavilion, which narrows to a plinth where crystals grow."""

import numpy as np

from tools.art.cabinets.gems import jewels
from tools.art.cabinets.gems.finishes import (
    CUT_LACQUER,
    DARK_LACQUER,
    LACQUER,
    PLATINUM,
    ROSE_GOLD,
    VIOLET_LIGHT,
)
from tools.art.cabinets.gems.jewels import AMETHYST, ICE, ROSE
from tools.art.cabinets.gems.stones import GEMS
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec

_BACK = 0.66
_TOP = 0.64
_PLINTH = 0.12
# For one side: each crystal's foot (x, y), length, radius, lean and colour.
_CLUSTER = (
    ((0.43, 0.1), 0.42, 0.06, 17, AMETHYST),
    ((0.48, 0.03), 0.28, 0.046, 36, ICE),
    ((0.4, 0.0), 0.24, 0.04, -4, ROSE),
    ((0.47, -0.03), 0.15, 0.03, 56, AMETHYST),
    ((0.35, -0.03), 0.13, 0.026, -32, ICE),
)


def _tier(half_width: float, front: float, low: float, high: float, finish: Finish) -> None:
    plan = outlines.rounded(Rect(-half_width, front, half_width, _BACK + 0.04), 0.07, 1)
    with stage.placed(turn=(-90, 0, 0)):  # Lay the outline flat: its depth becomes height.
        shapes.slab(plan, -high, -low, finish, min(0.005, (high - low) / 3))


def _course(half_width: float, z: float, bulge: float, count: int) -> list[Vec]:
    across = np.linspace(-1, 1, count)
    return [(half_width * u, 0.07 - bulge * (1 - abs(u) ** 2.4), z) for u in across]


def _pavilion() -> None:
    """Triangles between courses that are staggered, with a platinum rib on every edge."""
    top, waist = _course(0.57, _TOP, 0.13, 7), _course(0.5, 0.47, 0.15, 13)
    foot = _course(0.3, _PLINTH, 0.07, 7)
    for rim, way in ((top, 1), (foot, -1)):
        facets = [(rim[0], waist[0], waist[1]), (rim[-1], waist[-2], waist[-1])]
        facets += [(rim[i], waist[2 * i + 1], rim[i + 1]) for i in range(6)]
        facets += [(rim[i], waist[2 * i - 1], waist[2 * i + 1]) for i in range(1, 6)]
        for corners in facets:
            ring = corners[::way]
            peak = np.mean(ring, axis=0) - (0, 0.012, 0)
            shapes.skin([ring, [peak] * 3], CUT_LACQUER, crease=1)
        zigzag = [point for i in range(6) for point in (rim[i], waist[2 * i + 1])]
        shapes.tube([waist[0], *zigzag, rim[-1], waist[-1]], 0.0045, ROSE_GOLD)
    half = [(0.3, _PLINTH), (0.5, 0.47), (0.57, _TOP)]
    shapes.slab(outlines.symmetric(half), 0.07, _BACK, LACQUER, 0.004)


def _brooch() -> None:
    ornaments.fan((0, -0.1, 0.44), (0.135, 0.135), (0, 360), 20, PLATINUM)
    disc = outlines.circle((0, 0.44), 0.098)
    shapes.slab(disc, -0.135, -0.06, DARK_LACQUER)
    shapes.bead(disc, -0.134, 0.005, ROSE_GOLD)
    jewels.mounted(GEMS["amethyst"], (0, -0.15, 0.447), 0.066)
    for x, name in ((-0.37, "ruby"), (-0.225, "emerald"), (0.225, "sapphire"), (0.37, "topaz")):
        jewels.mounted(GEMS[name], (x, -0.115 + abs(x) ** 2 * 0.4, 0.47), 0.04)


def build() -> None:
    _tier(0.6, -0.1, 0, 0.02, PLATINUM)
    _tier(0.59, -0.09, 0.02, 0.075, LACQUER)
    _tier(0.565, -0.07, 0.075, 0.085, VIOLET_LIGHT)
    _tier(0.575, -0.08, 0.085, 0.095, PLATINUM)
    _tier(0.55, -0.06, 0.095, _PLINTH, DARK_LACQUER)
    _pavilion()
    _brooch()
    _tier(0.6, -0.075, _TOP - 0.008, _TOP, VIOLET_LIGHT)
    _tier(0.63, -0.095, _TOP, _TOP + 0.016, PLATINUM)
    _tier(0.615, -0.075, _TOP + 0.016, _TOP + 0.04, LACQUER)
    for side in (-1, 1):
        for (x, y), length, radius, lean, ramp in _CLUSTER:
            jewels.crystal((side * x, y, _PLINTH - 0.02), length, radius, side * lean, ramp)
        stage.point_light((side * 0.3, -0.2, 0.2), "#e090ff", 1.0, 0.05)
