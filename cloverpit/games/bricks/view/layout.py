"""Where things are on the cabinet: models/cabinets/bricks.json, which the asset build writes."""

from pydantic import BaseModel, Field

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import LeverMount, Panel, Point


class ReelGeometry(BaseModel):
    centre: Point
    radius: float
    column: float  # the width of one part, round the reel
    band: float  # the height of one reel


class StoreSlot(BaseModel):
    tile: Panel
    tag: Panel


class BricksLayout(BaseModel):
    shot: Rect
    window: Panel
    reels: ReelGeometry = Field(alias="drums")
    arrows: dict[str, list[Panel]]
    meters: dict[str, Panel]
    captions: dict[str, Panel]
    buttons: dict[str, Panel]
    store: list[StoreSlot]
    message: Panel
    ranks: Panel
    lever: LeverMount
    bulbs: list[Point]
    bulb_radius: float

    def cell(self, reel: int, column: int) -> Rect:
        """A part's place in the window. Columns are -1, 0 and 1."""
        window, reels = self.window.rect, self.reels
        x, z = window.centre
        cell = Rect.around(x, z, reels.column, reels.band)
        cell = cell.moved(column * reels.column, (1 - reel) * reels.band)
        return cell._replace(x0=max(cell.x0, window.x0), x1=min(cell.x1, window.x1))
