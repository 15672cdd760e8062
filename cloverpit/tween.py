"""The one timer: for delays, fades and anything else that runs its course in game time."""


class Tween:
    """It begins finished, unless it is `running`. Its owner steps it with `update`."""

    __slots__ = ("elapsed", "seconds")

    def __init__(self, seconds: float = 0.0, *, running: bool = False) -> None:
        self.seconds = seconds
        self.elapsed = 0.0 if running else seconds

    @property
    def running(self) -> bool:
        return self.elapsed < self.seconds

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self.elapsed / self.seconds if self.running else 1.0

    @property
    def left(self) -> float:
        return self.seconds - self.elapsed if self.running else 0.0

    def start(self, seconds: float | None = None) -> None:
        """From the beginning, for as long as last time unless `seconds` is given."""
        self.seconds = self.seconds if seconds is None else seconds
        self.elapsed = 0.0

    def finish(self) -> None:
        self.elapsed = self.seconds

    def update(self, dt: float) -> bool:
        """Whether this step finished it."""
        was_running = self.running
        self.elapsed = min(self.seconds, self.elapsed + dt)
        return was_running and not self.running
