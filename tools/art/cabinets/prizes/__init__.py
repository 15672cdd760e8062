"""The prize counter, at the far end of the hall, and the things that it sells."""

from tools.art.cabinets import Cabinet, Reduction
from tools.art.cabinets.prizes import counter
from tools.art.cabinets.prizes.counter import METER, METER_CAPTION, METER_Y, SIGN_CAPTION, X
from tools.art.kit.space import Rect


def _panel(rect: Rect, y: float) -> dict[str, object]:
    return {"rect": rect._replace(x0=rect.x0 + X, x1=rect.x1 + X), "y": y}


CABINET = Cabinet(
    build=counter.build,
    x=X,
    rect=Rect(X - 0.7, -0.06, X + 0.7, 2.4),
    measurements={
        "meter": _panel(METER, METER_Y),
        "captions": {"sign": _panel(SIGN_CAPTION, -0.021), "meter": _panel(METER_CAPTION, -0.008)},
    },
    light=0.75,
    pixels_per_metre=640,
    samples=10,
    texels=1_400_000,
    reduction=Reduction(tolerance=0.008, relief=0.02),
)
