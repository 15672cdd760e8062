"""Where things are on the Fruit Fair cabinet: models/cabinets/fruit.json."""

from pydantic import BaseModel

from cloverpit.scene.layout import LeverMount, Panel, Point, Tray


class ReelRow(BaseModel):
    windows: list[Panel]
    radius: float
    front: float  # the y of the reels' nearest point


class FruitLayout(BaseModel):
    stage: Panel
    pictures: ReelRow
    numbers: ReelRow
    message: Panel
    pay_table: Panel
    meters: dict[str, Panel]
    captions: dict[str, Panel]
    stock_tags: list[Panel]
    signals: dict[str, Point]
    signal_radius: float
    bulbs: list[Point]
    bulb_radius: float
    buttons: dict[str, Point]
    lever: LeverMount
    tray: Tray
