"""A word that swells over the cabinet for a large win."""

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.graphics.palette import BRASS, GOLD, IVORY, faded
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, approach

_WINE = (0.3, 0.02, 0.04, 1)
_RED = (0.62, 0.06, 0.08, 1)


class Banner:
    """It covers `panel`, which leaves the reels and the meters in view."""

    def __init__(self, parent: Node, panel: Panel, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._size = panel.rect.width, panel.rect.height
        self._node = parent.attach_new_node("banner")
        self._node.set_pos(panel.centre)
        self._words = self._node.attach_new_node("words")
        self._wanted = self._shown = 0.0

    def show(self, typesetter: Typesetter, headline: str, amount: str) -> None:
        self._node.node().remove_all_children()
        width, height = self._size
        x, z = width / 2, height / 2
        Quads(self._node, upright((-x, -z, x, z), _WINE, top=_RED), textures.solid())
        for edge in (-z + 0.012, z - 0.012):
            rule = (-x + 0.02, edge - 0.0015, x - 0.02, edge + 0.0015)
            Quads(self._node, upright(rule, faded(BRASS, 0.9)), textures.solid())
        self._words = self._node.attach_new_node("words")
        style = Style(Face.DISPLAY, height * 0.62, GOLD)
        first = Label(self._words, typesetter, headline, style, Align.LEFT, width * 0.47)
        second = Label(
            self._words, typesetter, amount, style.tinted(IVORY), Align.RIGHT, width * 0.42
        )
        half = (first.width + second.width + 0.04) / 2
        first.node.set_x(-half)
        second.node.set_x(half)
        self._wanted = 1.0

    def hide(self, at_once: bool = False) -> None:
        self._wanted = 0.0
        if at_once:
            self._shown = 0.0

    def update(self, dt: float) -> None:
        self._shown = approach(self._shown, self._wanted, 9, dt)
        if not self._shown:
            self._node.hide()
            return
        self._node.show()
        self._node.set_alpha_scale(min(1.0, 1.5 * self._shown))
        swelling = self._wanted and not self._accessibility.reduced_motion
        self._words.set_scale(1 + 0.9 * (1 - self._shown) if swelling else 1)
