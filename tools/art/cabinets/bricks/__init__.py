"""Brick Heroes: the cabinet, its eight figures and its sprites."""

from tools.art.cabinets import Cabinet, Reduction
from tools.art.cabinets.bricks import body, measurements

CABINET = Cabinet(
    build=body.build,
    x=measurements.EYE[0],
    rect=measurements.PLATE_RECT,
    measurements=measurements.published(),
    openings=(measurements.WINDOW,),
    light=0.75,
    side_light=0.45,
    reduction=Reduction(tolerance=0.003, relief=0.009),
)
