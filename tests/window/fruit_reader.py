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


def _patch(picture, box, row, half, lift=0):
    """The square of `half` metres each way from a window's middle, or from `lift` above it."""
    x0, z0, x1, z1 = LAYOUT[row]["windows"][0]["rect"]
    left, top, right, bottom = box
    across, up = (right - left) / (x1 - x0), (bottom - top) / (z1 - z0)
    x, y = (left + right) / 2, (top + bottom) / 2 - lift * up
    return picture.crop((x - half * across, y - half * up, x + half * across, y + half * up))


class WindowReader:
    """`windows` are the pixels of the reels' windows and the bulbs, as the trace gives them."""

    def __init__(self, windows):
        self._windows = windows

    def _read(self, picture, row, half, known, lifts=(0,)):
        """`lifts` are the heights above a window's middle at which its picture is looked for."""

        def likeliest(box):
            seen = [_pattern(_patch(picture, box, row, half, lift)) for lift in lifts]
            return max(
                known, key=lambda name: max((known[name] * pattern).sum() for pattern in seen)
            )

        return [likeliest(box) for box in self._windows[row]]

    def pictures(self, picture):
        known = {name: _printed(f"symbols/{name}") for name in SYMBOLS}
        return self._read(picture, "pictures", 0.093, known)

    def numbers(self, picture):
        known = {number: _printed(f"fruit/number_{number}", 0.7) for number in range(4)}
        return self._read(picture, "numbers", 0.036, known, np.arange(0, 0.036, 0.005))

    def lit_bulb(self, picture):
        def brightness(name):
            return np.asarray(picture.crop(self._windows[name][0])).max(axis=2).mean()

        return max(LAYOUT["signals"], key=brightness)
