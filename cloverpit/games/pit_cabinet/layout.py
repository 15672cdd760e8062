"""Where the moving parts of the cabinet and its store go, from models/layout.json."""

from functools import cache

from pydantic import BaseModel, Field

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import LeverMount, Panel, Point, Tray, load_pit_cabinet_layout


class Reels(BaseModel):
    centre: Point
    radius: float
    pitch: float


class PitLayout(BaseModel):
    window: Panel
    reels: Reels = Field(alias="drums")
    meters: dict[str, Panel]
    pay_table: Panel
    bulbs: list[Point]
    bulb_radius: float
    lever: LeverMount
    buttons: dict[str, Point]
    tray: Tray
    captions: dict[str, Panel]


class Shelf(BaseModel):
    foot: Point
    tag: Panel


class StoreLayout(BaseModel):
    slots: list[Shelf]
    rect: Rect
    caption: Panel


class CabinetAndStore(BaseModel):
    pit: PitLayout
    store: StoreLayout


@cache
def load_pit_layout() -> CabinetAndStore:
    return load_pit_cabinet_layout(CabinetAndStore)
