"""The Fruit Fair cabinet."""

from tools.art.cabinets import Cabinet, Reduction
from tools.art.cabinets.fruit import body, measurements
from tools.art.cabinets.fruit.measurements import X, in_world
from tools.art.kit.space import Rect

CABINET = Cabinet(
    build=body.build,
    x=X,
    rect=Rect(X - 0.72, -0.08, X + 0.74, 2.39),
    measurements=measurements.FOR_THE_GAME,
    openings=tuple(map(in_world, measurements.PICTURE_WINDOWS + measurements.NUMBER_WINDOWS)),
    emblems=(Rect.around(X, 2.305, 0.112, 0.112),),
    light=0.78,
    reduction=Reduction(tolerance=0.007, relief=0.016),
)
