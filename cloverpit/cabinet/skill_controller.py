"""The controller of a cabinet whose reels run until the player stops them."""

from cloverpit.cabinet.controller import CabinetController, ViewT
from cloverpit.cabinet.parts.stop_clock import StopClock
from cloverpit.core.machine import MachineT

_LONGEST_WAIT_MS = 4000


class SkillController(CabinetController[MachineT, ViewT]):
    """Any press stops a running reel, since a click can miss a lever that is swinging back."""

    @property
    def stopping(self) -> bool:
        raise NotImplementedError

    @property
    def stop_clock(self) -> StopClock:
        raise NotImplementedError

    def stop(self) -> None:
        """Stop the reel at the press, long before the hinge would trip. The lever only swings."""
        raise NotImplementedError

    def cue(self, action: object, idle: float) -> bool:
        """A stop is shown at the tick that it carries."""
        tick = getattr(action, "tick", None)
        if tick is None or not self.stopping:
            return super().cue(action, idle)
        if tick - self.stop_clock.tick > _LONGEST_WAIT_MS:  # the player paused, or went away
            self.stop_clock.set(tick - _LONGEST_WAIT_MS // 2)
        return bool(self.stop_clock.tick >= tick)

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
