"""Gem Roll's turn order: which actions are allowed, and what each one does."""

from collections.abc import Iterator
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.gems import lamps
from cloverpit.core.gems.actions import Action, Pull, Roll
from cloverpit.core.gems.board import (
    ARROWS,
    EVERY_CELL,
    GEMS,
    SHIFTS,
    Arrow,
    Cell,
    refilled,
    rolled,
)
from cloverpit.core.gems.events import (
    AllLampsLit,
    BigWin,
    CascadeStopped,
    Event,
    GameOver,
    Matched,
    Pulled,
    Refilled,
    Rolled,
    TargetsPassed,
)
from cloverpit.core.gems.matching import Match, find_matches
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.state import GemsState, is_stuck
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg


class GemsMachine:
    """One run. Buttons, bots and replays all play it through `check` and `apply`."""

    def __init__(self, rules: GemsRules, state: GemsState) -> None:
        self.rules = rules
        self.state = state

    @property
    def target(self) -> int:
        return self.rules.targets.after(self.state.targets_passed)

    @property
    def progress(self) -> float:
        """How far the score is from the last target to the next, from 0 to 1. Only for display."""
        last = self.rules.targets.after(self.state.targets_passed - 1)
        return (self.state.score - last) / (self.target - last)

    def check(self, action: Action) -> Refusal | None:
        """Why the action is not allowed now, or None if it is."""
        if self.state.is_over:
            return Refusal(msg("This game is over."))
        match action:
            case Pull():
                return self._check_pull()
            case Roll(arrow):
                return self._check_roll(arrow)
            case _:
                assert_never(action)

    def apply(self, action: Action) -> list[Event]:
        """Play the action to the end of its cascade. A refused action changes nothing."""
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        match action:
            case Pull():
                events = list(self._pull())
            case Roll(arrow):
                events = list(self._roll(arrow))
            case _:
                assert_never(action)
        self.state.feats = self.state.feats.after(events)
        if is_stuck(self.rules, self.state):
            self.state.is_over = True
            events.append(GameOver(self.state.score))
        return events

    def _check_pull(self) -> Refusal | None:
        cost, held = self.rules.credits.pull, self.state.money
        if held >= cost:
            return None
        return Refusal(
            msg(
                "A pull costs {cost:money} credits, and you have {held:money}. Use your rolls.",
                cost=cost,
                held=held,
            )
        )

    def _check_roll(self, arrow: Arrow) -> Refusal | None:
        if not self.state.arrows:
            return Refusal(msg("Pull the lever for ten new rolls."))
        if arrow not in self.state.arrows:
            return Refusal(msg("Each arrow rolls once for each pull."))
        return None

    def _pull(self) -> Iterator[Event]:
        state, cost = self.state, self.rules.credits.pull
        state.money -= cost
        state.spins_played += 1
        state.out, state.arrows = lamps.locked(state.lamps), ARROWS
        state.refills = state.turn_pay = 0
        self._refill(EVERY_CELL)
        yield Pulled(cost, state.out, state.board)
        yield from self._big_win() if len(state.out) == len(GEMS) - 1 else self._cascade()

    def _roll(self, arrow: Arrow) -> Iterator[Event]:
        state = self.state
        (word,) = rng.words(state.seed, arrow, state.spins_played, 1)
        shift = SHIFTS[rng.below(len(SHIFTS), word)]
        state.arrows = tuple(other for other in state.arrows if other != arrow)
        state.board = rolled(state.board, arrow, shift)
        yield Rolled(arrow, shift, state.board)
        yield from self._cascade()

    def _cascade(self) -> Iterator[Event]:
        state, steps = self.state, 0
        while matches := find_matches(state.board):
            if steps == self.rules.scoring.longest_cascade:
                state.arrows = ()
                yield CascadeStopped(steps)
                return
            for match in matches:
                yield from self._pay_match(match)
            gone = frozenset(cell for match in matches for cell in match.cells)
            self._refill(gone)
            yield Refilled(gone, state.board)
            steps += 1

    def _pay_match(self, match: Match) -> Iterator[Event]:
        state, pay = self.state, self.rules.scoring.pay(match.size)
        state.lamps = lamps.after_match(state.lamps, match.gem)
        yield Matched(match, pay, state.lamps)
        if state.lamps == lamps.ALL_LIT:
            state.lamps = lamps.ALL_DARK
            state.money += self.rules.credits.all_lamps
            yield AllLampsLit(self.rules.credits.all_lamps)
        yield from self._add_score(pay)

    def _big_win(self) -> Iterator[Event]:
        """The gems pay once and stay on the board, since any refill would match again."""
        state, pay = self.state, self.rules.scoring.big_win
        state.lamps, state.arrows = lamps.ALL_DARK, ()
        yield BigWin(state.board[0][0], pay)
        yield from self._add_score(pay)

    def _add_score(self, pay: int) -> Iterator[Event]:
        state, targets = self.state, self.rules.targets
        state.score += pay
        state.turn_pay += pay
        state.best_pay = max(state.best_pay, state.turn_pay)
        if passed := targets.passed_by(state.score) - state.targets_passed:
            state.targets_passed += passed
            state.money += passed * targets.credits
            yield TargetsPassed(passed, passed * targets.credits)

    def _refill(self, gone: frozenset[Cell]) -> None:
        """Each turn has its own random stream, so no roll changes the next pull's gems."""
        state = self.state
        colours = [gem for gem in GEMS if gem not in state.out]
        words = rng.words(state.seed, f"turn {state.spins_played}", state.refills, len(gone))
        supply = (colours[rng.below(len(colours), word)] for word in words)
        state.board = refilled(state.board, gone, supply)
        state.refills += 1
