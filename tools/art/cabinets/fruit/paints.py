"""Showman's paint on wood, and the two scenes that are painted on the cabinet."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.cabinets.fruit.measurements import STAGE, in_world
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect

_GRAIN = (55, 55, 5)
CREAM = Finish("#f2d7a0", 0.36, specular=0.14, stain=0.2, grain=_GRAIN, grime=0.04, chips="#8a5a30")
RED = Finish("#b80c12", 0.24, specular=0.14, stain=0.32, grain=_GRAIN, grime=0.03, chips="#c9a070")
RED_ACROSS = replace(RED, grain=(5, 55, 55))
WINE = Finish("#5c060c", 0.3, specular=0.08, stain=0.3)
SEA = Finish("#08808e", 0.28, specular=0.14, stain=0.3, grain=(5, 55, 55), grime=0.03)
NAVY = Finish("#0a2038", 0.4, specular=0.04)
YELLOW = Finish("#f7ae1c", 0.3, specular=0.15, stain=0.2)
GILT = Finish("#ffc552", 0.33, metallic=0.85, stain=0.35, grain=(24, 24, 24), grime=0.012)
CANVAS_RED = Finish("#cf1218", 0.7, specular=0.05, stain=0.2, grain=(18, 18, 18))
CANVAS_WHITE = Finish("#fbe9c6", 0.7, specular=0.05, stain=0.14, grain=(18, 18, 18))
CURTAIN = Finish("#a30816", 0.55, specular=0.12, stain=0.2, grain=(30, 30, 8), grime=0.03)
ROPE = Finish("#d9a85a", 0.8, specular=0.05, stain=0.4, grain=(120, 120, 120))
SIGN = Rect(-0.56, 2.0, 0.56, 2.3)


def _blend(under: NDArray[np.float64], over: object, cover: NDArray[np.float64]) -> None:
    under += (np.asarray(over) - under) * cover.clip(0, 1)[..., None]


def _paint_sunburst() -> Image.Image:
    z, x = np.mgrid[0.3:0:300j, -0.56:0.56:1120j]
    rays = (np.sin(np.arctan2(z + 0.05, x) * 38 - np.pi / 2) * 10).clip(-1, 1) * 0.5 + 0.5
    light = np.exp(-((x / 0.55) ** 2) - ((z - 0.1) / 0.3) ** 2)
    colour = np.dstack(
        [np.interp(light, (0, 1), ends) for ends in ((214, 255), (140, 236), (60, 184))]
    )
    _blend(colour, (244, 150, 40), rays * 0.42)
    return Image.fromarray(colour.astype(np.uint8))


def _paint_seaside() -> Image.Image:
    """A low sun with its rays, over rows of scalloped waves."""
    z, x = np.mgrid[0.8:0:800j, -0.55:0.55:1100j]
    sky = ((250, 40, 6), (200, 150, 84), (110, 160, 122))
    colour = np.dstack([np.interp(z, (0.26, 0.48, 0.8), stops) for stops in sky])
    rays = (np.sin(np.arctan2(z - 0.25, x) * 26 - np.pi / 2) * 14).clip(0, 1)
    _blend(colour, (255, 226, 150), rays * 0.24)
    for row, shade in enumerate(((8, 112, 140), (6, 88, 124), (5, 66, 104), (4, 46, 82))):
        crest = 0.31 - 0.062 * row - 0.024 * np.abs(np.sin(np.pi * (x / 0.09 + row / 2)))
        _blend(colour, (236, 236, 212), (crest - z) * 900)
        _blend(colour, shade, (crest - 0.007 - z) * 900)
    return Image.fromarray(colour.astype(np.uint8))


SUNBURST = Finish(
    "#ffe0a0", 0.5, specular=0.04, glow=0.4, picture=Picture(_paint_sunburst, in_world(SIGN))
)
SEASIDE = Finish(
    "#2090a0",
    0.45,
    specular=0.05,
    glow=0.06,
    stain=0.18,
    grain=_GRAIN,
    grime=0.04,
    picture=Picture(_paint_seaside, in_world(STAGE)),
)
