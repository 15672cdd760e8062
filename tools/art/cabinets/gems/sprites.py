"""The gems that the game draws on the board: for each, a strip of frames as it rocks."""

import math

import numpy as np

from tools.art.cabinets.gems import optics, stones
from tools.art.cabinets.gems.stones import GEMS, Gem
from tools.art.files import TEXTURES
from tools.art.kit import darkroom
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect

_SIZE = 120
_OVERSAMPLING = 3
_FRAMES = 8
_FILL = 0.89
_INK = (0.04, 0.01, 0.08)


def _sprite(gem: Gem, phase: float) -> Pixels:
    """`phase` goes once round a rocking motion, which starts and ends at rest."""
    low, high = gem.points.min(0), gem.points.max(0)
    (x, _, z), side = (low + high) / 2, (high - low)[::2].max() / _FILL
    angle = phase * math.tau
    points = stones.turned(gem.points, -2 - 6 * math.cos(angle), 0, 3 + 15 * math.sin(angle))
    size = _SIZE * _OVERSAMPLING
    light, solid = optics.shine(points, Rect.around(x, z, side, side), size)
    picture = np.dstack([optics.tinted(light, gem.ramp), solid])
    picture = darkroom.outlined(picture, 0.03 * size, _INK)
    small: Pixels = picture.reshape(_SIZE, _OVERSAMPLING, _SIZE, _OVERSAMPLING, 4).mean((1, 3))
    return small


def render() -> None:
    for name, gem in GEMS.items():
        strip = np.hstack([_sprite(gem, frame / _FRAMES) for frame in range(_FRAMES)])
        darkroom.save(strip, TEXTURES / "gems" / f"{name}.png", colours=256)
