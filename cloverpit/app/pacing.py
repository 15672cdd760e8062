"""How often to draw: at the frame cap while the player is there, and seldom once they are not."""

import math
from dataclasses import dataclass

_POLL_SECONDS = 1 / 30  # input is still read this often while no frame is drawn
ATTRACT_SECONDS = 20  # the attract mode plays this long after the last input, then rests too
_LONG_TICK_SECONDS = 0.012
_DOZING = (3.0, 1 / 5)  # after this many seconds alone, this long between frames
_ASLEEP = (10.0, 1.0)
_TOLERANCE = 1.002  # many "60 Hz" screens run a little fast, and the cap must not hold them back


@dataclass
class Pacing:
    frame_cap: int = 0
    alone_seconds: float = 0.0  # since the last input
    still_seconds: float = 0.0  # since the last input or animation
    minimised: bool = False
    _undrawn_seconds: float = 0.0

    def note(self, dt: float, *, had_input: bool, lively: bool) -> None:
        self.alone_seconds = 0.0 if had_input else self.alone_seconds + dt
        self.still_seconds = 0.0 if had_input or lively else self.still_seconds + dt
        self._undrawn_seconds += dt

    @property
    def resting(self) -> bool:
        return self.minimised or self.still_seconds >= _DOZING[0]

    @property
    def asleep(self) -> bool:
        return self.still_seconds >= _ASLEEP[0]

    @property
    def step_seconds(self) -> float:
        """The time from one turn of the loop to the next, unless drawing takes longer."""
        capped = 1 / self.frame_cap if self.frame_cap else 0.0
        return max(capped, _POLL_SECONDS) if self.resting else capped

    def is_time_to_draw(self) -> bool:
        if self.minimised:
            return False
        rests = (gap for after, gap in (_ASLEEP, _DOZING) if self.still_seconds >= after)
        if self._undrawn_seconds < next(rests, 0.0):
            return False
        self._undrawn_seconds = 0.0
        return True


class FrameLimiter:
    """Paces to a running deadline, so that a sleep which overshoots is made up by the next.

    The deadline starts a step behind, and falls no further. So where vsync already holds frames to
    the cap, there is no sleep to make one miss its refresh, and a stall brings no burst of frames.
    """

    def __init__(self) -> None:
        self._step = 0.0
        self._deadline = -math.inf

    def wait(self, now: float, step: float) -> float:
        """The seconds to sleep, after a frame that ended at `now`."""
        if step != self._step:
            self._step, self._deadline = step, -math.inf
        self._deadline = max(self._deadline + step / _TOLERANCE, now - step)
        return max(0.0, self._deadline - now)


class LongTicks:
    """Picks out the frames whose own work is unusually long, for this computer."""

    def __init__(self) -> None:
        self._usual = 0.0

    def is_long(self, seconds: float) -> bool:
        self._usual += (seconds - self._usual) / 20
        return seconds > max(_LONG_TICK_SECONDS, 2 * self._usual)
