"""Gem Roll: a jeweller's cabinet in dark violet lacquer, platinum and lit glass."""

from tools.art.cabinets import Cabinet
from tools.art.cabinets.gems import body, measurements
from tools.art.kit.space import Rect

CABINET = Cabinet(
    build=body.build,
    x=measurements.X,
    rect=measurements.in_hall(Rect(-0.73, -0.08, 0.73, 2.42)),
    measurements=measurements.FOR_THE_GAME,
    # The pedestal's amethyst, and the bay of that colour's lamps.
    emblems=(
        measurements.in_hall(Rect.around(0, 0.406, 0.2, 0.2)),
        measurements.in_hall(Rect.around(0.447, 1.445, 0.17, 0.14)),
    ),
)
