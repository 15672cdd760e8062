"""The floors' walls and grounds: grey tiles that repeat, which each floor colours."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect

_SIDE = 360


def _noise(blur: float | tuple[float, float], seed: int) -> Pixels:
    """Seamless, with a standard deviation of 1."""
    white = np.random.default_rng(seed).normal(size=(_SIDE, _SIDE))
    field: Pixels = ndimage.gaussian_filter(white, blur, mode="wrap")
    scaled: Pixels = field / field.std()
    return scaled


def _image(shade: Pixels, height: Pixels | float = 0.0) -> Image.Image:
    bands = np.dstack([shade * 128] * 3 + [np.broadcast_to(height, shade.shape) * 255])
    return Image.fromarray(bands.clip(0, 255).astype(np.uint8))


def _courses(
    columns: int, rows: int, stagger: float, ragged: float
) -> tuple[NDArray[np.int_], NDArray[np.int_], Pixels]:
    """At each pixel, its stone's row and column, and how far it is from the joints."""
    length, course = _SIDE / columns, _SIDE / rows
    down, across = np.indices((_SIDE, _SIDE)) + ragged * np.stack([_noise(4, 1), _noise(4, 2)])
    row = (down // course).astype(int) % rows
    across += row % 2 * stagger * length
    inset = np.min([down % course, -down % course, across % length, -across % length], axis=0)
    return row, (across // length).astype(int) % columns, inset


def _masonry(columns: int, rows: int, ragged: float) -> Image.Image:
    row, column, inset = _courses(columns, rows, 0.5, ragged)
    face = ((inset - 0.6) / 2.2).clip(0, 1)
    own = np.random.default_rng(rows).uniform(0.76, 1.2, (rows, columns))[row, column]
    wear = 1 + 0.035 * _noise(1.2, 3) + 0.055 * _noise(6, 4)
    return _image((own * face + 0.4 * (1 - face)) * wear, (inset / 4).clip(0, 1))


def _old_brick() -> Image.Image:
    return _masonry(6, 14, 0.5)


def _ashlar() -> Image.Image:
    return _masonry(4, 8, 0.8)


def _flagstones() -> Image.Image:
    return _masonry(4, 4, 1.2)


def _chequers() -> Image.Image:
    row, column, inset = _courses(4, 4, 0, 0)
    veins = 1 - 0.2 * np.exp(-((_noise(12, 5) / 0.12) ** 2))
    return _image(np.where((row + column) % 2, 0.5, 1.45) * veins * (0.4 + inset / 2).clip(0, 1))


def _tread_plate() -> Image.Image:
    row, column, _ = _courses(12, 12, 0, 0)
    down, across = np.indices((_SIDE, _SIDE)) % 30 - 14.5
    across *= np.where((row + column) % 2, 1, -1)
    lug = (4 - 4 * np.hypot((down + across) / 21, (down - across) / 5.5)).clip(0, 1)
    seam = (_courses(1, 1, 0, 0)[2] / 2).clip(0.3, 1)
    return _image((0.92 + 0.35 * lug + 0.06 * _noise(9, 6)) * seam, lug)


def _timber() -> Image.Image:
    return _image(1 + 0.1 * _noise((45, 1.6), 12) + 0.08 * _noise((60, 7), 13))


def _weathered_stone() -> Image.Image:
    pits = (_noise(2, 14) - 1.7).clip(0, 1)
    return _image(1 + 0.04 * _noise(1.5, 15) + 0.07 * _noise(8, 16) - 0.3 * pits, 1 - pits)


def _coin_edges() -> Image.Image:
    row, _, _ = _courses(1, 12, 0, 0)
    groove = np.indices((_SIDE, _SIDE))[0] % 30 < 6
    return _image(np.where(groove, 0.45, np.random.default_rng(1).uniform(0.95, 1.25, 12)[row]))


def _turf() -> Image.Image:
    return _image(1 + 0.07 * _noise(1.5, 7) + 0.07 * _noise(7, 8))


def _ripples() -> Image.Image:
    crests = sum(np.exp(-((_noise(blur, blur) / 0.2) ** 2)) for blur in (11, 17))
    return _image(0.8 + 0.5 * crests + 0.08 * _noise(20, 9))


def _falling_water() -> Image.Image:
    return _image(1 + 0.2 * _noise((50, 3), 10) + 0.4 * (_noise((14, 1.5), 11) - 1).clip(0, 2))


def _tiled(
    paint: Callable[[], Image.Image], metres: float, relief: float = 0, glow: float = 0
) -> Callable[[str], Finish]:
    picture = Picture(paint, Rect(0, 0, metres, metres), relief=relief)
    return lambda colour: Finish(
        colour, 0.8, specular=0.2, glow=glow, stain=0.45, grain=(1.3, 1.3, 0.8), picture=picture
    )


brick = _tiled(_old_brick, 1.9, 0.02)
ashlar = _tiled(_ashlar, 2.8, 0.04)
flags = _tiled(_flagstones, 2.8, 0.01)
chequers = _tiled(_chequers, 2.4)
tread = _tiled(_tread_plate, 1.15, 0.006)
wood = _tiled(_timber, 1.3)
stone = _tiled(_weathered_stone, 1.6, 0.008)
coins = _tiled(_coin_edges, 0.7, glow=0.05)
grass = _tiled(_turf, 3.0)
water = _tiled(_ripples, 3.0, glow=0.2)
waterfall = _tiled(_falling_water, 1.4, glow=0.45)
