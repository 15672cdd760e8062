"""The director: what a policy sees of a run, and what it may decide after a spin."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, NamedTuple, Protocol, Self

from pydantic import Field, model_validator

from cloverpit.core.difficulty import AdaptationRules, Dials, Share, Tuning
from cloverpit.core.fixed import ONE, Fixed, scale
from cloverpit.core.schema import Count, Id, Ratio, Rule, RuleError

Size = Annotated[Fixed, Ratio(0, 1000)]


class Move(IntEnum):
    DOWN = 0
    KEEP = 1
    UP = 2


class Help(IntEnum):
    NONE = 0
    LUCK = 1
    FREE_SPINS = 2
    SURE_WIN = 3


class Observation(NamedTuple):
    bankroll: int
    win_streak: int
    loss_streak: int
    seconds: int
    free_spins: int
    mean_recent_pay: Fixed
    difficulty: Fixed
    luck: Fixed


class Decision(NamedTuple):
    difficulty: Move = Move.KEEP
    luck: Move = Move.KEEP
    debt_tuning: Move = Move.KEEP
    payout_tuning: Move = Move.KEEP
    help: Help = Help.NONE
    loss_protection: bool = False


class Policy(Protocol):
    def decide(self, observation: Observation) -> Decision: ...


@dataclass(slots=True)
class History:
    win_streak: int = 0
    loss_streak: int = 0
    recent_pays: list[int] = field(default_factory=list)

    def record(self, pay: int, won: bool, keep: int) -> None:
        self.win_streak = self.win_streak + 1 if won else 0
        self.loss_streak = 0 if won else self.loss_streak + 1
        self.recent_pays.append(pay)
        del self.recent_pays[:-keep]

    def mean_pay(self) -> Fixed:
        return sum(self.recent_pays) * ONE // max(1, len(self.recent_pays))


class HelpItems(Rule):
    luck: Id
    free_spins: Id
    sure_win: Id


class RewardRules(Rule):
    """Bankrolls here are multiples of the round's listed goal."""

    band_low: Size
    band_high: Size
    band_reward: Size
    far_above: Size
    far_above_penalty: Size
    bankruptcy_penalty: Size
    huge_pay_spins: Count
    huge_pay_penalty: Size

    @model_validator(mode="after")
    def _band_is_in_order(self) -> Self:
        if not self.band_low < self.band_high <= self.far_above:
            raise RuleError(("band_high",), "expected more than band_low, and at most far_above")
        return self


class DirectorRules(Rule):
    recent_pays: Annotated[int, Field(ge=1, le=1000)]
    seconds_per_spin: Count
    step: Share
    tuning_down: Tuning
    tuning_up: Tuning
    help_items: HelpItems
    reward: RewardRules

    def turned(self, dials: Dials, decision: Decision, ranges: AdaptationRules) -> Dials:
        steps = (-self.step, 0, self.step)
        factors = (self.tuning_down, ONE, self.tuning_up)
        return Dials(
            ranges.difficulty.clamp(dials.difficulty + steps[decision.difficulty]),
            ranges.luck.clamp(dials.luck + steps[decision.luck]),
            ranges.debt_tuning.clamp(scale(dials.debt_tuning, factors[decision.debt_tuning])),
            ranges.payout_tuning.clamp(scale(dials.payout_tuning, factors[decision.payout_tuning])),
            decision.loss_protection,
        )

    def help_item(self, wanted: Help) -> str | None:
        items = self.help_items
        return (None, items.luck, items.free_spins, items.sure_win)[wanted]
