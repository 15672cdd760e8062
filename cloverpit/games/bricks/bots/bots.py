"""Bots that see the reels as a person does, and press with a person's timing error."""

from itertools import count

from cloverpit.core import rng
from cloverpit.core.bricks.actions import Action, Choose, Collect, Nudge, Pull, SetBet, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import best_nudges
from cloverpit.core.bricks.rules import MODIFIERS, REELS
from cloverpit.core.bricks.spin import PART, TURN
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.bots.aim import Aim

HUMAN_ERROR_MS = 40
_GLANCE_MS = 500  # from one stop until the eye has found the next reel

_aims: dict[float, Aim] = {}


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
        change = changes[below(2)]
        return Pull() if below(2) or machine.check(change) else change


class GreedyBot:
    """Bets the most, buys nothing, aims at the best figure, and nudges where that pays."""

    def __init__(self, seed: str, error_ms: float = HUMAN_ERROR_MS) -> None:
        self._dice = Dice(seed)
        self._error_ms = error_ms

    def choose(self, machine: BricksMachine) -> Action:
        state = machine.state
        if state.phase is Phase.SPINNING:
            return self._press(machine)
        if state.phase is Phase.NUDGING:
            plan = best_nudges(machine)
            return plan.nudges[0] if plan else Collect()
        modifier, bet = self._terms(machine)
        changes: list[Action] = [SetBet(bet)] * (bet != state.bet)
        changes += [Choose(modifier)] * (modifier != state.modifier)
        return next((change for change in changes if not machine.check(change)), Pull())

    def _terms(self, machine: BricksMachine) -> tuple[str | None, int]:
        return None, min(machine.rules.bets.top_bet, machine.state.money)

    def _target(self, machine: BricksMachine, reel: int) -> int:
        return machine.rules.reels[reel].index(machine.rules.ranked[0])

    def _press(self, machine: BricksMachine) -> Stop:
        spin, reel = machine.spin, len(machine.spin.stops)
        # The error is at most six standard deviations, so the press is never too soon.
        ready = _first_chance(machine) + round(6 * self._error_ms)
        to_go = (self._target(machine, reel) * PART - spin.travel(reel, ready)) % TURN
        error = self._error_ms * self._dice.normal()
        return Stop(ready + round(to_go / spin.speeds[reel] + error))


class PlannerBot(GreedyBot):
    """Knows its own error, and chooses its modifier, its bet and each aim to suit the speed."""

    def _aim(self, machine: BricksMachine) -> Aim:
        """Its tables take longer to make than a run to play, so planners share them."""
        known = _aims.get(self._error_ms)
        if known is None or known.rules is not machine.rules:
            known = _aims[self._error_ms] = Aim(machine.rules, self._error_ms)
        return known

    def _terms(self, machine: BricksMachine) -> tuple[str | None, int]:
        speed = machine.rules.speed.at(machine.state.score)
        return self._aim(machine).best_modifier_and_bet(
            speed, machine.state.money + machine.modifier.cost
        )

    def _target(self, machine: BricksMachine, reel: int) -> int:
        state, speeds = machine.state, machine.spin.speeds
        return self._aim(machine).target(state.modifier, state.bet, speeds, state.positions[:reel])


def _first_chance(machine: BricksMachine) -> int:
    return max([machine.rules.speed.run_up_ms, *machine.spin.stops]) + _GLANCE_MS
