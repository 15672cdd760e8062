"""The five gems and a quartz point, as the corners of convex solids about the origin."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from tools.art.cabinets.gems.optics import Ramp
from tools.art.kit import outlines
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Outline, Rect


def _rings(*rings: tuple[Pixels, float, float]) -> Pixels:
    """Each ring is an outline, its scale and its depth."""
    return np.concatenate([np.insert(edge * scale, 1, y, axis=1) for edge, scale, y in rings])


def brilliant(girdle: Outline) -> Pixels:
    """Kites and triangles, from rings that take every second corner of the girdle in turn."""
    edge = np.array(girdle)
    even, odd = edge[::2], edge[1::2]
    crown = (even, 0.54, -0.33), (odd, 0.78, -0.205)
    return _rings(*crown, (edge, 1, 0), (odd, 0.5, 0.47), (edge[:1], 0, 0.84))


def stepped(girdle: Outline) -> Pixels:
    edge = np.array(girdle)
    steps = ((0.52, -0.3), (0.78, -0.2), (1, 0), (0.7, 0.33), (0.36, 0.6), (0.04, 0.76))
    return _rings(*((edge, scale, y) for scale, y in steps))


def quartz(length: float) -> Pixels:
    """A six-sided point of radius 1 that stands on the origin."""
    sides = outlines.circle((0, 0), 1, 6)
    shaft = [
        (x * width, y * width, z + 0.22 * x)
        for width, z, turn in ((0.6, 0, 0), (0.95, length * 0.4, 22), (1, length - 1.6, 8))
        for x, y in outlines.moved(sides, turn=turn)
    ]
    return np.array([*shaft, (0.12, 0, length)])


def turned(points: Pixels, x: float, y: float, z: float) -> Pixels:
    """By degrees about Z, then X, then Y."""
    result: Pixels = Rotation.from_euler("zxy", (z, x, y), degrees=True).apply(points)
    return result


def _bowed(corners: Outline, bow: float, steps: int) -> Outline:
    """A polygon whose sides swell outwards."""
    edge: Outline = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        pull = (start[0] + end[0]) / 2 * bow, (start[1] + end[1]) / 2 * bow
        edge += outlines.bezier(start, pull, end, steps)[:-1]
    return edge


@dataclass(frozen=True)
class Gem:
    points: Pixels
    ramp: Ramp


_PEAR = [(0, 1.18), (-0.36, 0.78), *outlines.arc((0, -0.1), (0.8, 0.78), 156, 384, 8), (0.36, 0.78)]
GEMS = {
    "ruby": Gem(brilliant(outlines.circle((0, 0), 1, 16)), ("#5c0010", "#ee1230", "#ff9488")),
    "emerald": Gem(
        stepped(outlines.rounded(Rect(-0.74, -1, 0.74, 1), 0.24, 1)),
        ("#003d24", "#08bd58", "#9cffb8"),
    ),
    "amethyst": Gem(
        brilliant(_bowed([(0, -1.2), (1.04, 0.6), (-1.04, 0.6)], 1.75, 4)),
        ("#420a7c", "#bb44f5", "#f6bcff"),
    ),
    "sapphire": Gem(brilliant(_PEAR), ("#061c80", "#1a7cff", "#9cecff")),
    "topaz": Gem(
        stepped([(0, 1.12), (-0.98, 0), (0, -1.12), (0.98, 0)]), ("#9c4200", "#ffb410", "#fff6a0")
    ),
}
