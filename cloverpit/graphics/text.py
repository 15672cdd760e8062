"""Text, rasterised for the size at which it is shown."""

import math
import unicodedata
from enum import Enum
from functools import partial
from typing import NamedTuple

from panda3d.core import BoundingBox, TextNode

from cloverpit.graphics.fonts import LINE_HEIGHT, MIN_PIXELS, Face, advance, font_at, with_fallbacks
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import Colour
from cloverpit.text.line_breaks import wrapped

_SIZES_PER_OCTAVE = 8
_OVERHANG = 0.3  # ems by which an accent or a tail may leave its line
NARROWEST = 0.8  # the share of their width that letters are squeezed to, before they shrink


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour

    def tinted(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


class Align(Enum):
    LEFT = TextNode.A_left
    CENTRE = TextNode.A_center
    RIGHT = TextNode.A_right


def unmarked(text: str, keep: str = "") -> str:
    """Panda3D reads some control characters as markup, and a player's text must stay text."""
    if text.isprintable():
        return text
    return "".join(
        "?" if char not in keep and unicodedata.category(char).startswith("C") else char
        for char in text
    )


class Typesetter:
    """Fonts for one density: the window pixels in a unit of the space that the text is in."""

    def __init__(self, density: float) -> None:
        self._density = density
        self._used: set[tuple[Face, int]] = set()

    def pixels(self, style: Style) -> int:
        """The size at which to rasterise it."""
        shown = style.size * self._density
        # Small text is drawn at twice its size and halved, which is as sharp at any position.
        wanted = max(MIN_PIXELS, min(256, shown * (2 if shown < 40 else 1.25)))
        pixels = round(2 ** (round(math.log2(wanted) * _SIZES_PER_OCTAVE) / _SIZES_PER_OCTAVE))
        self._used.add((style.face, pixels))
        return pixels

    def prepare(self, characters: str) -> None:
        """Rasterise these now, in each font used so far."""
        text = TextNode("unseen")
        for face, pixels in self._used:
            text.set_font(font_at(face.path(), pixels))
            text.set_wtext(with_fallbacks(characters, face, pixels))
            text.get_width()


class Label:
    """Its origin is halfway up the capitals of the first line.

    Text wider than `width` wraps when `wrap` is set, and is squeezed to fit otherwise.
    """

    def __init__(
        self,
        parent: Node,
        typesetter: Typesetter,
        text: str,
        style: Style,
        align: Align = Align.LEFT,
        width: float | None = None,
        wrap: bool = False,
    ) -> None:
        self._style = style
        self._pixels = typesetter.pixels(style)
        self._max_width = width
        self._wraps = wrap
        self._written: str | None = None
        self._text = TextNode("label")
        self._text.set_font(font_at(style.face.path(), self._pixels))
        self._text.set_text_color(style.colour)
        self._text.set_align(align.value)
        if wrap and width:
            self._text.set_wordwrap(width / style.size)
        self.node: Node = parent.attach_new_node("label")
        self._glyphs = self.node.attach_new_node(self._text)
        self.width = 0.0
        self.write(text)

    def write(self, text: str) -> None:
        if text == self._written:
            return
        self._written = text
        face, size, _ = self._style
        text = unmarked(text, keep="\n" * self._wraps)
        if self._wraps and self._max_width:
            text = wrapped(text, self._max_width / size, partial(advance, face, self._pixels))
        self._text.set_wtext(with_fallbacks(text, face, self._pixels))
        across, ems = size, self._text.get_width()
        self._fit_bounds()
        if self._max_width and ems * size > self._max_width:
            across = self._max_width / ems
            size = min(size, across / NARROWEST)
        self.width = ems * across
        self._glyphs.set_scale(across, size, size)
        self._glyphs.set_z(-size * face.capital_height / 2)

    def _fit_bounds(self) -> None:
        """Panda3D's own are a sphere, which would have `low` draw far more than the line again."""
        text = self._text
        low = text.get_left() - _OVERHANG, 0, text.get_bottom() - _OVERHANG
        high = text.get_right() + _OVERHANG, 0, text.get_top() + _OVERHANG
        text.set_bounds(BoundingBox(low, high))

    @property
    def height(self) -> float:
        return max(1, self._text.get_num_rows()) * LINE_HEIGHT * self._style.size
