"""Where things are on the charm case: models/cabinets/descent.json."""

from pydantic import BaseModel

from cloverpit.games.pit_cabinet.layout import Shelf
from cloverpit.scene.layout import Panel, Point


class CaseLayout(BaseModel):
    slots: list[Shelf]
    eyes: list[Point]
    eye_radius: float
    debt: Panel
    debt_caption: Panel
    mouth: Point
    portrait_eyes: list[tuple[float, float]]
    joints: dict[str, Point]  # of the Collector's moving parts
