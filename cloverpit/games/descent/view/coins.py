"""Coins that fly from one part of the cabinet to another."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.cabinet.parts.floaters import Floaters
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import sprite
from cloverpit.scene.layout import Point


def send_coin(floaters: Floaters, start: Point, end: Point) -> None:
    floaters.send(sprite(floaters.node, _coin(), start, 0.075), start, end, 0.4)


@cache
def _coin() -> Texture:
    up, across = np.mgrid[-1:1:48j, -1:1:48j]
    outward = np.hypot(up, across)
    shade = 0.85 + 0.2 * up - 0.35 * np.exp(-(((outward - 0.62) / 0.07) ** 2))
    shade *= np.clip((0.95 - outward) * 7, 0.3, 1)
    return textures.from_array(
        np.dstack([1.1 * shade, 0.82 * shade, 0.22 * shade, (0.98 - outward) * 12])
    )
