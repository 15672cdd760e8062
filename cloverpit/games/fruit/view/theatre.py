"""The stage: a field for the minigames, curtains in front of it, and a showcard for results."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.palette import Colour
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, ease

CURTAIN_SECONDS = 0.45
_CARD = (-0.4, -0.34, 0.4, 0.4)  # its picture, about the middle of the stage
_LINE_WIDTH = 0.52


class Line(NamedTuple):
    z: float
    size: float
    colour: Colour


class Theatre:
    def __init__(
        self, parent: Node, stage: Panel, lines: Sequence[Line], accessibility: Accessibility
    ) -> None:
        self.closed = self.card_down = False
        self._accessibility = accessibility
        self._lines = lines
        self._height = stage.rect.height
        self._curtain = self._card_drop = 0.0  # how far each has come, from 0 to 1
        x, z = stage.rect.width / 2, stage.rect.height / 2
        root = parent.attach_new_node("theatre")
        root.set_pos(stage.centre)
        root.set_scissor((-x, 0, -z), (x, 0, z))
        self.field = root.attach_new_node("field")
        self.cloth, self.board = (
            textures.read(f"fruit/{its}.png") for its in ("curtain", "showcard")
        )
        self._halves = [
            Quads(root, upright((0, -z, way * x, z)), self.cloth).node for way in (1, -1)
        ]
        for half, way in zip(self._halves, (-1, 1), strict=True):
            half.set_x(way * x)
        self._card = root.attach_new_node("showcard")
        Quads(self._card, upright(_CARD), self.board)
        self._words = self._card.attach_new_node("words")
        self._written = [""] * len(lines)
        self._labels: list[Label] = []
        self.arrive()

    def typeset(self, typesetter: Typesetter) -> None:
        self._words.node().remove_all_children()
        self._labels = []
        for (z, size, colour), text in zip(self._lines, self._written, strict=True):
            style = Style(Face.DISPLAY, size, colour)
            self._labels.append(
                Label(self._words, typesetter, text, style, Align.CENTRE, _LINE_WIDTH)
            )
            self._labels[-1].node.set_z(z)

    def write(self, *texts: str) -> None:
        """The card's lines, from the top. Those left out are blank."""
        self._written = [*texts, *[""] * (len(self._lines) - len(texts))]
        for label, text in zip(self._labels, self._written, strict=False):
            label.write(text)

    def arrive(self) -> None:
        self._move(1)

    def update(self, dt: float) -> None:
        if (self._curtain, self._card_drop) != (self.closed, self.card_down):
            self._move(dt / CURTAIN_SECONDS)

    def _move(self, step: float) -> None:
        self._curtain = min(1.0, max(0.0, self._curtain + (step if self.closed else -step)))
        self._card_drop = min(1.0, max(0.0, self._card_drop + (step if self.card_down else -step)))
        fades = self._accessibility.reduced_motion
        drawn, lowered = ease(self._curtain), ease(self._card_drop)
        for half in self._halves:
            half.set_sx(1 if fades else max(drawn, 0.001))
            half.set_alpha_scale(drawn if fades else 1)
            set_shown(half, drawn)
        self._card.set_z(0 if fades else self._height * (1 - lowered))
        self._card.set_alpha_scale(lowered if fades else 1)
        set_shown(self._card, lowered)
