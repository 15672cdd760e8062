"""The showcase beside the Clover Pit cabinet."""

from tools.art import layout
from tools.art.cabinets import Cabinet
from tools.art.scene import store

CABINET = Cabinet(
    build=store.build,
    x=layout.STORE_EYE[0],
    rect=layout.STORE_BODY,
    light=0.6,
    pixels_per_metre=1000,
    samples=24,
)
