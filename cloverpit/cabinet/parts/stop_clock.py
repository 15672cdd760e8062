"""The clock for reels that the player stops. It keeps real time, whatever the game's speed."""


class StopClock:
    """Ticks are milliseconds. A stop is judged on `on_screen`, and never on `tick`."""

    def __init__(self, frame_behind: bool) -> None:
        """With `frame_behind`, a press is reported only after one more frame has been drawn."""
        self._frame_behind = frame_behind
        self._now = 0.0
        self.on_screen = 0  # the tick that the player saw, if a press is reported now

    @property
    def tick(self) -> int:
        """The tick of the newest frame."""
        return int(self._now)

    def set(self, tick: int) -> None:
        self._now = self.on_screen = tick

    def advance(self, dt: float) -> None:
        """Call once for each frame, before it is drawn."""
        before = self.tick
        self._now += 1000 * dt
        self.on_screen = before if self._frame_behind else self.tick
