"""The pocket: leather pouches under the lever, each with a tool or a timed item in it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cloverpit.cabinet.parts.prop import Prop
from cloverpit.games.descent.view.workbench_model import copy_part
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.stage import Piece

DEPTH = -0.07  # of the pouches' backs, before the cabinet's face
_FIRST = 0.625, 1.085  # the middle of the top pouch
_ACROSS, _DOWN, _IN_A_COLUMN = 0.166, 0.138, 3
_TOOL_SIZE = 0.118
_UNUSABLE = 0.5  # the light on what cannot be used now


@dataclass
class _Pouch:
    node: Node
    prop: Prop
    grown: float = 1.0
    lift: float = 0.0


class PocketRack:
    def __init__(self, piece: Piece, pictures: Pictures, accessibility: Accessibility) -> None:
        self.focused: int | None = None
        self.moving = False
        self._parent = piece.solids
        self._pictures = pictures
        self._accessibility = accessibility
        self._pouches: list[_Pouch] = []
        self._size = 0

    @property
    def area(self) -> Rect | None:
        """Of all the pouches, on the cabinet's face."""
        if not self._size:
            return None
        first, lowest = self.area_of(0), self.area_of(min(self._size, _IN_A_COLUMN) - 1)
        return first._replace(y0=lowest.y0, x1=self.area_of(self._size - 1).x1)

    def area_of(self, slot: int) -> Rect:
        x, _, z = self.centre_of(slot)
        return Rect.around(x, z, _ACROSS, _DOWN)

    def centre_of(self, slot: int) -> Point:
        column, row = divmod(slot, _IN_A_COLUMN)
        return _FIRST[0] + column * _ACROSS, DEPTH, _FIRST[1] - row * _DOWN

    def fill(self, tools: Sequence[tuple[str, bool]], size: int) -> None:
        """Each tool is a picture, and whether it can be used now."""
        self._size = size = max(size, len(tools))
        while len(self._pouches) < size:
            node = copy_part("pouch", self._parent)
            node.set_pos(self.centre_of(len(self._pouches)))
            self._pouches.append(_Pouch(node, Prop(node, self._pictures, 0.4)))
        for slot, pouch in enumerate(self._pouches):
            set_shown(pouch.node, slot < size)
            picture, usable = tools[slot] if slot < len(tools) else (None, False)
            pouch.prop.show(picture)
            brighten(pouch.prop.node, 1 if usable else _UNUSABLE)
            self._place(pouch)

    def pop_in(self, slot: int) -> None:
        if slot < len(self._pouches):
            self._pouches[slot].grown = 0.0

    def update(self, dt: float, in_hand: int | None) -> None:
        """The tool in the slot `in_hand` is out of its pouch."""
        self.moving = False
        dt = math.inf if self._accessibility.reduced_motion else dt
        for slot, pouch in enumerate(self._pouches):
            set_shown(pouch.prop.node, slot != in_hand)
            if pouch.grown < 1 or pouch.lift != (slot == self.focused):
                self.moving = True
                pouch.grown = approach(pouch.grown, 1, 9, dt)
                pouch.lift = approach(pouch.lift, slot == self.focused, 14, dt)
                self._place(pouch)

    def _place(self, pouch: _Pouch) -> None:
        size = _TOOL_SIZE * pouch.grown * (1 + 0.3 * pouch.lift)
        foot = 0, -0.025 - 0.06 * pouch.lift, 0.004 - size * pouch.prop.height / 2
        pouch.prop.place(foot, size, heading=10 - 45 * (1 - pouch.grown), roll=-10 * pouch.lift)
