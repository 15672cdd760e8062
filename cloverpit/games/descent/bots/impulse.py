"""The `random` bot. It pays a debt that is due, and does everything else on a whim."""

import random

from cloverpit.core.descent.actions import (
    Action,
    Buy,
    Collect,
    Hold,
    Nudge,
    PayDebt,
    Pull,
    Reroll,
    Roll,
    Sell,
)
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.shelf import settle_up

_WHIM = 0.35  # the chance of trying something other than playing on


class Impulse:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def choose(self, seen: DescentMachine) -> Action:
        phase = seen.state.phase
        if phase is Phase.DUE:
            return settle_up(seen, selling=0)
        whim = self._trick() if phase is Phase.TRICKS else self._errand(seen)
        if self._random.random() < _WHIM and not seen.check(whim):
            return whim
        return Collect() if phase is Phase.TRICKS else Pull()

    def _trick(self) -> Action:
        dice = self._random
        tricks: list[Action] = [
            Nudge(dice.randrange(COLUMNS), dice.choice((-1, 1))),
            Roll(dice.randrange(ROWS)),
            Hold(tuple(sorted(dice.sample(range(COLUMNS), dice.randrange(COLUMNS))))),
        ]
        return dice.choice(tricks)

    def _errand(self, seen: DescentMachine) -> Action:
        errands: list[Action] = [Reroll(), PayDebt(), *map(Buy, range(len(seen.state.offers)))]
        if len(seen.state.shelf) >= seen.slots:
            errands.append(Sell(self._random.randrange(seen.slots)))
        return self._random.choice(errands)
