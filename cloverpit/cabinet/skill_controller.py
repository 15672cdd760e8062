"""The controller of a cabinet whose reels run until the player stops them."""

from cloverpit.cabinet.controller import CabinetController, ViewT
from cloverpit.core.machine import MachineT


class SkillController(CabinetController[MachineT, ViewT]):
    """Any press stops a running reel, since a click can miss a lever that is swinging back."""

    @property
    def stopping(self) -> bool:
        """Whether a reel is running, and waits for a press."""
        raise NotImplementedError

    def stop(self) -> None:
        """Stop the reel at the press, long before the hinge would trip. The lever only swings."""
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
