"""Rounded plates, and the tags that put a few words on one so that they read over anything."""

from functools import cache, lru_cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Floats, Node, Quads, nine_slices
from cloverpit.graphics.palette import BLACK, BRASS, INK, WHITE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter

_RIM, _SOFT_EDGE = 0.004, 0.0016
_OUTLINE = 0.003
_SHADE = 0.68  # of a plate's colours, at its foot
_MIDDLE = 4  # of nine slices
_TAG_HEIGHT, _TAG_MARGIN = 1.4, 0.35  # in sizes of its text


def rounded(rect: Rect, radius: float, colour: Colour, shade: float = 1) -> Floats:
    """Quads for `disc`. The colour darkens to `shade` at the foot."""
    vertices = nine_slices(rect, min(radius, rect.width / 2, rect.height / 2), colour)
    vertices[..., 5:8] *= shade + (1 - shade) * (vertices[..., 2:3] - rect.y0) / rect.height
    return vertices


def plate(
    parent: Node,
    rect: Rect,
    fill: Colour,
    rim: Colour = BRASS,
    radius: float = 0.014,
    hollow: bool = False,
) -> Node:
    """With a dark outline and a metal rim. It is one layer, as blending is slow in software."""
    quads = _outlined(rect, radius)
    quads = np.delete(quads, _MIDDLE, axis=0) if hollow else quads
    return Quads(parent, quads, _ringed_disc(fill, rim, radius)).node


def _outlined(rect: Rect, radius: float) -> Floats:
    return rounded(rect.grown(_OUTLINE), radius + _OUTLINE, WHITE, _SHADE)


class Tag:
    """A round-ended plate about its own origin, as wide as its words."""

    def __init__(self, parent: Node, typesetter: Typesetter, size: float) -> None:
        self.node = parent.attach_new_node("tag")
        self._written: object = None
        self._radius = _TAG_HEIGHT * size / 2
        self._plate = Quads(self.node, _round_plate(self._radius), disc())
        style = Style(Face.DISPLAY, size, WHITE)
        self._label = Label(self.node, typesetter, "", style, Align.CENTRE)

    def write(
        self, text: str, colour: Colour, fill: Colour = INK, rim: Colour | None = None
    ) -> Node:
        """Returns its node. The rim is the words' colour unless it is given."""
        if (text, colour, fill, rim) == self._written:
            return self.node
        self._written = text, colour, fill, rim
        self._label.write(text)
        self._label.node.set_color_scale(colour)
        stretch = self._label.width / 2 + (2 * _TAG_MARGIN / _TAG_HEIGHT - 1) * self._radius
        vertices = self._plate.vertices
        vertices[:] = _round_plate(self._radius)
        vertices[..., 0] += _sides() * max(0.0, stretch)
        self._plate.upload()
        self._plate.node.set_texture(_ringed_disc(fill, rim or colour, self._radius))
        return self.node


@cache
def disc() -> Texture:
    up, across = np.mgrid[-1:1:48j, -1:1:48j]
    return textures.mask((1.02 - np.hypot(up, across)) * 10)


@cache
def _ringed_disc(fill: Colour, rim: Colour, radius: float) -> Texture:
    side = 36j if radius < 0.02 else 60j
    softness = max(_SOFT_EDGE, radius / 16)  # a large one is seen from further away
    up, across = np.mgrid[-1:1:side, -1:1:side]
    outward = np.hypot(up, across)[..., None] * (radius + _OUTLINE)
    picture = np.zeros(4)
    for reach, (*colour, alpha) in (
        (radius + _OUTLINE, faded(BLACK, 0.8)),
        (radius, rim),
        (radius - max(_RIM, radius / 9), fill),
    ):
        cover = alpha * np.clip((reach - outward) / softness + 0.5, 0, 1)
        picture = picture + (np.array([*colour, 1]) - picture) * cover
    return textures.from_array(picture)


@lru_cache(maxsize=16)
def _round_plate(radius: float) -> Floats:
    return _outlined(Rect(-radius, -radius, radius, radius), radius)


@cache
def _sides() -> Floats:
    """For each corner of a plate's quads: -1 if it is in the left half, and 1 in the right."""
    return np.sign(nine_slices((-1, -1, 1, 1), 0.5, WHITE)[..., 0])
