"""Reads a reel from the pixels alone, by sliding the figures' own picture along it."""

from functools import cache

import numpy as np
from PIL import Image

from cloverpit.core.bricks.rules import FIGURES
from cloverpit.paths import asset_root
from tests.games.bricks.support import RULES

_PART = 100  # samples across one part
_ROWS = 12
_SEEN = 70  # samples of the middle column that are compared, clear of its bars
# In metres: between a reel's two arrows, across a part, and down a reel.
_ARROWS_APART, _COLUMN, _BAND = 0.832, 0.256, 0.2176


@cache
def _windows(reel):
    sheet = Image.open(asset_root() / "textures/bricks/figures.png").convert("RGB")
    sheet = np.asarray(sheet.resize((8 * _PART, 3 * _ROWS), Image.BOX), float)
    parts = np.hsplit(sheet[reel * _ROWS : (reel + 1) * _ROWS], 8)
    strip = np.hstack([parts[FIGURES.index(figure)] for figure in RULES.reels[reel]])
    first = (_PART - _SEEN) // 2
    columns = (np.arange(8 * _PART)[:, None] + first + np.arange(_SEEN)) % (8 * _PART)
    return strip[:, columns].transpose(1, 0, 2, 3)


def reel_position(picture, hotspots, reel):
    """In parts along the strip, or None if what is there is not a sharp reel."""
    (left, y), (right, _) = (hotspots[f"nudge_{reel}_{side}"] for side in ("left", "right"))
    x, density = (left + right) / 2, (right - left) / _ARROWS_APART
    half, height = _COLUMN * density * _SEEN / _PART / 2, _BAND * density
    box = (x - half, y - height / 2, x + half, y + height / 2)
    seen = np.asarray(picture.resize((_SEEN, _ROWS), Image.BOX, box), float)
    errors = np.abs(_windows(reel) - seen).mean(axis=(1, 2, 3))
    return errors.argmin() / _PART if errors.min() < 22 else None


def nearest_figure(position, reel):
    return RULES.reels[reel][round(position) % 8]


def parts_apart(one, other):
    return abs((one - other + 4) % 8 - 4)
