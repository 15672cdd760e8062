"""What the player reads: the board, its arrows and lamps, the display, meters and rules."""

import numpy as np
from PIL import Image

from tools.art.cabinets.gems import jewels
from tools.art.cabinets.gems import measurements as at
from tools.art.cabinets.gems.finishes import (
    DARK_GLASS,
    DARK_LACQUER,
    ICE_LIGHT,
    PEARL,
    PLATINUM,
    ROSE_GOLD,
)
from tools.art.cabinets.gems.measurements import BOARD, FACE_Y
from tools.art.cabinets.gems.stones import GEMS
from tools.art.kit import lettering, ornaments, outlines, shapes
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Point, Rect


def _paint_board() -> Image.Image:
    """Velvet pads in a chequer, darkest at the edges so that the tray seems deep."""
    z, x = np.mgrid[0 : at.CELLS : 600j, 0 : at.CELLS : 600j]
    inset = np.minimum(0.5 - np.abs(x % 1 - 0.5), 0.5 - np.abs(z % 1 - 0.5))
    pad = (inset / 0.035).clip(0, 1) * (0.72 + 0.28 * ((x // 1 + z // 1) % 2))
    shade = (np.minimum(np.minimum(x, z * 0.6), at.CELLS - np.maximum(x, z)) / 0.45).clip(0, 1)
    light = (0.35 + 0.65 * pad) * (0.5 + 0.5 * shade) * (1.15 - 0.1 * np.hypot(x - 2.5, z - 2.5))
    return Image.fromarray((light[..., None] * (36, 20, 70)).astype(np.uint8))


def _board() -> None:
    edge = outlines.rounded(BOARD.grown(0.002), 0.008, 1)
    velvet = Finish("#1c1038", glow=1, specular=0, picture=Picture(_paint_board, at.in_hall(BOARD)))
    shapes.slab(edge, FACE_Y, 0.001, velvet, bevel=0)
    shapes.bead(edge, FACE_Y, 0.0022, ICE_LIGHT, offset=0.001)
    ornaments.frame(outlines.rounded(BOARD.grown(0.005), 0.01, 1), FACE_Y, 0.017, PLATINUM)
    for x in at.COLUMNS[1:]:
        for z in at.ROWS[1:]:
            crossing = (x - at.CELL / 2, z + at.CELL / 2)
            star = outlines.star(crossing, 0.009, 0.003, points=4)
            shapes.pillow(star, crossing, FACE_Y, 0.002, PLATINUM, steps=1)


def _socket(centre: Point, radius: float, metal: Finish) -> None:
    x, z = centre
    shapes.slab(outlines.circle(centre, radius + 0.002, 20), FACE_Y, 0, DARK_GLASS, bevel=0)
    ring = [(radius + 0.009, 0), (radius + 0.007, 0.007), (radius + 0.003, 0.009), (radius, 0.004)]
    shapes.lathe(ring, (x, 0, z), metal, "-y", 24)


def _stud(centre: Point, size: float) -> None:
    shapes.pillow(outlines.star(centre, size, size * 0.36, 4), centre, -0.002, 0.007, PLATINUM, 1)


def _arrows() -> None:
    left, top = at.ROW_ARROWS[0][0], at.COLUMN_ARROWS[0][1]
    for centre in (*at.ROW_ARROWS, *at.COLUMN_ARROWS):
        _socket(centre, at.ARROW_RADIUS - 0.002, PLATINUM)
    for x, z in zip(at.COLUMNS[1:], at.ROWS[1:], strict=True):
        _stud((x - at.CELL / 2, top), 0.015)
        _stud((left, z + at.CELL / 2), 0.015)
    with_corner = (left, -0.002, top)
    ornaments.fan(with_corner, (0.052, 0.052), (0, 360), 14, ROSE_GOLD)
    jewels.mounted(GEMS["ruby"], (left, -0.018, top), 0.022)


def _lamps() -> None:
    """Each pair stands on a cartouche, over a strip of light in its gem's colour."""
    for pair, gem in zip(at.LAMPS, GEMS.values(), strict=True):
        x, z = (pair[0][0] + pair[1][0]) / 2, pair[0][1]
        cartouche = outlines.rounded(Rect.around(x, z, 0.182, 0.132), 0.022, 1)
        shapes.slab(cartouche, -0.003, 0.001, DARK_LACQUER, bevel=0)
        shapes.bead(cartouche, -0.002, 0.0028, ROSE_GOLD)
        for centre in pair:
            _socket(centre, at.LAMP_RADIUS - 0.002, ROSE_GOLD)
        for way in (-1, 1):
            strip = [(x - 0.058, z + way * 0.054), (x + 0.058, z + way * 0.054)]
            shapes.wire(strip, -0.004, 0.003, Finish(gem.ramp[1], glow=1))
    x, z = at.CAPTIONS["lamps"].centre
    lettering.text("LAMPS", (x, -0.002, z), 0.034, PEARL, 0.003, 0, 0, 1.2)
    ornaments.fan(
        (x, -0.002, at.COLUMN_ARROWS[0][1] - 0.002), (0.08, 0.048), (0, 180), 9, ROSE_GOLD
    )


def _glass(rect: Rect, corner: float, width: float) -> None:
    opening = outlines.rounded(rect.grown(0.003), corner, 1)
    shapes.slab(opening, FACE_Y, 0.001, DARK_GLASS, bevel=0)
    ornaments.frame(opening, -0.002, width, PLATINUM)


def _meters() -> None:
    for name, rect in at.METERS.items():
        _glass(rect, 0.012, 0.009)
        x, z = at.CAPTIONS[name].centre
        lettering.text(name.upper(), (x, -0.002, z), 0.03, PEARL, 0.003, spacing=1.2, stretch=1.2)
        for side in (-1, 1):
            start = x + side * (0.024 + 0.0112 * len(name))
            dart = [(0, 0), (0.012, -0.007), (0.125 - 0.0105 * len(name), 0), (0.012, 0.007)]
            peak = (start + side * 0.012, z)
            dart = outlines.moved(dart, (start, z), 90 - 90 * side)
            shapes.pillow(dart, peak, -0.001, 0.005, ROSE_GOLD, steps=1)


def build() -> None:
    _board()
    _arrows()
    _lamps()
    _meters()
    _glass(at.DISPLAY, 0.016, 0.013)
    _glass(at.RULES, 0.016, 0.012)
