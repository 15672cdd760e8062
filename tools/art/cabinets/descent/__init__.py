"""Descent's furniture: the case where charms stand, with the Collector on top."""

from tools.art.cabinets import Cabinet, Reduction
from tools.art.cabinets.descent import case, measurements
from tools.art.kit.space import Rect

CABINET = Cabinet(
    build=case.build,
    x=0.0,
    rect=Rect(-1.19, -0.04, -0.57, 2.37),
    measurements=measurements.FOR_THE_GAME,
    light=0.7,
    pixels_per_metre=820,
    texels=490_000,
    reduction=Reduction(tolerance=0.008, relief=0.016, texels=330_000),
    in_hall=False,
)
