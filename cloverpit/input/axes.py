"""A gamepad's stick, D-pad and triggers, as presses."""

import math

from cloverpit.input.intents import NO_PUSH, Intent, Push
from cloverpit.tween import Tween

PUSHED = 0.6
RELEASED = 0.4  # below PUSHED, so that a trembling hand is one push
FIRST_REPEAT = 0.4
REPEAT = 0.13
DEAD_ZONE = 0.2
_RIM = 0.95  # many sticks stop short of 1


def past_dead_zone(x: float, y: float) -> Push:
    """A stick's tilt, rising from nothing at the edge of its dead zone to 1 at its rim."""
    tilt = math.hypot(x, y)
    if tilt <= DEAD_ZONE:
        return NO_PUSH
    scale = min(1.0, (tilt - DEAD_ZONE) / (_RIM - DEAD_ZONE)) / tilt
    return x * scale, y * scale


class Repeater:
    """A direction that repeats while it is held, as a key does."""

    def __init__(self) -> None:
        self.held: Intent | None = None
        self._delay = Tween()

    def hold(self, direction: Intent | None) -> None:
        self.held = direction
        self._delay.start(FIRST_REPEAT)

    def step(self, dt: float) -> Intent | None:
        self._delay.update(dt)
        if self._delay.running:
            return None
        self._delay.start(REPEAT)
        return self.held


class Stick:
    def __init__(self) -> None:
        self._repeater = Repeater()

    def step(self, x: float, y: float, dt: float) -> Intent | None:
        """`x` and `y` run from -1 to 1, right and up."""
        repeater = self._repeater
        if max(abs(x), abs(y)) < (RELEASED if repeater.held else PUSHED):
            repeater.hold(None)
            return None
        if repeater.held:
            return repeater.step(dt)
        across = Intent.RIGHT if x > 0 else Intent.LEFT
        repeater.hold(across if abs(x) > abs(y) else Intent.UP if y > 0 else Intent.DOWN)
        return repeater.held


class Trigger:
    def __init__(self) -> None:
        self._down = True  # so that one which is held, or stuck, when plugged in presses nothing

    def is_pressed(self, travel: float) -> bool:
        """True once for each squeeze. `travel` runs from 0 to 1."""
        was_down, self._down = self._down, travel >= (RELEASED if self._down else PUSHED)
        return self._down and not was_down
