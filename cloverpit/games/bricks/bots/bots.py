"""Bots that see the reels as a person does, and press with a person's timing error."""

from itertools import count

from cloverpit.core import rng
from cloverpit.core.bricks.actions import Action, Arm, Choose, Collect, Nudge, Pull, SetBet, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import best_nudges
from cloverpit.core.bricks.rules import MODIFIERS, REELS
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.bots.worth import Option

HUMAN_ERROR_MS = 40
_GLANCE_MS = 500  # from one stop until the eye has found the next reel
# How much a twist widens the timing error. These are assumed, and not measured on people.
_SHUTTERED, _REVERSED = 1.5, 1.15


class Dice:
    """A bot's own random numbers."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._places = count()

    def below(self, limit: int) -> int:
        return rng.below(limit, self._words(1)[0])

    def normal(self) -> float:
        """Twelve uniform draws add up to very nearly a normal one, alike on every machine."""
        return sum(self._words(12)) / rng.WORD - 6

    def _words(self, number: int) -> tuple[int, ...]:
        return rng.words(self._seed, "bricks bot", next(self._places), number)


class RandomBot:
    """Presses without looking, and buys and nudges at random."""

    def __init__(self, seed: str) -> None:
        self._dice = Dice(seed)

    def choose(self, machine: BricksMachine) -> Action:
        below = self._dice.below
        if machine.state.phase is Phase.SPINNING:
            return Stop(_first_chance(machine) + below(2000))
        if machine.state.phase is Phase.NUDGING:
            nudge = Nudge(below(REELS), "left" if below(2) else "right")
            return Collect() if below(3) or machine.check(nudge) else nudge
        changes: list[Action] = [
            SetBet(1 + below(machine.rules.bets.top_bet)),
            Choose(MODIFIERS[below(len(MODIFIERS))]),
        ]
        changes += map(Arm, machine.state.powers)
        change = changes[below(len(changes))]
        return Pull() if below(2) or machine.check(change) else change


class GreedyBot:
    """Bets the most, buys nothing, aims at the hero who pays most, and nudges where that pays."""

    def __init__(self, seed: str, error_ms: float = HUMAN_ERROR_MS) -> None:
        self._dice = Dice(seed)
        self._error_ms = error_ms

    def choose(self, machine: BricksMachine) -> Action:
        state = machine.state
        if state.phase is Phase.SPINNING:
            return self._press(machine)
        if state.phase is Phase.NUDGING:
            return self._nudge(machine) or Collect()
        modifier, power, bet = self._option(machine)
        changes: list[Action] = [SetBet(bet)] * (bet != state.bet)
        changes += [Choose(modifier)] * (modifier != state.modifier)
        changes += [Arm(power)] * (power != state.power)
        return next((change for change in changes if not machine.check(change)), Pull())

    def _option(self, machine: BricksMachine) -> Option:
        return Option(None, None, min(machine.rules.bets.top_bet, machine.state.money))

    def _target(self, machine: BricksMachine, reel: int) -> int:
        return machine.rules.reels[reel].index(machine.richest_hero)

    def _nudge(self, machine: BricksMachine) -> Nudge | None:
        plan = best_nudges(machine)
        return plan.nudges[0] if plan else None

    def _error(self, shuttered: bool, reverse: bool) -> float:
        return self._error_ms * (_SHUTTERED if shuttered else 1) * (_REVERSED if reverse else 1)

    def _press(self, machine: BricksMachine) -> Stop:
        spin, reel = machine.spin, machine.spin.running[0]
        error = self._error(reel in spin.shuttered, reel in spin.reversed)
        # The error is at most six standard deviations, so the press is never too soon.
        ready = _first_chance(machine) + round(6 * error)
        due = spin.arrival(reel, self._target(machine, reel), ready)
        return Stop(round(due + error * self._dice.normal()))


def _first_chance(machine: BricksMachine) -> int:
    return max([machine.rules.speed.run_up_ms, *machine.spin.stops]) + _GLANCE_MS
