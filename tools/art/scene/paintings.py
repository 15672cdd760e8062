"""Painted surfaces of the room: brick, carpet and posters."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from tools.art.kit import ornaments, outlines
from tools.art.kit.camera import Pixels
from tools.art.kit.lettering import DISPLAY_FONT
from tools.art.kit.space import Outline


def _noise(shape: tuple[int, int], blur: float, seed: int) -> Pixels:
    """Seamless noise with a standard deviation of 1."""
    field = ndimage.gaussian_filter(
        np.random.default_rng(seed).normal(size=shape), blur, mode="wrap"
    )
    scaled: Pixels = field / field.std()
    return scaled


def bricks() -> Image.Image:
    """Twelve bricks across and twenty courses down, with their height in alpha."""
    shape, length, course = (800, 1440), 120, 40
    down, across = np.indices(shape) + 0.7 * np.stack([_noise(shape, 3, 1), _noise(shape, 3, 2)])
    row = (down // course).astype(int) % 20
    across += row % 2 * length / 2
    column = (across // length).astype(int) % 12
    inset = np.minimum(
        np.minimum(down % course, -down % course), np.minimum(across % length, -across % length)
    )
    face = ((inset - 1.8) / 2.5).clip(0, 1)
    random = np.random.default_rng(3)
    clays = np.array([(128, 72, 56), (108, 62, 52), (140, 88, 66), (88, 56, 52), (120, 78, 66)])
    clay = clays[random.integers(0, 5, (20, 12))] * random.uniform(0.8, 1.1, (20, 12, 1))
    pitting = _noise(shape, 1.2, 4)
    wear = 1 + 0.06 * pitting + 0.08 * _noise(shape, 7, 5)
    colour = clay[row, column] * face[..., None] + np.multiply((62, 54, 50), 1 - face[..., None])
    height = face * (random.uniform(0.6, 0.9, (20, 12))[row, column] + 0.03 * pitting)
    return Image.fromarray(
        np.dstack([colour * wear[..., None], height * 255]).clip(0, 255).astype(np.uint8)
    )


def carpet() -> Image.Image:
    """One repeat of overlapping fans."""
    size = 512
    image = Image.new("RGB", (size, size))
    draw = ImageDraw.Draw(image)
    rings = ((1, "#94692e"), (0.93, "#17383a"), (0.78, "#94692e"), (0.74, "#561a26"))
    for row in range(-1, 4):
        for column in (0, 1):
            centre = (column * size + row % 2 * size / 2, row * size / 2)
            reach = size * 0.56
            for share, colour in rings:
                draw.polygon(outlines.circle(centre, reach * share, 64), fill=colour)
            for angle in range(-150, -20, 20):
                ray = [outlines.polar(centre, reach * 0.66, angle + edge) for edge in (-3, 3)]
                draw.polygon([centre, *ray], fill="#8a542c")
    pile = 1 + 0.13 * _noise((size, size), 1.5, 6)
    return Image.fromarray((np.asarray(image) * pile[..., None]).clip(0, 255).astype(np.uint8))


def poster(top: str, bottom: str, ground: str, rays: str, emblem: list[Outline]) -> Image.Image:
    """A faded bill. `emblem` is drawn in cream, in a square from -1 to 1."""
    width, height, cream = 400, 580, "#ead9ac"
    image = Image.new("RGB", (width, height), ground)
    draw = ImageDraw.Draw(image)
    centre = (width / 2, height / 2)
    for angle in range(0, 360, 20):
        draw.polygon(
            [centre, *(outlines.polar(centre, 600, angle + e) for e in (-5, 5))], fill=rays
        )
    draw.polygon(outlines.circle(centre, 128, 64), fill="#1c1618", outline=cream, width=5)
    for shape in emblem:
        draw.polygon([(centre[0] + x * 105, centre[1] - z * 105) for x, z in shape], fill=cream)
    font = ImageFont.truetype(DISPLAY_FONT, 88)
    for words, y in ((top, 92), (bottom, height - 88)):
        draw.text((width / 2, y), words, cream, font, "mm", stroke_width=5, stroke_fill="#1c1618")
    draw.rectangle((0, 0, width - 1, height - 1), outline=cream, width=14)
    age = 0.85 + 0.06 * _noise((height, width), 20, 7) + 0.03 * _noise((height, width), 1, 8)
    return Image.fromarray((np.asarray(image) * age[..., None]).clip(0, 255).astype(np.uint8))


def luck_poster() -> Image.Image:
    return poster("TRY YOUR", "LUCK", "#1d5c4a", "#2c7a5c", ornaments.clover_leaves((0, 0), 1, 48))


def star_poster() -> Image.Image:
    return poster("WIN BIG", "TONIGHT", "#1c2c4c", "#31507a", [outlines.star((0, 0), 1, 0.42)])


def heart_poster() -> Image.Image:
    return poster(
        "ONE MORE",
        "GO",
        "#6a1620",
        "#96303a",
        [outlines.moved(outlines.heart(1.5, 64), (0, -0.85))],
    )
