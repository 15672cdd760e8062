"""The flat, lit keys of the trick deck, and the boards under them."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import Texture, TransparencyAttrib

from cloverpit.cabinet.parts.button import Button
from cloverpit.cabinet.parts.plates import disc, plate, rounded
from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, brighten, set_shown, upright
from cloverpit.graphics.palette import INK, IVORY, MINT, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter

_RADIUS, _RING = 0.014, 0.009
_UNUSABLE = 0.42  # of its brightness


class Key(Button):
    """Labels are attached to `face`, whose origin is the middle of the key."""

    def __init__(self, parent: Node, rect: Rect, fill: Colour) -> None:
        super().__init__()
        self.rect = rect
        self.node = parent.attach_new_node("key")
        self.node.set_pos(rect.centre[0], 0, rect.centre[1])
        own = Rect.around(0, 0, rect.width, rect.height)
        ring = rounded(own.grown(_RING), _RADIUS + _RING, IVORY)
        self._ring = Quads(self.node, ring, disc()).node
        self._ring.hide()
        self.face = self.node.attach_new_node("face")
        plate(self.face, own, fill, radius=_RADIUS)

    def _wanted_light(self) -> float:
        return float(self.usable)

    def _draw(self) -> None:
        self.node.set_scale(1 + 0.05 * self.lift * self.light - 0.14 * self.depth)
        brighten(self.face, _UNUSABLE + (1 - _UNUSABLE) * self.light)
        self._ring.set_alpha_scale(self.lift)
        set_shown(self._ring, self.lift)


class Board:
    """The plate behind the keys. It is large, so it is blended only while it fades."""

    def __init__(self, parent: Node, rect: Rect, fill: Colour) -> None:
        paint = textures.from_array(np.tile(fill, (3, 3, 1)) * (0.84, 0.84, 0.84, 1))
        self._middle = Quads(parent, upright(rect.grown(0.002 - _RADIUS)), paint).node
        plate(parent, rect, fill, radius=_RADIUS, hollow=True)

    def set_solid(self, solid: bool) -> None:
        self._middle.set_shader(shaders.untinted() if solid else shaders.flat())
        blend = TransparencyAttrib
        self._middle.set_transparency(blend.M_none if solid else blend.M_alpha)


class GainStrip:
    """A green band across a key, which lights when its trick would raise the pay."""

    def __init__(self, key: Key, rect: Rect, typesetter: Typesetter) -> None:
        self._node = key.face.attach_new_node("gain")
        Quads(self._node, rounded(rect, 0.01, MINT, 0.8), disc())
        style = Style(Face.DISPLAY, 0.86 * rect.height, INK)
        self._label = Label(self._node, typesetter, "", style, Align.CENTRE, 0.92 * rect.width)
        self._label.node.set_z(rect.centre[1])
        self._node.hide()

    def write(self, text: str) -> None:
        """Empty text hides it."""
        set_shown(self._node, text)
        if text:
            self._label.write(text)


def print_arrows(
    key: Key, places: Sequence[tuple[float, float]], turn: float, colour: Colour, size: float
) -> None:
    """In one draw call. They point up, turned clockwise by `turn` degrees."""
    sine, cosine = np.sin(np.radians(turn)), np.cos(np.radians(turn))
    arrows = np.array([upright(Rect.around(0, 0, size, size), colour)] * len(places))
    turned = arrows[..., 0:3:2] @ [[cosine, -sine], [sine, cosine]]
    arrows[..., 0:3:2] = turned + np.array(places)[:, None]
    Quads(key.face, arrows, _arrow())


@cache
def _arrow() -> Texture:
    up, across = np.mgrid[-1:1:32j, -1:1:32j]
    return textures.mask(np.minimum(up + 0.62, 0.6 * (0.8 - up) - 0.62 * np.abs(across)) * 9)
