"""The time of a spin. It draws nothing."""

import random

_LONGEST_LEAP = 1_000_000  # ms; many turns of the slowest reel


class SpinClock:
    def __init__(self) -> None:
        self._now = self._began = 0.0
        self._run_up = 1
        # The tick of the frame that the player is looking at, or None while a stop would be blind.
        self.on_screen: int | None = None
        self._drawn: int | None = None

    @property
    def tick(self) -> int:
        """For the frame being drawn."""
        return int(self._now)

    @property
    def run_up(self) -> float:
        """How far the reels are toward their speed, from 0 to 1."""
        return min(1.0, (self.tick - self._began) / self._run_up)

    @property
    def seconds_running(self) -> float:
        return (self._now - self._began) / 1000

    def start(self, run_up_ms: int, at: int = 0) -> None:
        self._now = self._began = at
        self._run_up = run_up_ms
        self.on_screen = self._drawn = None

    def leap(self, run_up_ms: int, after: int) -> None:
        """Go on from a moment that nobody can know, so that a pause or a reload is no help."""
        self.start(run_up_ms, after + random.randrange(_LONGEST_LEAP))

    def advance(self, dt: float, frame_behind: bool) -> None:
        """With `frame_behind`, the next presses will have been made at the frame before this."""
        self._now += 1000 * dt
        before, self._drawn = self._drawn, self.tick if self.run_up == 1 else None
        self.on_screen = before if frame_behind else self._drawn
