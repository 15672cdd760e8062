"""The lit keys on the stage: one under each reel to hold or nudge it, and Collect and Go on."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.cabinet.parts.button import Button
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.graphics.palette import Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Point
from cloverpit.scene.models import load_baked

_CAP_Y, _TRAVEL = -0.013, 0.006
_LATCHED = 0.35, 1.3, 1.6, 1  # turns a yellow key green
_WORDS_SHARE = 0.84  # of the key's width


class KeyLine(NamedTuple):
    z: float
    size: float
    colour: Colour


class Key(Button):
    def __init__(
        self, solids: Node, decals: Node, model: str, at: Point, lines: Sequence[KeyLine]
    ) -> None:
        super().__init__()
        self._at, self._lines = at, lines
        self._body = load_baked(f"props/fair/{model}")
        bounds = self._body.get_tight_bounds()
        assert bounds is not None
        self._width, _, self._height = bounds[1] - bounds[0]
        self._body.reparent_to(solids)
        self._words = decals.attach_new_node("key")
        self._labels: list[Label] = []
        self.written = ("",) * len(lines)
        self.is_shown, self.is_latched = True, False

    def typeset(self, typesetter: Typesetter) -> None:
        self._words.node().remove_all_children()
        self._labels, width = [], self._width * _WORDS_SHARE
        for (z, size, colour), text in zip(self._lines, self.written, strict=True):
            style = Style(Face.DISPLAY, size, colour)
            self._labels.append(Label(self._words, typesetter, text, style, Align.CENTRE, width))
            self._labels[-1].node.set_pos(0, _CAP_Y, z)

    def write(self, *texts: str) -> None:
        self.written = texts
        for label, text in zip(self._labels, texts, strict=True):
            label.write(text)

    def spot(self, camera: Camera) -> Rect:
        x, y, z = self._at
        return camera.pixels(Rect.around(x, z, self._width, self._height), y)

    def _extras(self) -> object:
        return self.is_shown, self.is_latched

    def _draw(self) -> None:
        x, y, z = self._at
        for node in (self._body, self._words):
            set_shown(node, self.is_shown)
            node.set_pos(x, y + _TRAVEL * self.depth, z)
            node.set_scale(1 + 0.04 * self.lift - 0.06 * self.depth)
        brighten(self._body, min(0.42 + 1.3 * self.light, 0.85 + 0.4 * self.light))
        if self.is_latched:
            self._body.set_color_scale(_LATCHED)
