"""The Clover Pit cabinet."""

from tools.art import layout
from tools.art.cabinets import Cabinet
from tools.art.scene import cabinet

CABINET = Cabinet(
    build=cabinet.build,
    x=0.0,
    rect=layout.PIT_BODY,
    openings=(layout.WINDOW,),
    emblems=(layout.CREST,),
    pixels_per_metre=1100,
    samples=20,
    texels=1_710_000,
)
