"""Reads Gem Roll from a picture of the window, as a player would."""

import json
import math
from itertools import product

import numpy as np
from PIL import Image

from cloverpit.paths import asset_root

LAYOUT = json.loads((asset_root() / "models" / "cabinets" / "gems.json").read_text())
HUES = {"ruby": 352, "emerald": 143, "amethyst": 282, "sapphire": 214, "topaz": 41}  # degrees


class Screenshot:
    """`arrows` are the pixels of the ten arrows, which give the cabinet's place and size."""

    def __init__(self, picture, arrows):
        self._picture = picture
        self._arrows = arrows
        first, last = LAYOUT["row_arrows"][0], LAYOUT["row_arrows"][-1]
        self._scale = (arrows["row_5"][1] - arrows["row_1"][1]) / (first[2] - last[2])

    def gems(self):
        xs = [self._arrows[f"column_{number}"][0] for number in range(1, 6)]
        ys = [self._arrows[f"row_{number}"][1] for number in range(1, 6)]
        return tuple(tuple(self._gem_at(x, y) for x in xs) for y in ys)

    def lamps(self):
        (x, y), (left, _, top) = self._arrows["row_1"], LAYOUT["row_arrows"][0]
        return tuple(
            sum(
                self._colour(x + (across - left) * self._scale, y + (top - up) * self._scale)[2]
                > 0.6
                for across, _, up in pair
            )
            for pair in LAYOUT["lamps"]
        )

    def chances(self):
        return {arrow: self._chance(arrow) for arrow in self._arrows}

    def _chance(self, arrow):
        """The gold quarters of its ring."""
        (x, y), reach = self._arrows[arrow], 0.93 * LAYOUT["arrow_radius"] * self._scale / 2**0.5
        corners = product((x - reach, x + reach), (y - reach, y + reach))
        colours = (self._colour(*corner, half=0.002) for corner in corners)
        return sum(30 < hue < 65 and value > 0.6 for hue, _, value in colours)

    def _gem_at(self, x, y):
        """None for an empty cell."""
        hue, saturation, value = self._colour(x, y, half=0.02)
        gem = max(HUES, key=lambda name: math.cos(math.radians(hue - HUES[name])))
        return gem if value > 0.28 and saturation > 0.3 else None

    def _colour(self, x, y, half=0.01):
        half = max(1, round(half * self._scale))
        patch = self._picture.crop((x - half, y - half, x + half, y + half))
        hsv = patch.resize((1, 1), Image.BOX).convert("HSV").getpixel((0, 0))
        return (np.array(hsv) / 255 * (360, 1, 1)).tolist()
