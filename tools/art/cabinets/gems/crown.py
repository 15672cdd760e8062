"""The marquee: one huge stone in profile, with the title across it and crystals behind."""

import numpy as np
from PIL import Image

from tools.art.cabinets.gems import jewels, optics, stones
from tools.art.cabinets.gems.finishes import DARK_LACQUER, PLATINUM, ROSE_GOLD
from tools.art.cabinets.gems.jewels import AMETHYST, DIAMOND, ICE, ROSE
from tools.art.cabinets.gems.measurements import BULB_RADIUS, BULBS, CROWN, in_hall
from tools.art.kit import darkroom, lettering, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect

_GLASS = Rect(-0.545, 2.1, 0.545, 2.3)
_GLASS_Y = -0.02
_BAND_Y = -0.036
_TITLE = Rect.around(0, 2.192, 0.8, 0.122)
# For one shoulder: each crystal's foot (x, y, z), length, radius, lean and colour.
_SHOULDER = (
    ((0.42, 0.1, 2.16), 0.27, 0.04, 12, AMETHYST),
    ((0.48, 0.06, 2.12), 0.28, 0.044, 30, ICE),
    ((0.52, 0.04, 2.07), 0.22, 0.036, 52, AMETHYST),
    ((0.55, 0.02, 2.04), 0.14, 0.026, 76, ROSE),
    ((0.34, 0.07, 2.22), 0.16, 0.028, -8, ROSE),
)


def _paint_glass() -> Image.Image:
    """The heart of a brilliant, stretched to the marquee's shape."""
    cut = stones.turned(stones.brilliant(outlines.circle((0, 0), 1, 16)), -9, 0, 0)
    light, _ = optics.shine(cut, Rect(-0.75, 0.08, 0.75, 0.62), 900)
    falloff = 1 - 0.45 * np.linspace(-1, 1, 900) ** 2
    return darkroom.to_image(optics.tinted(light * falloff, ("#1a0448", "#6420c8", "#d070ff")))


def _paint_letters() -> Image.Image:
    ramp = [(255, 235, 120, 190), (255, 250, 205, 245), (255, 255, 255, 255)]
    down = np.linspace(0, 1, 64)
    column = np.dstack([np.interp(down, (0.1, 0.5, 0.56, 0.95), stops) for stops in ramp])
    return Image.fromarray(column.transpose(1, 0, 2).repeat(4, axis=1).astype(np.uint8))


def _title() -> None:
    face = Finish("#e0f4ff", glow=1.1, specular=0.1, picture=Picture(_paint_letters, _TITLE))
    for finish, depth, bevel, bold, drop in (
        (Finish("#0c0220", specular=0), 0.006, 0.0, 0.0095, -0.003),
        (ROSE_GOLD, 0.012, 0.003, 0.001, 0.0),
        (face, 0.018, 0.0, 0.0, 0.0),
    ):
        at = (0, _GLASS_Y, _TITLE.centre[1] + drop)
        lettering.text("GEM ROLL", at, _TITLE.height, finish, depth, bevel, bold, 1.14, 1.28)


def _setting() -> None:
    shapes.slab(CROWN, -0.01, 0.5, DARK_LACQUER, 0.004)
    picture = Picture(_paint_glass, in_hall(_GLASS))
    shapes.slab(CROWN, _GLASS_Y, 0, Finish("#6420c8", glow=1, specular=0.05, picture=picture), 0)
    channel = [(0.02, 0.5), (0.02, _BAND_Y), (-0.018, _BAND_Y), (-0.018, _GLASS_Y)]
    shapes.moulding(CROWN, channel, DARK_LACQUER)
    shapes.bead(CROWN, _BAND_Y, 0.005, PLATINUM, offset=0.018)
    shapes.bead(CROWN, _BAND_Y, 0.0035, PLATINUM, offset=-0.017)
    bulb = Finish("#c890ff", 0.12, coat=1, glow=0.7)
    for x, z in BULBS:
        shapes.lathe(
            [(0.016, 0), (0.016, 0.005), (0.011, 0.008)], (x, _BAND_Y, z), PLATINUM, "-y", 10
        )
        shapes.ball((x, _BAND_Y - 0.012, z), BULB_RADIUS * 0.9, bulb, 10)
    for x in np.linspace(-0.47, 0.47, 33):
        stud = outlines.star((x, _GLASS.z0), 0.011, 0.012, points=2)
        shapes.pillow(stud, (x, _GLASS.z0), _BAND_Y, 0.008, ROSE_GOLD, steps=1)


def _solitaire() -> None:
    """The diamond at the top, seen from the side."""
    cut = stones.turned(stones.brilliant(outlines.circle((0, 0), 1, 16)) * (1, 1.15, 1), -78, 0, 0)
    jewels.stone(cut * 0.072 + (0, -0.075, 2.322), DIAMOND, glow=0.95)
    for side in (-1, 1):
        for lean, length, ramp in ((38, 0.12, ICE), (66, 0.15, AMETHYST)):
            jewels.crystal((side * 0.03, 0.03, 2.29), length, 0.021, side * lean, ramp)


def build() -> None:
    _setting()
    _title()
    _solitaire()
    for side in (-1, 1):
        for (x, y, z), length, radius, lean, ramp in _SHOULDER:
            jewels.crystal((side * x, y, z), length, radius, side * lean, ramp)
    stage.panel_light((0, -0.14, 2.08), (0, -0.02, 1.6), "#c890ff", 1.2, (0.9, 0.03))
