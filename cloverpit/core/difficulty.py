"""Adaptive difficulty: the dials that the machine turns between spins."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from cloverpit.core.fixed import Fixed
from cloverpit.core.schema import Ratio, Rule, RuleError

Signed = Annotated[Fixed, Ratio(-100, 100)]
Share = Annotated[Fixed, Ratio(0, 1)]
Tuning = Annotated[Fixed, Ratio(0.5, 100)]  # under a half, a pay or cost of 1 would round to 0


class Adaptation(StrEnum):
    OFF = "off"
    RULES = "rules"  # the fixed steps: the director's neutral policy
    AGENT = "agent"


class Range(Rule):
    start: Signed
    low: Signed
    high: Signed

    @model_validator(mode="after")
    def _start_is_inside(self) -> Self:
        if not self.low <= self.start <= self.high:
            raise RuleError(("start",), "expected a start from low to high")
        return self

    def clamp(self, value: Fixed) -> Fixed:
        return self.low if value < self.low else self.high if value > self.high else value


class TuningRange(Range):
    start: Tuning
    low: Tuning
    high: Tuning


class Step(Rule):
    difficulty: Signed
    luck: Signed


class Dials(NamedTuple):
    difficulty: Fixed
    luck: Fixed
    debt_tuning: Fixed
    payout_tuning: Fixed
    loss_protection: bool


class AdaptationRules(Rule):
    even_difficulty: Signed
    difficulty: Range
    luck: Range
    debt_tuning: TuningRange
    payout_tuning: TuningRange
    protected_loss: Share
    after_win: Step
    after_loss: Step

    def starting_dials(self) -> Dials:
        return Dials(
            self.difficulty.start,
            self.luck.start,
            self.debt_tuning.start,
            self.payout_tuning.start,
            loss_protection=False,
        )

    @cached_property
    def after_spin(self) -> Callable[[Dials, bool], Dials]:
        """The dials after a win or a loss. They have few positions, so each is worked out once."""
        return lru_cache(maxsize=4096)(
            lambda dials, won: self.stepped(dials, self.after_win if won else self.after_loss)
        )

    def stepped(self, dials: Dials, step: Step) -> Dials:
        difficulty, luck, debt_tuning, payout_tuning, loss_protection = dials
        difficulty = self.difficulty.clamp(difficulty + step.difficulty)
        luck = self.luck.clamp(luck + step.luck)
        return Dials(difficulty, luck, debt_tuning, payout_tuning, loss_protection)
