"""The clock of the running number reels, which turns them, lights them and plays their notes."""

from cloverpit.cabinet.parts.stop_clock import StopClock
from cloverpit.core.fruit.rules import NUMBERS, ReelTiming
from cloverpit.games.fruit.view.reel_board import ReelBoard
from cloverpit.scene.sound import SoundEffects

_STEP_SEMITONES = (9, 0, 2, 4)  # from the number to stop on, which has the high note
_WAITING = 0.6  # the brightness of a running reel that is not the next to stop


class NumberClock(StopClock):
    def __init__(self, board: ReelBoard, effects: SoundEffects, frame_behind: bool) -> None:
        super().__init__(frame_behind)
        self._board = board
        self._effects = effects
        self._timing: ReelTiming | None = None
        self._stopped = 0
        self.aim = NUMBERS - 1

    @property
    def is_running(self) -> bool:
        return self._timing is not None

    @property
    def time_left(self) -> float:
        """As a share of the limit."""
        return max(0.0, 1 - self.on_screen / self._timing.time_limit_ms) if self._timing else 0.0

    def start(self, timing: ReelTiming, tick: int = 0) -> None:
        self._timing, self._stopped = timing, 0
        self.set(tick)
        self._skip_to_zero(timing)
        self.update(0)

    def stop(self, reel: int, number: int) -> None:
        self._board.numbers[reel].rest_on(number)
        self._stopped = reel + 1
        if self._stopped == len(self._board.numbers):
            self._timing = None
        self._light()

    def hide(self) -> None:
        """Darkens the running reels until the next update, so a pause cannot be used to aim."""
        if self._timing:
            self._skip_to_zero(self._timing)
        count = len(self._board.numbers)
        self._board.light_numbers([float(reel < self._stopped) for reel in range(count)])

    def update(self, dt: float) -> None:
        if (timing := self._timing) is None:
            return
        before = self.tick
        self.advance(dt)
        for reel in range(self._stopped, len(self._board.numbers)):
            self._board.numbers[reel].follow(timing, self.tick, reel)
        number = timing.number_at(self.tick, self._stopped)
        if number != timing.number_at(before, self._stopped):
            past = (number - self.aim) % NUMBERS
            pitch = 2 ** (_STEP_SEMITONES[past] / 12)
            self._effects.play("fruit/number_step", pitch, 0.6 if past else 1)
        self._light()

    def _skip_to_zero(self, timing: ReelTiming) -> None:
        """Otherwise a press straight after a pause would get the number last seen."""
        self.set(self.tick + -self.tick % (NUMBERS * timing.step_ms))

    def _light(self) -> None:
        count = len(self._board.numbers)
        self._board.light_numbers(
            [_WAITING if reel > self._stopped else 1 for reel in range(count)]
        )
