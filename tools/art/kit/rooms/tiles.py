"""Turns a finish's `Picture` into the detail tile that the game repeats over the baked light."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image

from tools.art.files import TEXTURES
from tools.art.kit import darkroom
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.rooms.pieces import Piece
from tools.art.kit.space import Rect


def as_painted(paint: Callable[[], Image.Image], rect: Rect, glow: float = 0) -> Finish:
    """A matte finish that keeps the painting's own colours."""
    picture = Picture(paint, rect)
    return Finish(_hex(_painting(picture).mean((0, 1))), 0.8, 0, 0.1, glow=glow, picture=picture)


def path(picture: Picture) -> str:
    """Under textures/. The tile is named after the function that paints it."""
    return f"detail/{picture.paint.__name__.strip('_')}.jpg"


def write(picture: Picture) -> None:
    painting = _painting(picture)
    darkroom.save(painting / (2 * _mid_tone(painting)), TEXTURES / path(picture))


def uv(piece: Piece) -> Pixels:
    assert piece.finish.picture
    rect = piece.finish.picture.rect
    return (piece.flat - (rect.x0, rect.z0)) / (rect.width, rect.height)


@cache
def plain(finish: Finish) -> Finish:
    """The finish to bake: the colour that its tile multiplies, and no mirror.

    Metal that is baked for every eye at once would be black wherever it faces a dark wall.
    """
    finish = replace(finish, metallic=min(finish.metallic, 0.45), chips=None, ripple=0, grime=0)
    if not finish.picture:
        return finish
    painting = _painting(finish.picture)
    mean = np.frombuffer(bytes.fromhex(finish.colour[1:]), np.uint8) / 255
    colour = mean * _mid_tone(painting) / painting.mean((0, 1))
    return replace(finish, colour=_hex(colour), picture=None)


def _hex(colour: Pixels) -> str:
    return "#" + bytes((colour.clip(0, 1) * 255).round().astype(np.uint8)).hex()


def _mid_tone(painting: Pixels) -> Pixels:
    """The colour that mid grey stands for. A tile can at most double it."""
    tone: Pixels = np.maximum(painting.mean((0, 1)), np.quantile(painting, 0.998, (0, 1)) / 2)
    return tone


@cache
def _painting(picture: Picture) -> Pixels:
    """sRGB, with the relief in its alpha painted in as if lit from above and a little left."""
    image = picture.paint().convert("RGBA")
    pixels = np.asarray(image) / 255
    height = pixels[..., 3] * picture.relief * image.width / abs(picture.rect.width)
    down, across = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (0, 1))
    shade = 1 + 0.4 * np.tanh(0.8 * down + 0.3 * across)
    painting: Pixels = pixels[..., :3] * shade[..., None]
    return painting.clip(0, 1)
