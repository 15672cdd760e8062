"""The minigame stage: a place for the field, curtains in front of it, and a card for results."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, show_over_all, upright
from cloverpit.graphics.palette import Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, ease
from cloverpit.tween import Tween

CURTAIN_SECONDS = 0.45
_CARD = (-0.4, -0.34, 0.4, 0.4)  # the result card, from the middle of the stage
_LINE_WIDTH = 0.52


class CardLine(NamedTuple):
    z: float
    size: float
    colour: Colour


class Slide:
    """A movement into view or out of it, which can reverse part of the way."""

    def __init__(self) -> None:
        self.in_view = False  # where it is going
        self.tween = Tween(CURTAIN_SECONDS)

    @property
    def position(self) -> float:
        """From 0, out of view, to 1."""
        return self.tween.progress if self.in_view else 1 - self.tween.progress

    def move(self, *, in_view: bool) -> None:
        if in_view != self.in_view:
            self.in_view, self.tween.elapsed = in_view, self.tween.left


class MinigameStage:
    def __init__(
        self, parent: Node, stage: Panel, lines: Sequence[CardLine], accessibility: Accessibility
    ) -> None:
        self.curtains, self.card = Slide(), Slide()
        self._accessibility = accessibility
        self._lines = lines
        self._height = stage.rect.height
        x, z = stage.rect.width / 2, stage.rect.height / 2
        root = parent.attach_new_node("minigame_stage")
        root.set_pos(stage.centre)
        root.set_scissor((-x, 0, -z), (x, 0, -z), (x, 0, z), (-x, 0, z))
        show_over_all(root)  # or the fruit would show through what is painted after it
        self.field = root.attach_new_node("field")
        curtain, card = textures.read("fruit/curtain.png"), textures.read("fruit/showcard.png")
        self._halves = [Quads(root, upright((0, -z, way * x, z)), curtain).node for way in (1, -1)]
        for half, way in zip(self._halves, (-1, 1), strict=True):
            half.set_x(way * x)
        self._card = root.attach_new_node("card")
        Quads(self._card, upright(_CARD), card)
        self._words = self._card.attach_new_node("words")
        self._written = [""] * len(lines)
        self._labels: list[Label] = []
        self._place()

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

    def finish_moving(self) -> None:
        self.curtains.tween.finish()
        self.card.tween.finish()
        self._place()

    def update(self, dt: float) -> None:
        if self.curtains.tween.running or self.card.tween.running:
            self.curtains.tween.update(dt)
            self.card.tween.update(dt)
            self._place()

    def _place(self) -> None:
        fades = self._accessibility.reduced_motion
        drawn, lowered = ease(self.curtains.position), ease(self.card.position)
        for half in self._halves:
            half.set_sx(1 if fades else max(drawn, 0.001))
            half.set_alpha_scale(drawn if fades else 1)
            set_shown(half, drawn)
        self._card.set_z(0 if fades else self._height * (1 - lowered))
        self._card.set_alpha_scale(lowered if fades else 1)
        set_shown(self._card, lowered)
