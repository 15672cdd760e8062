"""Reads Fruit Fair's reels and bulbs from a picture of the window, as a player would."""

import json

import numpy as np
from PIL import Image, ImageOps

from cloverpit.paths import asset_root

LAYOUT = json.loads((asset_root() / "models" / "cabinets" / "fruit.json").read_text())
SYMBOLS = ("grape", "bell", "cherry", "seven", "diamond", "clover")


def _pattern(image):
    pixels = np.asarray(image.convert("RGB").resize((16, 16), Image.BOX), float)
    pixels -= pixels.mean()
    return pixels / np.linalg.norm(pixels)


def _printed(name, share=1.0):
    """The middle `share` of a picture, on ivory."""
    picture = Image.open(asset_root() / "textures" / f"{name}.png").convert("RGBA")
    picture = ImageOps.crop(picture, round(picture.width * (1 - share) / 2))
    return _pattern(Image.alpha_composite(Image.new("RGBA", picture.size, "ivory"), picture))


class WindowReader:
    """Two of the cabinet's buttons give its place and size in the window."""

    def __init__(self, hotspots):
        left, right = (LAYOUT["buttons"][name] for name in ("multiplier_0", "help"))
        self._origin, self._pixel = left, hotspots["multiplier_0_button"]
        self._scale = (hotspots["help_button"][0] - self._pixel[0]) / (right[0] - left[0]) * 0.99

    def _patch(self, picture, x, z, half):
        across = self._pixel[0] + (x - self._origin[0] + 0.005) * self._scale
        down = self._pixel[1] - (z - self._origin[2] + 0.006) * self._scale
        reach = half * self._scale
        return picture.crop((across - reach, down - reach, across + reach, down + reach))

    def _read(self, picture, row, half, known, lifts=(0,)):
        """`lifts` are the heights above a window's middle at which its picture is looked for."""

        def likeliest(x0, z0, x1, z1):
            x, z = (x0 + x1) / 2, (z0 + z1) / 2
            seen = [_pattern(self._patch(picture, x, z + lift, half)) for lift in lifts]
            return max(
                known, key=lambda name: max((known[name] * pattern).sum() for pattern in seen)
            )

        return [likeliest(*window["rect"]) for window in LAYOUT[row]["windows"]]

    def pictures(self, picture):
        known = {name: _printed(f"symbols/{name}") for name in SYMBOLS}
        return self._read(picture, "pictures", 0.093, known)

    def numbers(self, picture):
        known = {number: _printed(f"fruit/number_{number}", 0.7) for number in range(4)}
        return self._read(picture, "numbers", 0.036, known, np.arange(0, 0.036, 0.005))

    def lit_bulb(self, picture):
        def brightness(name):
            x, _, z = LAYOUT["signals"][name]
            return np.asarray(self._patch(picture, x, z, 0.02)).max(axis=2).mean()

        return max(LAYOUT["signals"], key=brightness)
