"""Reads Gem Roll from a picture of the window, as a player would."""

import json
import math
from itertools import product

import numpy as np
from PIL import Image

from cloverpit.paths import asset_root

LAYOUT = json.loads((asset_root() / "models" / "cabinets" / "gems.json").read_text())
HUES = {"ruby": 352, "emerald": 143, "amethyst": 282, "sapphire": 214, "topaz": 41}  # degrees
SOCKETS = {
    f"{line}_{number}": (x, z)
    for line in ("row", "column")
    for number, (x, _, z) in enumerate(LAYOUT[f"{line}_arrows"], 1)
}


def perspective(arrows):
    """The matrix that takes (x, z, 1) on the cabinet's face to a multiple of its pixel."""
    rows, pixels = [], []
    for name, (x, z) in SOCKETS.items():
        across, down = arrows[name]
        rows += [
            (x, z, 1, 0, 0, 0, -across * x, -across * z),
            (0, 0, 0, x, z, 1, -down * x, -down * z),
        ]
        pixels += [across, down]
    return np.append(np.linalg.lstsq(rows, pixels, rcond=None)[0], 1).reshape(3, 3)


class Screenshot:
    """`arrows` are the pixels of the ten arrows, which give the cabinet's place, size and slant."""

    def __init__(self, picture, arrows):
        self._picture = picture
        self._perspective = perspective(arrows)

    def gems(self):
        return tuple(
            tuple(self._gem_at(x, z) for x, _, _ in LAYOUT["column_arrows"])
            for _, _, z in LAYOUT["row_arrows"]
        )

    def lamps(self):
        return tuple(
            sum(self._colour(x, z)[2] > 0.6 for x, _, z in pair) for pair in LAYOUT["lamps"]
        )

    def chances(self):
        return {arrow: self._chance(arrow) for arrow in SOCKETS}

    def _chance(self, arrow):
        """The red, gold or green quarters of its ring."""
        (x, z), reach = SOCKETS[arrow], 0.93 * LAYOUT["arrow_radius"] / 2**0.5
        corners = product((x - reach, x + reach), (z - reach, z + reach))
        colours = (self._colour(*corner, half=0.002) for corner in corners)
        return sum((hue < 150 or hue > 340) and value > 0.6 for hue, _, value in colours)

    def _gem_at(self, x, z):
        """None for an empty cell."""
        hue, saturation, value = self._colour(x, z, half=0.02)
        gem = max(HUES, key=lambda name: math.cos(math.radians(hue - HUES[name])))
        return gem if value > 0.28 and saturation > 0.3 else None

    def _pixel(self, x, z):
        across, down, scale = self._perspective @ (x, z, 1)
        return across / scale, down / scale

    def _colour(self, x, z, half=0.01):
        (across, down), top = self._pixel(x, z), self._pixel(x, z + half)[1]
        half = max(1, round(down - top))
        patch = self._picture.crop((across - half, down - half, across + half, down + half))
        hsv = patch.resize((1, 1), Image.BOX).convert("HSV").getpixel((0, 0))
        return (np.array(hsv) / 255 * (360, 1, 1)).tolist()
