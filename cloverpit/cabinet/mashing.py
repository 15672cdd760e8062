"""Tells a deliberate skip from button mashing, so that mashing gives only one spin."""

from cloverpit.tween import Tween

QUIET_SECONDS = 0.3  # presses that follow each other more closely than this are mashing
MAX_HOLD_SECONDS = 2.0  # mashing holds the lever no longer than the spin would have
_UNSKIPPABLE_SECONDS = 0.25  # the second half of a double click must not skip


class Mashing:
    def __init__(self) -> None:
        self._unskippable = Tween(_UNSKIPPABLE_SECONDS, running=True)
        self._longest_hold = Tween(MAX_HOLD_SECONDS, running=True)
        self._quiet = Tween(QUIET_SECONDS)
        self._grace = Tween()

    @property
    def holds_lever(self) -> bool:
        return self._quiet.running or self._grace.running

    @property
    def may_skip(self) -> bool:
        return not self._unskippable.running

    def spin_began(self) -> None:
        self._unskippable.start()
        self._longest_hold.start()
        self._quiet.finish()
        self._grace.finish()

    def skipped(self) -> None:
        self._quiet.start()

    def allow_late_skip(self, seconds: float) -> None:
        """An animation has ended by itself, and a press meant to skip it may still come."""
        self._grace.start(seconds)

    def pressed(self) -> None:
        if self.holds_lever and self._longest_hold.running:
            self._quiet.start()

    def update(self, dt: float, speed: float) -> None:
        self._unskippable.update(dt * speed)
        self._longest_hold.update(dt * speed)
        self._quiet.update(dt)
        self._grace.update(dt)
