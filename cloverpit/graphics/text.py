"""Text, rasterised for the size at which it is shown."""

import math
import unicodedata
from enum import Enum
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from panda3d.core import BoundingBox, DynamicTextFont, Filename, SamplerState, TextNode

from cloverpit.errors import RunError
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import Colour
from cloverpit.paths import asset_root

LINE_HEIGHT = 1.25
_SIZES_PER_OCTAVE = 8
_MIN_SIZE = 8  # pixels
_OVERHANG = 0.3  # ems by which an accent or a tail may leave its line
_NOT_A_CHARACTER = 0xFFFF


class Face(Enum):
    DISPLAY = ("font_fjallaone", "FjallaOne-Regular.ttf", 0.83)
    TEXT = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf", 0.66)

    def __init__(self, package: str, file: str, capital_height: float) -> None:
        self.package = package
        self.file = file
        self.capital_height = capital_height

    def path(self) -> Path:
        bundled = asset_root() / "fonts" / self.file
        if bundled.is_file():
            return bundled
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise RunError(f"The font package {self.package} is missing. Install the game again.")
        return Path(spec.origin).parent / "files" / self.file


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


@cache
def _font(face: Face, pixels: int) -> DynamicTextFont:
    """Panda3D keeps the pages of a dropped font, so every window size shares a few sizes."""
    font = DynamicTextFont(Filename.from_os_specific(str(face.path())))
    font.set_pixels_per_unit(pixels)
    font.set_page_size(*[512 if pixels < 128 else 1024] * 2)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    font.set_line_height(LINE_HEIGHT)
    return font


def can_draw(text: str, face: Face = Face.TEXT) -> bool:
    return text.isascii() or all(char.isascii() or _has_glyph(face, char) for char in text)


@cache
def _has_glyph(face: Face, character: str) -> bool:
    """A font gives the same box for all that it lacks."""
    font = _font(face, _MIN_SIZE)
    return font.get_glyph(ord(character)) != font.get_glyph(_NOT_A_CHARACTER)


class Typesetter:
    """Fonts for one density: the window pixels in a unit of the space that the text is in."""

    def __init__(self, density: float) -> None:
        self._density = density
        self._fonts: dict[tuple[Face, int], DynamicTextFont] = {}

    def font(self, style: Style) -> DynamicTextFont:
        shown = style.size * self._density
        # Small text is drawn at twice its size and halved, which is as sharp at any position.
        wanted = max(_MIN_SIZE, min(256, shown * (2 if shown < 40 else 1.25)))
        pixels = round(2 ** (round(math.log2(wanted) * _SIZES_PER_OCTAVE) / _SIZES_PER_OCTAVE))
        return self._fonts.setdefault((style.face, pixels), _font(style.face, pixels))

    def prepare(self, characters: str) -> None:
        """Rasterise these now, in each font used so far."""
        for font in self._fonts.values():
            for character in characters:
                font.get_glyph(ord(character))


class Label:
    """Its origin is halfway up the capitals of the first line.

    Text wider than `width` wraps when `wrap` is set, and shrinks to fit otherwise. Text that the
    display face cannot draw, such as a seed in Cyrillic, is set in the text face.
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
        self._face = style.face
        self._typesetter = typesetter
        self._max_width = width
        self._wraps = wrap
        self._written: str | None = None
        self._text = TextNode("label")
        self._text.set_font(typesetter.font(style))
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
        face = self._style.face if can_draw(text, self._style.face) else Face.TEXT
        if face is not self._face:
            self._face = face
            self._text.set_font(self._typesetter.font(self._style._replace(face=face)))
        self._text.set_wtext(unmarked(text, keep="\n" * self._wraps))
        size, ems = self._style.size, self._text.get_width()
        self._fit_bounds()
        if self._max_width and ems * size > self._max_width:
            size = self._max_width / ems
        self.width = ems * size
        self._glyphs.set_scale(size)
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
