"""The hall's repeating surfaces, and the finishes that wear them."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.hall.plan import DADO
from tools.art.kit import outlines
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect


def noise(shape: tuple[int, int], blur: float | tuple[float, float], seed: int) -> Pixels:
    """Seamless noise with a standard deviation of 1."""
    field = ndimage.gaussian_filter(
        np.random.default_rng(seed).normal(size=shape), blur, mode="wrap"
    )
    scaled: Pixels = field / field.std()
    return scaled


def _hall_bricks() -> Image.Image:
    """Twelve bricks across and twenty courses down, with their height in alpha."""
    shape, length, course = (800, 1440), 120, 40
    down, across = np.indices(shape) + 0.7 * np.stack([noise(shape, 3, 1), noise(shape, 3, 2)])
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
    pitting = noise(shape, 1.2, 4)
    wear = 1 + 0.06 * pitting + 0.08 * noise(shape, 7, 5)
    colour = clay[row, column] * face[..., None] + np.multiply((62, 54, 50), 1 - face[..., None])
    height = face * (random.uniform(0.6, 0.9, (20, 12))[row, column] + 0.03 * pitting)
    return Image.fromarray(
        np.dstack([colour * wear[..., None], height * 255]).clip(0, 255).astype(np.uint8)
    )


def _hall_carpet() -> Image.Image:
    """One repeat of overlapping fans."""
    size = 500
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
    pile = 1 + 0.13 * noise((size, size), 0.9, 6)
    return Image.fromarray((np.asarray(image) * pile[..., None]).clip(0, 255).astype(np.uint8))


def _grey(shade: Pixels, height: Pixels) -> Image.Image:
    layers = np.dstack([shade * 128] * 3 + [height * 255])
    return Image.fromarray(layers.clip(0, 255).astype(np.uint8))


def _grain(shape: tuple[int, int], seed: int) -> Pixels:
    """Upright wood grain, about 1."""
    figure = np.sin(5 * noise(shape, (150, 14), seed))
    grain: Pixels = 1 + 0.05 * figure + 0.07 * noise(shape, (26, 0.8), seed + 1)
    return grain


def _hall_boards() -> Image.Image:
    """Five upright boards."""
    shape, width = (600, 400), 80
    across = np.indices(shape)[1]
    face = ((np.minimum(across % width, -across % width) - 0.5) / 3).clip(0, 1)
    tone = np.array((1.0, 0.86, 1.08, 0.93, 1.12))[across // width]
    return _grey(_grain(shape, 11) * tone * (0.4 + 0.6 * face), face)


def _hall_timber() -> Image.Image:
    grain = _grain((600, 300), 13).T
    return _grey(grain, np.ones_like(grain))


def _hall_panels() -> Image.Image:
    """Two raised and fielded panels between stiles and rails."""
    shape, width = (540, 560), 280
    down, across = np.indices(shape)
    stile = np.minimum(across % width, -across % width) - 30
    rail = np.minimum(down - 72, 412 - down)
    inset = np.minimum(stile, rail)
    height = np.interp(inset, (0, 3, 7, 13, 17, 36, 38), (0.8, 1, 0.9, 0.1, 0.05, 0.5, 0.7))
    grain = np.where((rail < 0) & (stile > 0), _grain(shape[::-1], 15).T, _grain(shape, 17))
    crease = np.interp(inset, (-2, 0, 3, 8, 14, 24, 36, 40), (1, 0.7, 1.3, 1.1, 0.5, 0.9, 1.1, 1))
    return _grey(grain * crease, height)


def _hall_chequer() -> Image.Image:
    shape, side = (300, 300), 150
    down, across = np.indices(shape)
    inset = np.minimum(*(np.minimum(way % side, -way % side) for way in (down, across)))
    face = ((inset - 1) / 2).clip(0, 1)
    tone = np.where((down // side + across // side) % 2, 0.4, 1.55)
    wear = 1 + 0.05 * noise(shape, 9, 19) + 0.03 * noise(shape, 1, 20)
    return _grey((tone * face + 0.45 * (1 - face)) * wear, face)


_BRICKS = Picture(_hall_bricks, Rect(0, 0, 2.64, 1.5), relief=0.012)
_FANS = Picture(_hall_carpet, Rect(0, 0.62, 0.62, 0))
_BOARDS = Picture(_hall_boards, Rect(0, 0, 0.7, 1.4), relief=0.006)
_PANELS = Picture(_hall_panels, Rect(0, 0, 1.1, DADO), relief=0.02)
_GRAIN = Picture(_hall_timber, Rect(0, 0, 1.2, 0.5))
_CHEQUER = Picture(_hall_chequer, Rect(0, 0, 0.4, 0.4), relief=0.003)

BRICK = Finish("#6c4c42", 0.8, specular=0.1, stain=0.5, grain=(1.3, 1.3, 0.8), picture=_BRICKS)
CARPET = Finish("#50322c", 1, specular=0, stain=0.5, grain=(1.4, 1.4, 1.4), picture=_FANS)
PANELLING = Finish("#633c24", 0.7, specular=0.1, stain=0.35, grain=(3, 3, 2), picture=_PANELS)
BOARDING = replace(PANELLING, picture=_BOARDS)
OAK = replace(PANELLING, colour="#744828", picture=_GRAIN)
DEAL = replace(OAK, colour="#a07c50")
TILING = Finish("#86806c", 0.7, specular=0.1, stain=0.4, grain=(3, 3, 3), picture=_CHEQUER)
STONE = Finish("#77705f", 0.9, specular=0.1, stain=0.45)
GREEN_PAINT = Finish("#155a3e", 0.6, specular=0.15, stain=0.2, grain=(9, 9, 2))
BLACK_IRON = Finish("#3c3e44", 0.55, specular=0.25, stain=0.4)
TURNED_OAK = Finish("#6a3e22", 0.5, specular=0.2)
RED_PLUSH = Finish("#8c1626", 0.8, specular=0.1)
RED_PAINT = Finish("#a01c18", 0.5, specular=0.2, stain=0.3)
BRIGHT_BRASS = Finish("#d0a040", 0.45, metallic=1)
PIPE_COPPER = Finish("#9a6040", 0.45, metallic=1, stain=0.4)
