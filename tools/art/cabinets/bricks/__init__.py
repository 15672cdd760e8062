"""Brick Heroes: the cabinet, its eight figures and its sprites."""

from tools.art.cabinets import Cabinet
from tools.art.cabinets.bricks import body, measurements

CABINET = Cabinet(
    build=body.build,
    x=measurements.EYE[0],
    rect=measurements.PLATE_RECT,
    measurements=measurements.published(),
    openings=(measurements.WINDOW,),
    light=0.75,
)
