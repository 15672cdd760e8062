"""The clock of a spin, which begins with a run-up to full speed."""

import random

from cloverpit.cabinet.parts.stop_clock import StopClock

_MAX_LEAP_MS = 1_000_000  # many turns of the slowest reel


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
        """The player has seen a frame at full speed. Until then a stop would be blind."""
        return self.on_screen >= self._began + self._run_up

    @property
    def seconds_running(self) -> float:
        return (self.tick - self._began) / 1000

    def start(self, run_up_ms: int, at: int = 0) -> None:
        self._began, self._run_up = at, run_up_ms
        self.set(at)

    def leap(self, run_up_ms: int, after: int) -> None:
        """Restart at a random later tick, so that a pause or a reload cannot help the aim."""
        self.start(run_up_ms, after + random.randrange(_MAX_LEAP_MS))
