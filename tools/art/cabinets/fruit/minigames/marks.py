"""Flat white marks that the game tints: splashes, rings, pointers and figures."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.art.kit import darkroom, lettering
from tools.art.kit.camera import Pixels

INK = (0.09, 0.04, 0.03)
FIGURES = "0123456789+-"


def _drawn(size: int, depth: Callable[[Pixels, Pixels], Pixels], line: float = 0) -> Pixels:
    """`depth` is how far inside the mark each point is, on a square from -1 to 1."""
    z, x = np.mgrid[1 : -1 : size * 1j, -1 : 1 : size * 1j]
    cover = (depth(x, z) * size / 2 + 0.5).clip(0, 1)
    mark = np.dstack([np.ones((size, size, 3)), cover])
    return darkroom.outlined(mark, line, INK) if line else mark


def _splat(x: Pixels, z: Pixels) -> Pixels:
    angle = np.arctan2(z, x)
    arms = (0.5 + 0.5 * np.sin(7 * angle + 1.3 * np.sin(3 * angle))) ** 2
    depth: Pixels = 0.45 + arms * (0.22 + 0.09 * np.sin(2 * angle + 1)) - np.hypot(x, z)
    for turn, reach, size in (
        (0.2, 0.88, 0.07),
        (1.9, 0.84, 0.09),
        (3.4, 0.88, 0.06),
        (5, 0.85, 0.08),
    ):
        apart = np.hypot(x - reach * math.cos(turn), z - reach * math.sin(turn))
        depth = np.maximum(depth, size - apart)
    return depth


def _sight(x: Pixels, z: Pixels) -> Pixels:
    corners: Pixels = np.minimum(
        0.055 - abs(np.hypot(x, z) - 0.85), np.minimum(abs(x), abs(z)) - 0.24
    )
    return corners


def _arrow(x: Pixels, z: Pixels) -> Pixels:
    head = np.minimum((0.8 - z - abs(x) * 1.15) * 0.66, z)
    shape: Pixels = np.maximum(head, np.minimum(0.27 - abs(x), 0.45 - abs(z + 0.25)))
    return shape


def _star(x: Pixels, z: Pixels) -> Pixels:
    fold = abs((np.arctan2(x, z) + math.pi / 5) % (2 * math.pi / 5) - math.pi / 5)
    shape: Pixels = 0.36 - np.hypot(x, z) * np.cos(fold - 1.14)
    return shape


def _halo(size: int) -> Pixels:
    """Rays that fade outward."""
    z, x = np.mgrid[1 : -1 : size * 1j, -1 : 1 : size * 1j]
    rays = (np.sin(np.arctan2(z, x) * 12) * 3 + 0.5).clip(0, 1)
    light = ((0.98 - np.hypot(x, z)) * 2.1).clip(0, 1)
    return np.dstack([np.ones((size, size, 3)), light ** (2.6 - 1.7 * rays)])


def _figure(character: str) -> Pixels:
    image = Image.new("L", (56, 80))
    font = ImageFont.truetype(lettering.DISPLAY_FONT, 68)
    ImageDraw.Draw(image).text((28, 68), character, 255, font, anchor="ms", stroke_width=1)
    return darkroom.outlined(np.dstack([np.ones((80, 56, 3)), np.asarray(image) / 255]), 6.5, INK)


def marks() -> Iterator[tuple[str, Pixels]]:
    yield "disc", _drawn(96, lambda x, z: 0.96 - np.hypot(x, z))
    yield "ring", _drawn(160, lambda x, z: 0.05 - abs(np.hypot(x, z) - 0.92))
    yield "block", np.ones((8, 8, 4))
    yield "halo", _halo(128)
    yield "splat", _drawn(128, _splat)
    yield "sight", _drawn(144, _sight, 4)
    yield "arrow", _drawn(80, _arrow, 5)
    yield "star", _drawn(112, _star, 4)
    for character in FIGURES:
        yield character, _figure(character)
