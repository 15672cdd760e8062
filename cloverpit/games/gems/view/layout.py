"""Where things are on the cabinet: models/cabinets/gems.json, which the asset build writes."""

from collections.abc import Sequence

from pydantic import BaseModel

from cloverpit.core.gems.board import SIDE, Arrow, Cell
from cloverpit.games.gems.view.fittings import fittings_layout
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import LeverMount, Panel, Point


class GemsLayout(BaseModel):
    board: Panel
    row_arrows: list[Point]
    column_arrows: list[Point]
    arrow_radius: float
    lamps: list[tuple[Point, Point]]
    lamp_radius: float
    display: Panel
    meters: dict[str, Panel]
    captions: dict[str, Panel]
    rules: Panel
    lever: LeverMount
    bulbs: list[Point]
    bulb_radius: float

    @property
    def pitch(self) -> float:
        """The width of one cell."""
        return self.board.rect.width / SIDE

    def centre_of(self, cell: Cell) -> Point:
        (row, column), rect = cell, self.board.rect
        return rect.x0 + (column + 0.5) * self.pitch, 0, rect.y1 - (row + 0.5) * self.pitch

    def span(self, cells: Sequence[Cell]) -> Rect:
        """The area of a rectangle of cells, which are given in reading order."""
        (left, _, top), (right, _, bottom) = self.centre_of(cells[0]), self.centre_of(cells[-1])
        return Rect(left, bottom, right, top).grown(self.pitch / 2)

    def socket_of(self, arrow: Arrow) -> Point:
        return (self.row_arrows if arrow.is_row else self.column_arrows)[arrow.line]

    def area_of(self, control: str) -> Rect:
        """The area of a control: an arrow, "lamps", "aim_key" or "next_pull"."""
        if control == "next_pull":
            return fittings_layout().sign.rect
        if control == "aim_key":
            x, _, z = fittings_layout().aim_key
            return Rect.around(x, z, 0.9 * self.pitch, 0.9 * self.pitch)
        if control == "lamps":
            (left, _, _), (right, _, bottom) = self.lamps[0][0], self.lamps[-1][-1]
            top = self.column_arrows[0][2]  # the lamps' heading is level with these arrows
            return Rect(left, bottom, right, top).grown(self.lamp_radius)
        x, _, z = self.socket_of(Arrow(control))
        return Rect.around(x, z, 0.9 * self.pitch, 0.9 * self.pitch)
