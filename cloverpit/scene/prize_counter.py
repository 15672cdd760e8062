"""The prize counter at the end of the hall."""

from pydantic import BaseModel

from cloverpit.graphics.palette import BRASS, GOLD, IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Body, Panel, load_cabinet_layout
from cloverpit.scene.meter import Meter
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import tr_in
from cloverpit.text.numbers import number_text

PIECE = "prizes"
_SIGN = Enamel(fill=(0.07, 0.24, 0.26, 1), rim=BRASS, ink=(1, 0.76, 0.26, 1))
_TILL = Enamel(fill=(0.3, 0.04, 0.04, 1), rim=BRASS, ink=IVORY)


class _Layout(BaseModel):
    body: Body
    meter: Panel
    captions: dict[str, Panel]


class PrizeCounter:
    def __init__(self, stage: Stage) -> None:
        layout = load_cabinet_layout(PIECE, _Layout)
        x0, _, x1, top = layout.body.rect
        self.shot = Shot(Rect(x0, 0.45, x1, top + 0.05), PIECE)
        self._meter = Meter(stage.piece(PIECE).decals, Typesetter(500), layout.meter, GOLD)
        sign = {"sign": tr_in("a label on a cabinet", "PRIZES")}
        fit_name_plates(stage, PIECE, layout.captions, sign, _SIGN)
        till = {"meter": tr_in("a label on a cabinet", "TICKETS")}
        fit_name_plates(stage, PIECE, layout.captions, till, _TILL)

    def show(self, tickets: int) -> None:
        self._meter.show(number_text(tickets))
