"""A table whose reels run until the player stops them."""

from cloverpit.cabinet.controller import CabinetController, ViewT
from cloverpit.core.machine import MachineT


class SkillController(CabinetController[MachineT, ViewT]):
    """While one runs, any press stops it: a click can miss a lever that is still swinging back."""

    @property
    def stopping(self) -> bool:
        """A reel is running, and waits for a press."""
        raise NotImplementedError

    def stop(self) -> None:
        """It counts at the press, long before the hinge would trip, so the lever only swings."""
        raise NotImplementedError

    @property
    def against_clock(self) -> bool:
        return self.stopping

    def pull(self) -> None:
        if self.stopping:
            self.stop()
        else:
            super().pull()

    def grab(self, x: float, y: float) -> None:
        if self.stopping:
            self.stop()
        else:
            super().grab(x, y)

    def hurry(self) -> None:
        if self.stopping:
            self.stop()
        else:
            super().hurry()
