"""The showcase beside the Clover Pit cabinet."""

from tools.art import layout
from tools.art.cabinets import Cabinet, Reduction
from tools.art.scene import store

CABINET = Cabinet(
    build=store.build,
    x=layout.STORE_EYE[0],
    rect=layout.STORE_BODY,
    light=0.6,
    pixels_per_metre=820,
    samples=24,
    texels=600_000,
    reduction=Reduction(texels=330_000),
)
