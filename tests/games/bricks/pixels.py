"""Reads a reel from the pixels alone, by sliding the figures' own picture along it."""

import json
from functools import cache

import numpy as np
from PIL import Image

from cloverpit.core.bricks.rules import FIGURES
from cloverpit.paths import asset_root
from tests.games.bricks.support import RULES
from tests.window.viewpoint import Viewpoint

_PART = 100  # samples across one part
_ROWS = 12
_SEEN = 70  # samples of the middle column that are compared, clear of its bars
_LAYOUT = json.loads((asset_root() / "models/cabinets/bricks.json").read_text())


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
    points, pixels = [], []
    for side, arrows in _LAYOUT["arrows"].items():
        for index, arrow in enumerate(arrows):
            x0, z0, x1, z1 = arrow["rect"]
            points.append(((x0 + x1) / 2, arrow["y"], (z0 + z1) / 2))
            pixels.append(hotspots[f"nudge_{index}_{side}"])
    reels = _LAYOUT["drums"]
    (x, y, z), band = reels["centre"], reels["band"]
    front, width = (x, y - reels["radius"], z + (1 - reel) * band), reels["column"] * _SEEN / _PART
    patch = Viewpoint(picture, points, pixels).patch(front, width, band, (_SEEN, _ROWS))
    seen = np.asarray(patch, float)
    errors = np.abs(_windows(reel) - seen).mean(axis=(1, 2, 3))
    return errors.argmin() / _PART if errors.min() < 22 else None


def nearest_figure(position, reel):
    return RULES.reels[reel][round(position) % 8]


def parts_apart(one, other):
    return abs((one - other + 4) % 8 - 4)
