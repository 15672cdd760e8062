"""The keys that are models: one for each hero's power along the deck, and Repeat."""

from panda3d.core import Texture

from cloverpit.games.bricks.view.buttons import BrickButton
from cloverpit.games.bricks.view.colours import PRINT
from cloverpit.games.bricks.view.fittings import fitting
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import set_shown, sprite
from cloverpit.graphics.palette import WHITE
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility
from cloverpit.scene.stage import Piece

_ON, _FOCUSED = (0.3, 1, 0.4, 1), (1, 0.88, 0.3, 1)
_TRAVEL = 0.01  # metres that a key sinks when it is pressed or on


class Key(BrickButton):
    """It is dark until it is `held`, and stays down and green while it is `on`."""

    def __init__(self, piece: Piece, mesh: str, panel: Panel, accessibility: Accessibility) -> None:
        super().__init__(piece.decals.attach_new_node(mesh), panel, accessibility)
        self.held = self.on = False
        self.fitted = True
        self._cap = fitting(mesh, piece.solids)

    def typeset(self, typesetter: Typesetter, head: Texture | None = None) -> None:
        """Its word fills it, or stands under a head."""
        rect = self.panel.rect
        self._node.node().remove_all_children()
        style = Style(Face.DISPLAY, (0.25 if head else 0.56) * rect.height, PRINT)
        self.word = Label(self._node, typesetter, "", style, Align.CENTRE, 0.92 * rect.width)
        if head:
            sprite(self._node, head, (0, 0, 0.14 * rect.height), 0.7 * rect.width)
            self.word.node.set_z(-0.33 * rect.height)

    def _wanted_light(self) -> float:
        return float(self.held)

    def _extras(self) -> object:
        return self.on, self.fitted, self.focused, self.panel

    def _draw(self) -> None:
        x, y, z = self.panel.centre
        level = 0.25 + 0.75 * self.light
        red, green, blue, _ = _ON if self.on else _FOCUSED if self.focused else WHITE
        self._cap.set_color_scale(level * red, level * green, level * blue, 1)
        self._node.set_alpha_scale(0.3 + 0.7 * self.light)
        for node in (self._cap, self._node):
            set_shown(node, self.fitted)
            node.set_pos(x, y + _TRAVEL * max(self.depth, 0.6 * self.on), z)
            node.set_scale(1 + 0.12 * self.lift)
