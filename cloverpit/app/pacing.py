"""How often to draw: at the frame cap while the player is there, and seldom once they are not."""

from dataclasses import dataclass

_POLL_SECONDS = 1 / 30  # input is still read this often while no frame is drawn
ATTRACT_SECONDS = 20  # the attract mode plays this long after the last input, then rests too
_DOZING = (3.0, 1 / 5)  # after this many seconds alone, this long between frames
_ASLEEP = (10.0, 1.0)


@dataclass
class Pacing:
    frame_cap: int = 0
    alone_seconds: float = 0.0  # since the last input
    still_seconds: float = 0.0  # since the last input or show
    minimised: bool = False
    _undrawn_seconds: float = 0.0

    def note(self, dt: float, *, had_input: bool, lively: bool) -> None:
        self.alone_seconds = 0.0 if had_input else self.alone_seconds + dt
        self.still_seconds = 0.0 if had_input or lively else self.still_seconds + dt
        self._undrawn_seconds += dt

    @property
    def resting(self) -> bool:
        return self.minimised or self.still_seconds >= _DOZING[0]

    @property
    def asleep(self) -> bool:
        return self.still_seconds >= _ASLEEP[0]

    @property
    def step_seconds(self) -> float:
        """The least time from one turn of the loop to the next."""
        capped = 1 / self.frame_cap if self.frame_cap else 0.0
        return max(capped, _POLL_SECONDS) if self.resting else capped

    def is_time_to_draw(self) -> bool:
        if self.minimised:
            return False
        rests = (gap for after, gap in (_ASLEEP, _DOZING) if self.still_seconds >= after)
        if self._undrawn_seconds < next(rests, 0.0):
            return False
        self._undrawn_seconds = 0.0
        return True
