"""The `random` bot. It pays a debt that is due, and does everything else at random."""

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

_TRY_CHANCE = 0.35  # of trying something other than pulling or collecting


class RandomPlayer:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def choose(self, seen: DescentMachine) -> Action:
        phase = seen.state.phase
        if phase is Phase.DUE:
            return settle_up(seen, selling=0)
        action = self._trick() if phase is Phase.TRICKS else self._between_spins(seen)
        if self._random.random() < _TRY_CHANCE and not seen.check(action):
            return action
        return Collect() if phase is Phase.TRICKS else Pull()

    def _trick(self) -> Action:
        dice = self._random
        tricks: list[Action] = [
            Nudge(dice.randrange(COLUMNS), dice.choice((-1, 1))),
            Roll(dice.randrange(ROWS)),
            Hold(tuple(sorted(dice.sample(range(COLUMNS), dice.randrange(COLUMNS))))),
        ]
        return dice.choice(tricks)

    def _between_spins(self, seen: DescentMachine) -> Action:
        actions: list[Action] = [Reroll(), PayDebt(), *map(Buy, range(len(seen.state.offers)))]
        if len(seen.state.shelf) >= seen.slots:
            actions.append(Sell(self._random.randrange(seen.slots)))
        return self._random.choice(actions)
