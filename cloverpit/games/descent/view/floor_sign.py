"""The sign that is let down in front of the cabinet during a ride, to name the next floor."""

from collections.abc import Sequence

from cloverpit.cabinet.parts.plates import plate
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, show_over_all, upright
from cloverpit.graphics.palette import BRASS, INK, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import Accessibility, approach

_AT, _SCALE = (0.13, -0.45, 1.48), 0.76
_WIDTH = 1.24
_DROP, _RODS = 0.7, 3.0  # metres
_BOARD = (0.09, 0.03, 0.035, 1)


class FloorSign:
    def __init__(self, parent: Node, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._node = parent.attach_new_node("floor sign")
        self._node.set_scale(_SCALE)
        self._node.set_billboard_point_eye()
        show_over_all(self._node)
        self._node.hide()
        self._shown = self._wanted = 0.0

    @property
    def shown(self) -> bool:
        return self._shown > 0

    def show(self, typesetter: Typesetter, lines: Sequence[tuple[str, Style]]) -> None:
        self._node.node().remove_all_children()
        backing, words = self._node.attach_new_node("board"), self._node.attach_new_node("words")
        z = 0.0
        for text, style in lines:
            wraps = len(text) > 30
            label = Label(words, typesetter, text, style, Align.CENTRE, _WIDTH - 0.14, wraps)
            label.node.set_z(z - 0.62 * style.size)
            z -= label.height + 0.022
        words.set_z(-z / 2 - 0.01)
        rect = Rect.around(0, 0, _WIDTH, 0.12 - z)
        rods = [
            upright((x - half, 0, x + half, _RODS), colour)
            for half, colour in ((0.012, INK), (0.005, BRASS))
            for x in (-0.42 * _WIDTH, 0.42 * _WIDTH)
        ]
        Quads(backing, rods, textures.solid())
        plate(backing, rect, INK, radius=0.03)
        plate(backing, rect.grown(-0.018), _BOARD, faded(BRASS, 0.5), radius=0.02)
        self._wanted = 1.0

    def hide(self, at_once: bool = False) -> None:
        self._wanted = 0.0
        if at_once:
            self._shown = 0.0
            self._node.hide()

    def update(self, dt: float) -> None:
        if self._shown == self._wanted:
            return
        self._shown = approach(self._shown, self._wanted, 11, dt)
        raised = 0 if self._accessibility.reduced_motion else _DROP * (1 - self._shown)
        x, y, z = _AT
        self._node.set_pos(x, y, z + raised)
        self._node.set_alpha_scale(self._shown)
        set_shown(self._node, self._shown)
