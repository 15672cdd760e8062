"""The number pins as they run: turned, lit and sounded by their clock."""

from cloverpit.cabinet.parts.stop_clock import StopClock
from cloverpit.core.fruit.rules import NUMBERS, Pins
from cloverpit.games.fruit.view.reel_board import ReelBoard
from cloverpit.scene.sound import SoundEffects

_STEP_SEMITONES = (9, 0, 2, 4)  # from the number to stop on, which the leap marks
_WAITING = 0.6  # the light of a running pin whose turn has not come


class NumberRun(StopClock):
    def __init__(self, board: ReelBoard, effects: SoundEffects, frame_behind: bool) -> None:
        super().__init__(frame_behind)
        self._board = board
        self._effects = effects
        self._pins: Pins | None = None
        self._stopped = 0
        self.aim = NUMBERS - 1

    @property
    def is_running(self) -> bool:
        return self._pins is not None

    @property
    def time_left(self) -> float:
        """As a share of the limit."""
        return max(0.0, 1 - self.on_screen / self._pins.time_limit_ms) if self._pins else 0.0

    def start(self, pins: Pins, tick: int = 0) -> None:
        self._pins, self._stopped = pins, 0
        self.set(tick)
        self._skip_to_zero(pins)
        self.update(0)

    def stop(self, pin: int, number: int) -> None:
        self._board.numbers[pin].rest_on(number)
        self._stopped = pin + 1
        if self._stopped == len(self._board.numbers):
            self._pins = None
        self._light()

    def hide(self) -> None:
        """Until the next update, so that a pause cannot be used to aim."""
        if self._pins:
            self._skip_to_zero(self._pins)
        count = len(self._board.numbers)
        self._board.light_numbers([float(pin < self._stopped) for pin in range(count)])

    def update(self, dt: float) -> None:
        if (pins := self._pins) is None:
            return
        before = self.tick
        self.advance(dt)
        for pin in self._board.numbers[self._stopped :]:
            pin.follow(pins, self.tick)
        if (number := pins.number_at(self.tick)) != pins.number_at(before):
            past = (number - self.aim) % NUMBERS
            pitch = 2 ** (_STEP_SEMITONES[past] / 12)
            self._effects.play("fruit/number_step", pitch, 0.6 if past else 1)
        self._light()

    def _skip_to_zero(self, pins: Pins) -> None:
        """After a break, a press at once would otherwise get the number last seen."""
        self.set(self.tick + -self.tick % (NUMBERS * pins.step_ms))

    def _light(self) -> None:
        count = len(self._board.numbers)
        self._board.light_numbers([_WAITING if pin > self._stopped else 1 for pin in range(count)])
