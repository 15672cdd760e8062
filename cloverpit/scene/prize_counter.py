"""The prize counter at the end of the hall."""

from pydantic import BaseModel

from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Body, Panel, load_cabinet_layout
from cloverpit.scene.meter import Meter
from cloverpit.scene.stage import Stage
from cloverpit.text.numbers import number_text

PIECE = "prizes"


class _Layout(BaseModel):
    body: Body
    meter: Panel


class PrizeCounter:
    def __init__(self, stage: Stage) -> None:
        layout = load_cabinet_layout(PIECE, _Layout)
        x0, _, x1, top = layout.body.rect
        self.shot = Shot(Rect(x0, 0.45, x1, top + 0.05), PIECE)
        self._meter = Meter(stage.piece(PIECE).decals, Typesetter(500), layout.meter, GOLD)

    def show(self, tickets: int) -> None:
        self._meter.show(number_text(tickets))
