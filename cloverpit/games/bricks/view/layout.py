"""Where things are on the cabinet: models/cabinets/bricks.json, which the asset build writes."""

from pydantic import BaseModel

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import LeverMount, Panel, Point


class Drums(BaseModel):
    centre: Point
    radius: float
    column: float  # the width of one part, round the drum
    band: float  # the height of one drum


class StoreSlot(BaseModel):
    tile: Panel
    tag: Panel


class BricksLayout(BaseModel):
    shot: Rect
    window: Panel
    drums: Drums
    arrows: dict[str, list[Panel]]
    meters: dict[str, Panel]
    buttons: dict[str, Panel]
    store: list[StoreSlot]
    message: Panel
    ranks: Panel
    lever: LeverMount
    bulbs: list[Point]
    bulb_radius: float

    def cell(self, reel: int, column: int) -> Rect:
        """A part's place in the window. Columns are -1, 0 and 1."""
        window, drums = self.window.rect, self.drums
        x, z = window.centre
        cell = Rect.around(x, z, drums.column, drums.band)
        cell = cell.moved(column * drums.column, (1 - reel) * drums.band)
        return cell._replace(x0=max(cell.x0, window.x0), x1=min(cell.x1, window.x1))
