"""The `random` bot. It pays a debt that is due, and does everything else at random."""

import random

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import (
    Action,
    Buy,
    Choose,
    Collect,
    Descend,
    EnterDoor,
    Hold,
    LeaveRoom,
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
from cloverpit.games.descent.bots.hand import at_random
from cloverpit.games.descent.bots.shelf import settle_up

_TRY_CHANCE = 0.35  # of trying something other than pulling or collecting


class RandomPlayer:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def choose(self, seen: DescentMachine) -> Action:
        phase = seen.state.phase
        if phase is Phase.DUE:
            return settle_up(seen, selling=0)
        dice, usable = self._random, pocket.usable(seen)
        if (
            usable
            and dice.random() < _TRY_CHANCE
            and (used := at_random(seen, dice.choice(usable), dice))
        ):
            return used
        if seen.is_paid:
            return self._on_landing(seen)
        action = self._trick() if phase is Phase.TRICKS else self._between_spins(seen)
        if self._random.random() < _TRY_CHANCE and not seen.check(action):
            return action
        return Collect() if phase is Phase.TRICKS else Pull()

    def _on_landing(self, seen: DescentMachine) -> Action:
        state = seen.state
        doors = [at for at, door in enumerate(state.doors) if door.kind != "side_go"]
        actions: list[Action] = [
            Descend(),
            LeaveRoom(),
            Choose(0),
            Choose(1),
            *map(EnterDoor, doors),
        ]
        actions += map(Buy, range(len(state.offers)))
        return self._random.choice([action for action in actions if not seen.check(action)])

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
