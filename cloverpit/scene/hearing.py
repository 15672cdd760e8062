"""How a sound from somewhere in the hall reaches the listener."""

import math
from typing import NamedTuple

from cloverpit.scene.layout import turned
from cloverpit.scene.pose import Pose

_LOUDEST = 0.5
_NEAR = 2.0  # metres; beyond that, twice as far is half as loud
_BEHIND = 0.7
_WIDEST = 0.8  # no sound is in one ear alone


class Heard(NamedTuple):
    gain: float = 1.0
    balance: float = 0.0  # from -1, on the left, to 1


def heard(source: tuple[float, float], listener: Pose) -> Heard:
    east, north = source[0] - listener.eye[0], source[1] - listener.eye[1]
    right, ahead = turned(east, north, -listener.heading)
    distance = max(math.hypot(right, ahead), 1e-3)
    shadow = 1 + (1 - _BEHIND) * min(0.0, ahead / distance)
    return Heard(_LOUDEST * shadow * min(1.0, _NEAR / distance), _WIDEST * right / distance)
