"""What is held down or pushed in one frame, for things that move for as long as that lasts."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.input.bindings import Bindings
from cloverpit.input.intents import NO_PUSH, Intent, Push


class Held(NamedTuple):
    keys: frozenset[str] = frozenset()  # with any that went down and up again within the frame
    dpad: frozenset[Intent] = frozenset()
    left_stick: Push = NO_PUSH
    right_stick: Push = NO_PUSH

    def axes(self, bindings: Bindings) -> Callable[[Intent, Intent], float]:
        """Gives -1 if the first of two intents is held, 1 if the second is, and else 0."""
        intents = {*map(bindings.intent, self.keys), *self.dpad}
        return lambda less, more: (more in intents) - (less in intents)
