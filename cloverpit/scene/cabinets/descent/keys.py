"""Rounded plates, and the lit keys and tags that are made of them."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import (
    Floats,
    Node,
    Quads,
    brighten,
    nine_slices,
    set_shown,
)
from cloverpit.graphics.palette import BLACK, BRASS, INK, IVORY, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.scene.motion import approach

_RIM = 0.004


def _rounded(rect: Rect, radius: float, colour: Colour, shade: float = 1) -> Floats:
    vertices = nine_slices(rect, min(radius, rect.width / 2, rect.height / 2), colour)
    vertices[..., 5:8] *= shade + (1 - shade) * (vertices[..., 2:3] - rect.y0) / rect.height
    return vertices


def plate(
    parent: Node, rect: Rect, fill: Colour, rim: Colour = BRASS, radius: float = 0.014
) -> Node:
    """With a dark outline and a metal rim, in one draw call."""
    layers = (
        _rounded(rect.grown(0.003).moved(0, -0.002), radius + 0.003, faded(BLACK, 0.8)),
        _rounded(rect, radius, rim, 0.6),
        _rounded(rect.grown(-_RIM), radius - _RIM, fill, 0.7),
    )
    return Quads(parent, np.concatenate(layers), _disc()).node


def tag(parent: Node, typesetter: Typesetter, text: str, colour: Colour, size: float) -> Node:
    """A figure on a dark pill, about its own origin."""
    node = parent.attach_new_node("tag")
    label = Label(node, typesetter, text, Style(Face.DISPLAY, size, colour), Align.CENTRE)
    rect = Rect.around(0, 0, label.width + 0.7 * size, 1.4 * size)
    plate(node, rect, INK, colour, radius=size)
    label.node.reparent_to(node)
    return node


class Key:
    """Its print hangs on `face`, about the key's middle."""

    def __init__(self, parent: Node, rect: Rect, fill: Colour, radius: float = 0.014) -> None:
        self.rect = rect
        self.usable = True
        self.focused = False
        self.node = parent.attach_new_node("key")
        self.node.set_pos(rect.centre[0], 0, rect.centre[1])
        own = Rect.around(0, 0, rect.width, rect.height)
        ring = _rounded(own.grown(0.009), radius + 0.009, IVORY)
        self._ring = Quads(self.node, ring, _disc()).node
        self._ring.hide()
        self.face = self.node.attach_new_node("face")
        plate(self.face, own, fill, radius=radius)
        self._lift = 0.0
        self._drawn: tuple[bool, float] | None = None

    def update(self, dt: float) -> None:
        self._lift = approach(self._lift, self.focused, 20, dt)
        if (self.usable, self._lift) == self._drawn:
            return
        self._drawn = self.usable, self._lift
        self.node.set_scale(1 + 0.07 * self._lift * self.usable)
        brighten(self.face, 1.0 if self.usable else 0.42)
        self._ring.set_alpha_scale(self._lift)
        set_shown(self._ring, self._lift)


@cache
def _disc() -> Texture:
    up, across = np.mgrid[-1:1:32j, -1:1:32j]
    return textures.mask((1.04 - np.hypot(up, across)) * 7)


@cache
def arrow() -> Texture:
    """It points up."""
    up, across = np.mgrid[-1:1:32j, -1:1:32j]
    return textures.mask(np.minimum(up + 0.62, 0.6 * (0.8 - up) - 0.62 * np.abs(across)) * 9)


@cache
def coin() -> Texture:
    up, across = np.mgrid[-1:1:48j, -1:1:48j]
    outward = np.hypot(up, across)
    shade = 0.85 + 0.2 * up - 0.35 * np.exp(-(((outward - 0.62) / 0.07) ** 2))
    shade *= np.clip((0.95 - outward) * 7, 0.3, 1)
    return textures.from_array(
        np.dstack([1.1 * shade, 0.82 * shade, 0.22 * shade, (0.98 - outward) * 12])
    )
