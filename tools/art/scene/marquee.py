"""The lit arch on top of the Clover Pit cabinet."""

import numpy as np
from PIL import Image

from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture
from tools.art.layout import BULB_RADIUS, BULBS, MARQUEE, MARQUEE_RISE
from tools.art.scene.palette import BRASS, DARK_ENAMEL, ENAMEL, RED_ENAMEL

_BASELINE = 1.927
_BAND_Y = -0.045
_GLASS_Y = -0.022


def _paint_glass() -> Image.Image:
    """Back-lit green rays, brightest where they meet."""
    z, x = np.mgrid[0.3:0.03:300j, -0.45:0.45:900j]
    rays = (np.sin(np.arctan2(z, x) * 34 - np.pi / 2) * 12).clip(-1, 1) * 0.5 + 0.5
    light = np.exp(-((x / 0.4) ** 2) - ((z - 0.1) / 0.26) ** 2) * (0.62 + 0.38 * rays)
    ramp = [(0, 2, 30), (18, 84, 170), (12, 46, 80)]
    colour = np.dstack([np.interp(light, (0, 0.55, 1), stops) for stops in ramp])
    return Image.fromarray(colour.astype(np.uint8))


def _paint_letters() -> Image.Image:
    ramp = [(255, 255, 255), (250, 232, 170), (220, 150, 50)]
    column = np.dstack([np.interp(np.linspace(0, 1, 64), (0.2, 0.55, 0.9), s) for s in ramp])
    return Image.fromarray(column.transpose(1, 0, 2).repeat(4, axis=1).astype(np.uint8))


def _title() -> None:
    """Three layers of letters, taller in the middle so that they follow the arch."""
    height = 0.12
    face = Finish("#ffe9a8", glow=1.15, specular=0.1, picture=Picture(_paint_letters, MARQUEE))
    layers = (
        (Finish("#02150c", specular=0), 0.006, 0.0, 0.0085, -0.003),
        (BRASS, 0.012, 0.003, 0.0022, 0.0),
        (face, 0.017, 0.0, 0.0012, 0.0),
    )
    for finish, depth, bevel, bold, drop in layers:
        at = (0, _GLASS_Y, _BASELINE + height / 2 + drop)
        letters = lettering.text("CLOVER PIT", at, height, finish, depth, bevel, bold, 1.12, 1.03)
        for vertex in letters.data.vertices:
            swell = 1.28 - 0.5 * (vertex.co.x / 0.37) ** 2
            vertex.co.z = _BASELINE + (vertex.co.z - _BASELINE) * swell


def _wing(side: int) -> None:
    """Three feathers that sweep from the crest down the back of the arch."""
    for layer, sweep in enumerate((56, 40, 25)):
        lift = 0.037 + layer * 0.0135
        radii = (MARQUEE.width / 2 + lift, MARQUEE_RISE + lift)
        feather = outlines.arc((0, MARQUEE.z1 - MARQUEE_RISE), radii, 90, 90 + side * sweep)
        shapes.wire(feather, -0.022, 0.0095, BRASS, 3)
        shapes.ball((feather[-1][0], -0.024, feather[-1][1] + 0.002), 0.0135, BRASS, 12)


def _crest() -> None:
    for side in (-1, 1):
        _wing(side)
    ornaments.fan((0, -0.03, 2.152), (0.098, 0.084), (0, 180), 11, BRASS)
    medallion = outlines.circle((0, 2.152), 0.052)
    shapes.slab(medallion, -0.062, -0.01, DARK_ENAMEL)
    shapes.bead(medallion, -0.06, 0.007, BRASS)
    leaf = Finish("#0fa843", 0.2, coat=0.5, glow=0.15)
    ornaments.clover((0, -0.065, 2.152), 0.043, leaf, BRASS)


def build() -> None:
    ring = outlines.arch(MARQUEE, MARQUEE_RISE, 48)
    shapes.slab(
        outlines.arch(MARQUEE.grown(0.034), MARQUEE_RISE + 0.034), -0.012, 0.6, ENAMEL, 0.01
    )
    glass = Finish("#0a6a3c", glow=1.0, specular=0.05, picture=Picture(_paint_glass, MARQUEE))
    shapes.slab(ring, _GLASS_Y, 0, glass, bevel=0)
    channel = [(0.026, -0.01), (0.026, _BAND_Y), (-0.024, _BAND_Y), (-0.024, _GLASS_Y)]
    shapes.moulding(ring, channel, RED_ENAMEL)
    shapes.bead(ring, _BAND_Y, 0.0065, BRASS, offset=0.0235)
    shapes.bead(ring, _BAND_Y, 0.0045, BRASS, offset=-0.023)
    bulb = Finish("#e09a40", 0.12, coat=1, glow=0.7)
    cup = [(0.0195, 0), (0.0195, 0.005), (0.016, 0.009), (0.012, 0.006)]
    for x, y, z in BULBS:
        shapes.lathe(cup, (x, _BAND_Y, z), BRASS, "-y", 14)
        shapes.ball((x, y, z), BULB_RADIUS * 0.9, bulb)
    # The bulbs' own light, raking down the face of the cabinet.
    stage.panel_light((0, -0.13, 1.9), (0, -0.02, 1.5), "#ffbe6e", 1.0, (0.85, 0.03))
    _title()
    _crest()
