"""Tells a wish to skip from a hand that is mashing, so that mashing gives one spin."""

QUIET_SECONDS = 0.3  # presses that follow each other more closely than this are mashing
LONGEST_SECONDS = 2.0  # mashing holds the lever no longer than the spin would have
_UNSKIPPABLE_SECONDS = 0.25  # the second half of a double click is not a wish to skip


class Mashing:
    def __init__(self) -> None:
        self._since_spin = self._wait = 0.0

    @property
    def holds_lever(self) -> bool:
        return self._wait > 0

    @property
    def may_skip(self) -> bool:
        return self._since_spin >= _UNSKIPPABLE_SECONDS

    def spin_began(self) -> None:
        self._since_spin = self._wait = 0.0

    def skipped(self) -> None:
        self._wait = QUIET_SECONDS

    def pressed(self) -> None:
        if self.holds_lever and self._since_spin < LONGEST_SECONDS:
            self._wait = QUIET_SECONDS

    def update(self, dt: float, speed: float) -> None:
        self._since_spin += dt * speed
        self._wait -= dt
