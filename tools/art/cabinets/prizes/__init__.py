"""The prize counter, at the far end of the hall, and the things that it sells."""

from tools.art.cabinets import Cabinet, Reduction
from tools.art.cabinets.prizes import counter
from tools.art.cabinets.prizes.counter import METER, METER_Y, X
from tools.art.kit.space import Rect

CABINET = Cabinet(
    build=counter.build,
    x=X,
    rect=Rect(X - 0.7, -0.06, X + 0.7, 2.4),
    measurements={
        "meter": {"rect": METER._replace(x0=METER.x0 + X, x1=METER.x1 + X), "y": METER_Y}
    },
    light=0.75,
    pixels_per_metre=640,
    samples=10,
    texels=1_400_000,
    reduction=Reduction(tolerance=0.008, relief=0.02),
)
