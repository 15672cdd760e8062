"""Brick Heroes: the cabinet, its eight figures and its sprites."""

from tools.art.cabinets import Cabinet
from tools.art.cabinets.bricks import body, measurements, portraits, sprites

CABINET = Cabinet(
    build=body.build,
    x=measurements.EYE[0],
    rect=measurements.PLATE_RECT,
    measurements=measurements.published(),
    openings=(measurements.WINDOW,),
    steps={
        "figures": portraits.render_standing,
        "cheers": portraits.render_cheering,
        "sprites": sprites.render,
    },
    light=0.75,
)
