"""The time of a spin, which begins with a run-up. It draws nothing."""

import random

from cloverpit.cabinet.parts.stop_clock import StopClock

_LONGEST_LEAP = 1_000_000  # ms; many turns of the slowest reel


class SpinClock(StopClock):
    def __init__(self, frame_behind: bool) -> None:
        super().__init__(frame_behind)
        self._began, self._run_up = 0, 1

    @property
    def run_up(self) -> float:
        """How far the reels are toward their speed, from 0 to 1."""
        return min(1.0, (self.tick - self._began) / self._run_up)

    @property
    def seen_at_speed(self) -> bool:
        """Until then a stop would be blind."""
        return self.on_screen >= self._began + self._run_up

    @property
    def seconds_running(self) -> float:
        return (self.tick - self._began) / 1000

    def start(self, run_up_ms: int, at: int = 0) -> None:
        self._began, self._run_up = at, run_up_ms
        self.set(at)

    def leap(self, run_up_ms: int, after: int) -> None:
        """Go on from a moment that nobody can know, so that a pause or a reload is no help."""
        self.start(run_up_ms, after + random.randrange(_LONGEST_LEAP))
