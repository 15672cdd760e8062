"""How far one event of the wheel scrolls."""

import sys

from cloverpit.tween import Tween

_STEPS_A_SECOND = 8.0
_LONGEST_STEP = 0.5


class Wheel:
    """On macOS, Panda3D reports each of a trackpad's 60 to 120 events a second as a whole notch.

    It drops their sizes, so there an event is worth the time since the one before.
    """

    def __init__(self) -> None:
        self._since_event = Tween(_LONGEST_STEP / _STEPS_A_SECOND)

    def update(self, dt: float) -> None:
        self._since_event.update(dt)

    def steps(self) -> float:
        if sys.platform != "darwin":
            return 1.0
        steps = self._since_event.elapsed * _STEPS_A_SECOND
        self._since_event.start()
        return steps
