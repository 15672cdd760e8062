"""Reads the reels from a picture of the window, as a player would."""

import json

import numpy as np
from PIL import Image

from cloverpit.paths import asset_root

LAYOUT = json.loads((asset_root() / "models" / "layout.json").read_text())["pit"]
SIDE = 20


def _colouring(image):
    """Hue without brightness, which the reel's curve and a win's dimming both change."""
    pixels = np.asarray(image.convert("RGB").resize((SIDE, SIDE), Image.BOX), float) + 30
    hues = pixels / pixels.sum(axis=2, keepdims=True) - 1 / 3
    return hues / np.linalg.norm(hues)


def _printed(name):
    picture = Image.open(asset_root() / "textures" / "symbols" / f"{name}.png").convert("RGBA")
    return _colouring(Image.alpha_composite(Image.new("RGBA", picture.size, "ivory"), picture))


def symbols_in(picture, hotspots):
    """The cabinet's two buttons give its place and size in the picture."""
    (left, level), (right, _) = hotspots["odds_button"], hotspots["store_button"]
    odds, store, reels = LAYOUT["buttons"]["odds"], LAYOUT["buttons"]["store"], LAYOUT["drums"]
    scale = (right - left) / (store[0] - odds[0])
    known = {name: _printed(name) for name in ("cherry", "clover", "horseshoe", "seven")}

    def symbol(row, column):
        x = (left + right) / 2 + (column - 2) * reels["pitch"] * scale * 0.98
        y = level - (reels["centre"][2] + (1 - row) * reels["radius"] / 2 - odds[2]) * scale
        half = reels["pitch"] * scale * 0.41
        seen = _colouring(picture.crop((x - half, y - half, x + half, y + half)))
        return max(known, key=lambda name: (known[name] * seen).sum())

    return [[symbol(row, column) for column in range(5)] for row in range(3)]
