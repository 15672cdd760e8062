"""The button under the showcase's shelves that brings new offers, with its price."""

from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.plates import plate
from cloverpit.games.pit_cabinet.layout import load_pit_layout
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.palette import GOLD, INK
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.meter import Meter
from cloverpit.scene.stage import Piece
from cloverpit.text.messages import tr

HEIGHT = 0.13  # metres that it takes, under the shelves
_FRONT = -0.075


class RerollButton(PushButton):
    def __init__(self, showcase: Piece) -> None:
        self._piece, shelves = showcase.share(), load_pit_layout().store.rect
        z = shelves.y0 - HEIGHT
        super().__init__(self._piece, (shelves.x0 + 0.055, _FRONT, z))
        self._panel = Panel(rect=Rect(shelves.x0 + 0.12, z - 0.03, shelves.x1, z + 0.03), y=_FRONT)
        plate(self._piece.decals, self._panel.rect.grown(0.006), INK).set_y(_FRONT)
        self._tag: Meter | None = None

    def typeset(self, typesetter: Typesetter) -> None:
        if self._tag:
            self._tag.node.remove_node()
        self._tag = Meter(self._piece.decals, typesetter, self._panel, GOLD)

    def show_price(self, price: int | None) -> None:
        """With None, the rules have no reroll and the button is gone."""
        for node in self._piece:
            set_shown(node, price)
        if self._tag and price:
            self._tag.show(tr("REROLL {price:money}", price=price))
