"""Repaints one band of hues in a picture, and leaves its light and shade as they are."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from cloverpit.graphics.mesh import Floats
from cloverpit.graphics.rect import Rect

_STEPS = 32  # of each channel, in the table of changes
_FEATHER = 14  # degrees over which the band fades out
_BATCH = 1 << 16  # pixels at a time, as a whole picture would take 70 MB to work on
_GREY = 0.18  # a colour less saturated than this is not paint


class Repaint(NamedTuple):
    """Hues are in degrees."""

    old_hue: float
    spread: float
    new_hue: float
    saturation: float = 1.0
    brightness: float = 1.0
    spared: tuple[Rect, ...] = ()  # ovals that keep their colours, in texture coordinates


def repainted(rgb: Floats, repaint: Repaint) -> Floats:
    """`rgb` is shaped (..., 3), from 0 to 1."""
    value, chroma = rgb.max(-1), np.ptp(rgb, axis=-1)
    red, green, blue = np.moveaxis(rgb, -1, 0)
    hue = np.degrees(np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue))
    saturation = chroma / np.maximum(value, 1e-6)
    away = (hue - repaint.old_hue + 180) % 360 - 180
    share = np.clip((repaint.spread + _FEATHER - np.abs(away)) / _FEATHER, 0, 1)
    share *= np.clip(saturation / _GREY - 0.5, 0, 1)

    # A narrow band keeps only some of its variety, so that one paint stays one paint.
    sixths = (repaint.new_hue + away * max(0.4, repaint.spread / 180))[..., None] / 60
    turn = (sixths + np.array([5, 3, 1])) % 6
    ramps = np.clip(np.minimum(turn, 4 - turn), 0, 1)
    depth = np.clip(saturation * repaint.saturation, 0, 1)[..., None]
    painted = np.clip(value * repaint.brightness, 0, 1)[..., None] * (1 - depth * ramps)
    mixed: Floats = rgb + (painted - rgb) * share[..., None]
    return mixed


@lru_cache(maxsize=8)
def _changes(repaint: Repaint) -> NDArray[np.int16]:
    """A table of BGR differences. A table of colours this coarse would leave bands."""
    levels = (np.arange(_STEPS, dtype=np.float32) + 0.5) / _STEPS
    bgr = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), -1).reshape(-1, 3)
    rgb = bgr[:, ::-1]
    return np.asarray(np.rint((repainted(rgb, repaint) - rgb)[:, ::-1] * 255), np.int16)


def repaint_texture(texture: Texture, repaint: Repaint) -> None:
    """In place. It must have three or four channels of a byte each."""
    channels = texture.get_num_components()
    image = np.frombuffer(texture.modify_ram_image(), np.uint8).reshape(-1, channels)  # type: ignore[call-overload]
    spared = [_texels_in(oval, texture) for oval in repaint.spared]
    originals = [image[texels] for texels in spared]
    for start in range(0, len(image), _BATCH):
        pixels = image[start : start + _BATCH, :3]
        blue, green, red = (pixels[:, at].astype(np.uint16) * _STEPS >> 8 for at in range(3))
        changes = _changes(repaint).take((blue * _STEPS + green) * _STEPS + red, axis=0)
        pixels[:] = np.clip(pixels + changes, 0, 255)
    for texels, original in zip(spared, originals, strict=True):
        image[texels] = original


def _texels_in(oval: Rect, texture: Texture) -> NDArray[np.intp]:
    width, height = texture.get_x_size(), texture.get_y_size()
    across = ((np.arange(width) + 0.5) / width - oval.centre[0]) / oval.width
    up = ((np.arange(height) + 0.5) / height - oval.centre[1]) / oval.height
    return np.flatnonzero(across**2 < 0.25 - up[:, None] ** 2)
