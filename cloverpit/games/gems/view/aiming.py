"""The Aim key, and the numbers along a line that is being aimed."""

from collections.abc import Mapping

from cloverpit.cabinet.parts.button import Button
from cloverpit.cabinet.parts.plates import Tag
from cloverpit.core.gems.board import SHIFTS, Arrow
from cloverpit.games.gems.view.colours import AIM_LIGHT, LILAC, NIGHT
from cloverpit.games.gems.view.fittings import fitting, fittings_layout
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, add_light, brighten, set_shown, sprite
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.stage import Piece
from cloverpit.text.messages import tr_in
from cloverpit.text.numbers import number_text

_TRAVEL = 0.016  # metres that the cap sinks


class AimKey(Button):
    """It shows how many exact shifts are held, and stays down while the player aims."""

    def __init__(self, piece: Piece) -> None:
        super().__init__()
        self.held: int | None = None  # None under rules that have no exact shifts
        self.latched = False
        self._place = place = fittings_layout()
        self._solids = piece.solids.attach_new_node("aim key")
        self._decals = piece.decals.attach_new_node("aim key")
        for node in (self._solids, self._decals):
            node.set_pos(place.aim_key)
        fitting("aim collar").copy_to(self._solids)
        self._cap = fitting("aim cap").copy_to(self._solids)
        at = (0, -place.aim_key_proud, 0)
        self._halo = add_light(sprite(self._decals, textures.glow(), at, 0.3, AIM_LIGHT))
        self._text = self._decals.attach_new_node("words")

    def typeset(self, typesetter: Typesetter) -> None:
        self._text.node().remove_all_children()
        width, word = 0.66 * self._place.aim_key_width, tr_in("key for an exact shift", "AIM")
        name = Label(
            self._text, typesetter, word, Style(Face.DISPLAY, 0.03, WHITE), Align.CENTRE, width
        )
        name.node.set_z(0.023)
        style = Style(Face.DISPLAY, 0.05, WHITE)
        self._count = Label(self._text, typesetter, "", style, Align.CENTRE, width)
        self._count.node.set_z(-0.016)
        self._drawn = None

    def _wanted_light(self) -> float:
        return 1.0 if self.latched else super()._wanted_light()

    def _extras(self) -> object:
        return self.held, self.latched

    def _draw(self) -> None:
        for node in (self._solids, self._decals):
            set_shown(node, self.held is not None)
        sunk = _TRAVEL * max(self.depth, 0.7 * self.latched)
        self._cap.set_y(sunk)
        self._text.set_y(sunk - self._place.aim_key_proud - 0.001)
        self._text.set_alpha_scale(min(1.0, 0.5 + 1.2 * self.light))
        self._count.write(number_text(self.held or 0))
        brighten(self._cap, 0.42 + 0.2 * self.lift + 0.6 * self.light)
        self._halo.set_alpha_scale(0.6 * self.light**2)
        set_shown(self._halo, self.light > 0.5)


class DistanceMarks:
    """Each stands on the cell that its shift would bring the line's first gem to."""

    def __init__(self, parent: Node, typesetter: Typesetter, layout: GemsLayout) -> None:
        self._layout = layout
        self._node = parent.attach_new_node("distances")
        self._tags = {by: Tag(self._node, typesetter, 0.036) for by in SHIFTS}
        self.hide()

    def show(self, arrow: Arrow, chosen: int, colours: Mapping[int, Colour]) -> None:
        """`colours` has one for each shift that would match."""
        inset = 0.3 * self._layout.pitch
        for by, tag in self._tags.items():
            x, _, z = self._layout.centre_of(arrow.cells[by])
            colour = colours.get(by, LILAC)
            inks = (NIGHT, colour, WHITE) if by == chosen else (colour, NIGHT, colour)
            tag.write(number_text(by), *inks).set_pos(x - inset, -0.02, z + inset)
            tag.node.set_scale(1.25 if by == chosen else 1)
        self._node.show()

    def hide(self) -> None:
        self._node.hide()
