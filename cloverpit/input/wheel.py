"""How far one event of the wheel scrolls."""

import sys

_STEPS_A_SECOND = 8.0
_LONGEST_STEP = 0.5


class Wheel:
    """On macOS, Panda3D reports each of a trackpad's 60 to 120 events a second as a whole notch.

    It drops their sizes, so there an event is worth the time since the one before.
    """

    def __init__(self) -> None:
        self._idle_seconds = 1.0

    def update(self, dt: float) -> None:
        self._idle_seconds += dt

    def steps(self) -> float:
        if sys.platform != "darwin":
            return 1.0
        idle, self._idle_seconds = self._idle_seconds, 0.0
        return min(_LONGEST_STEP, idle * _STEPS_A_SECOND)
