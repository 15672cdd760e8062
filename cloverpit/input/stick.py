"""A stick, as steps through a menu."""

from cloverpit.input.intents import Intent

PUSHED = 0.6
RELEASED = 0.4  # below PUSHED, so that a trembling stick is one push
FIRST_REPEAT = 0.4
REPEAT = 0.13


class Stick:
    def __init__(self) -> None:
        self._held: Intent | None = None
        self._wait = 0.0

    def step(self, x: float, y: float, dt: float) -> Intent | None:
        """`x` and `y` run from -1 to 1, right and up."""
        if max(abs(x), abs(y)) < (RELEASED if self._held else PUSHED):
            self._held = None
            return None
        if self._held is None:
            across = Intent.RIGHT if x > 0 else Intent.LEFT
            self._held = across if abs(x) > abs(y) else Intent.UP if y > 0 else Intent.DOWN
            self._wait = FIRST_REPEAT
            return self._held
        self._wait -= dt
        if self._wait > 0:
            return None
        self._wait = REPEAT
        return self._held
