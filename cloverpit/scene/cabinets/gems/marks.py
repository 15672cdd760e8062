"""What is drawn over the board: outlines round matches and lines, and scores that float up."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, nine_slices
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.scene.cabinets.gems.jewels import NIGHT
from cloverpit.scene.motion import Comfort

_CORNER = 0.04
_TAG_SIZE = 0.072
_TAGS = 5


class Outline:
    """A neon tube round a rectangle."""

    def __init__(self, parent: Node) -> None:
        self._quads = Quads(parent, nine_slices(Rect(0, 0, 1, 1), _CORNER, WHITE), _tube())
        self._shown: tuple[Rect, Colour] | None = None
        self.hide()

    def show(self, rect: Rect, colour: Colour) -> None:
        if (rect, colour) != self._shown:
            self._shown = rect, colour
            self._quads.vertices[:] = nine_slices(rect.grown(0.014), _CORNER, colour)
            self._quads.vertices[4, :, :3] = 0  # the middle is clear, and need not be filled
            self._quads.upload()
        self._quads.node.show()

    def hide(self) -> None:
        self._quads.node.hide()


class Pill:
    """Words on a dark, round-ended plaque, which can be read over anything."""

    def __init__(self, parent: Node, typesetter: Typesetter, size: float) -> None:
        self.node = parent.attach_new_node("pill")
        self._radius = 0.66 * size
        self._plaque = Quads(self.node, nine_slices(Rect(0, 0, 0, 0), 0, NIGHT), _disc())
        self._label = Label(
            self.node, typesetter, "", Style(Face.DISPLAY, size, WHITE), Align.CENTRE
        )
        self.node.hide()

    def write(self, text: str, colour: Colour, fill: Colour = NIGHT) -> None:
        self._label.write(text)
        self._label.node.set_color_scale(colour)
        height = 2 * self._radius
        rect = Rect.around(0, 0, max(self._label.width + 0.6 * height, height), height)
        self._plaque.vertices[:] = nine_slices(rect, self._radius, fill)
        self._plaque.upload()
        self.node.show()


@dataclass
class _Tag:
    pill: Pill
    age: float = math.inf
    seconds: float = 1.0
    start: float = 0.0  # its height
    size: float = 1.0


class FloatingTags:
    """A few tags, used in turn, so that a long cascade makes no new nodes."""

    def __init__(self, parent: Node, comfort: Comfort) -> None:
        self._root = parent.attach_new_node("tags")
        self._comfort = comfort
        self._tags: list[_Tag] = []

    def typeset(self, typesetter: Typesetter) -> None:
        self._root.node().remove_all_children()
        self._tags = [_Tag(Pill(self._root, typesetter, _TAG_SIZE)) for _ in range(_TAGS)]

    def add(
        self,
        text: str,
        at: tuple[float, float],
        colour: Colour,
        size: float = 1,
        seconds: float = 1,
    ) -> None:
        tag = self._tags.pop(0)
        self._tags.append(tag)
        tag.pill.write(text, colour)
        tag.age, tag.seconds, tag.start, tag.size = 0, seconds, at[1], size
        tag.pill.node.set_x(at[0])
        tag.pill.node.reparent_to(self._root)  # over the older ones

    def clear(self) -> None:
        for tag in self._tags:
            tag.age = math.inf
            tag.pill.node.hide()

    def update(self, dt: float) -> None:
        still = self._comfort.reduced_motion
        for tag in self._tags:
            if tag.age < tag.seconds:
                tag.age += dt
                share = min(1.0, tag.age / tag.seconds)
                tag.pill.node.set_z(tag.start + (0 if still else 0.11 * share**0.7))
                tag.pill.node.set_scale(tag.size * (1 if still else min(1, 0.5 + 6 * tag.age)))
                tag.pill.node.set_alpha_scale(min(1.0, 4 * (1 - share)))
                if share == 1:
                    tag.pill.node.hide()


def _outward() -> np.ndarray:
    return np.asarray(np.hypot(*np.mgrid[-1:1:48j, -1:1:48j]))


@cache
def _disc() -> Texture:
    return textures.mask((0.98 - _outward()) * 14)


@cache
def _tube() -> Texture:
    off_line = np.abs(_outward() - 0.65)
    glow = 0.55 * np.clip(1 - off_line / 0.35, 0, 1)
    return textures.mask(np.maximum(glow, (0.15 - off_line) * 14))
