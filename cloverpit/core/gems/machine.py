"""Gem Roll's turn order: which actions are allowed, and what each one does."""

from collections.abc import Iterator
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.gems import lamps
from cloverpit.core.gems.actions import Action, Pull, Roll, Shift
from cloverpit.core.gems.board import (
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
    Blasted,
    CascadeStopped,
    Event,
    GameOver,
    Matched,
    Pulled,
    Refilled,
    Rolled,
    ShiftEarned,
    TargetsPassed,
)
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.outlook import BIG_WIN_OUT, is_big_win
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.specials import after_fall, after_roll
from cloverpit.core.gems.state import GemsState, is_stuck
from cloverpit.core.gems.step import Terms, with_bonus, work_out_step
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

    @property
    def can_pull(self) -> bool:
        return self.check(Pull()) is None

    @property
    def next_bonus(self) -> int:
        """The percentage that a pull now would add to its turn's pays."""
        return len(self.state.arrows) * self.rules.spare_roll

    @property
    def big_win_is_ready(self) -> bool:
        return is_big_win(self.state.lamps) and self.can_pull

    def check(self, action: Action) -> Refusal | None:
        """Why the action is not allowed now, or None if it is."""
        if self.state.is_over:
            return Refusal(msg("This game is over."))
        match action:
            case Pull():
                return self._check_pull()
            case Roll(arrow):
                return self._check_roll(arrow)
            case Shift(arrow, by):
                return self._check_roll(arrow) or self._check_shift(by)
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
            case Shift(arrow, by):
                events = list(self._shift(arrow, by, exact=True))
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
        if arrow in self.rules.jammed:
            return Refusal(msg("That arrow is jammed."))
        if not self.state.arrows:
            return Refusal(msg("Pull the lever for new rolls."))
        if arrow not in self.state.arrows:
            return Refusal(msg("Each arrow rolls once for each pull."))
        return None

    def _check_shift(self, by: int) -> Refusal | None:
        if not self.state.exact_shifts:
            return Refusal(msg("You have no exact shift."))
        if by not in SHIFTS:
            return Refusal(msg("A line shifts by 1 to 4."))
        return None

    def _pull(self) -> Iterator[Event]:
        state, cost = self.state, self.rules.credits.pull
        state.money -= cost
        state.spins_played += 1
        state.bonus = self.next_bonus
        state.out, state.arrows = lamps.locked(state.lamps), self.rules.arrows
        state.refills = state.turn_pay = state.shifts_earned = 0
        state.specials = ()
        self._refill(EVERY_CELL)
        yield Pulled(cost, state.out, state.bonus, state.board, state.specials)
        yield from self._big_win() if len(state.out) == BIG_WIN_OUT else self._cascade()

    def _roll(self, arrow: Arrow) -> Iterator[Event]:
        (word,) = rng.words(self.state.seed, arrow, self.state.spins_played, 1)
        return self._shift(arrow, SHIFTS[rng.below(len(SHIFTS), word)], exact=False)

    def _shift(self, arrow: Arrow, shift: int, exact: bool) -> Iterator[Event]:
        state = self.state
        state.exact_shifts -= exact
        state.arrows = tuple(other for other in state.arrows if other != arrow)
        state.board = rolled(state.board, arrow, shift)
        state.specials = after_roll(state.specials, arrow, shift)
        yield Rolled(arrow, shift, state.board, state.specials, exact)
        yield from self._cascade(exact)

    def _cascade(self, exact: bool = False) -> Iterator[Event]:
        state, rules, steps = self.state, self.rules, 0
        while matches := find_matches(state.board):
            if steps == rules.scoring.longest_cascade:
                state.arrows = ()
                yield CascadeStopped(steps)
                return
            steps += 1
            factor = rules.factor(steps, len(state.out))
            terms = Terms(factor, state.bonus, exact and steps == 1)
            step = work_out_step(rules, matches, state.specials, state.lamps, terms)
            for event in step.events:
                yield event
                yield from self._pay(event)
            state.lamps, state.specials = step.lamps, after_fall(step.specials, step.gone)
            self._refill(step.gone)
            yield Refilled(step.gone, state.board, state.specials)

    def _pay(self, event: Matched | Blasted | AllLampsLit) -> Iterator[Event]:
        state, rules = self.state, self.rules
        if isinstance(event, AllLampsLit):
            state.money += event.credits
            return
        size = event.match.size if isinstance(event, Matched) else 0
        if rules.earns_shift(size, state.exact_shifts, state.shifts_earned):
            state.shifts_earned += 1
            state.exact_shifts += 1
            yield ShiftEarned(state.exact_shifts)
        yield from self._add_score(event.pay)

    def _big_win(self) -> Iterator[Event]:
        """The gems pay once and stay on the board, since any refill would match again."""
        state, pay = self.state, with_bonus(self.rules.scoring.big_win, self.state.bonus)
        state.lamps, state.arrows = lamps.ALL_DARK, ()
        state.money += self.rules.credits.big_win
        yield BigWin(state.board[0][0], pay, self.rules.credits.big_win)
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
