"""Reads the reels from a picture of the window, as a player would."""

import json
from functools import cache

import numpy as np
from PIL import Image

from cloverpit.cabinet.parts.hinge import LEAN
from cloverpit.paths import asset_root
from tests.window.viewpoint import Viewpoint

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


def viewpoint(picture, hotspots):
    """The cabinet's two buttons and its lever's ball give its place in the picture."""
    lever, buttons, tilt = LAYOUT["lever"], LAYOUT["buttons"], np.radians(LEAN)
    ball = np.add(lever["pivot"], np.multiply((0, -np.sin(tilt), np.cos(tilt)), lever["length"]))
    pixels = [hotspots[name] for name in ("odds_button", "store_button", "lever")]
    return Viewpoint(picture, [buttons["odds"], buttons["store"], ball], pixels)


@cache
def _known():
    return {name: _printed(name) for name in ("cherry", "clover", "horseshoe", "seven")}


def symbol_in(patch):
    return max(_known(), key=lambda name: (_known()[name] * _colouring(patch)).sum())


def symbols_in(picture, hotspots):
    seen_from, reels = viewpoint(picture, hotspots), LAYOUT["drums"]

    def symbol(row, column):
        up, side = np.radians(30 * (1 - row)), reels["pitch"] * 0.82
        offset = (
            (column - 2) * reels["pitch"],
            *np.multiply((-np.cos(up), np.sin(up)), reels["radius"]),
        )
        patch = seen_from.patch(
            np.add(reels["centre"], offset), side, side * np.cos(up), (SIDE, SIDE)
        )
        return symbol_in(patch)

    return [[symbol(row, column) for column in range(5)] for row in range(3)]
