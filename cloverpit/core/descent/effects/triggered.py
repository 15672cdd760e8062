"""Effects that wait for a trigger. None of them sets off a trigger, so none can loop."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeAlias, assert_never

from pydantic import Field, model_validator

from cloverpit.core.descent.changes import TriggeredChanges
from cloverpit.core.descent.changes.base import changes_words
from cloverpit.core.descent.count_words import extra_charges, extra_spins
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS
from cloverpit.core.descent.effects.base import NEEDS_EACH, Gated
from cloverpit.core.fixed import ONE, Fixed, percent_message, scale
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.schema import Ratio, RuleError

if TYPE_CHECKING:
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.changes.base import Change
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.parts import Feature
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound

Trigger: TypeAlias = Literal[
    "spin",
    "win",
    "loss",
    "bite",
    "floor",
    "payment",
    "shortfall",
    "purchase",
    "sale",
    "tool",
    "answer",
]
SPIN_TRIGGERS = frozenset(("spin", "win", "loss", "bite"))
_NEEDS: dict[Trigger, "Feature"] = {"tool": "tools", "answer": "bosses"}


@dataclass
class FloorAverages:
    """What triggered effects come to over one floor, as a bot estimates it."""

    growth: list[float]  # in levels, for each slot
    resets: list[float]
    gained: float = 0.0  # as a share of the debt
    owed: float = 0.0
    charges: float = 0.0
    spins: float = 0.0
    changes: list[tuple["Change", float]] = field(default_factory=list)  # and how often


class TriggeredEffect(Gated):
    trigger: Trigger

    breaks_charm: ClassVar[bool] = False

    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        self._refuse_counts(GROUP_COUNTS, NEEDS_EACH)
        if self.trigger not in SPIN_TRIGGERS:
            self._refuse_counts(WINDOW_COUNTS, "needs a trigger of spin, win, loss or bite")
        return self

    @abstractmethod
    def react(self, firing: "Firing", times: int) -> None:
        """Change the run. `times` is at least 1."""

    @abstractmethod
    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        """Add what it does when it applies this often on average."""

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.triggered.append(bound)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        needs = _NEEDS.get(self.trigger)
        return (needs and run.lacks(needs)) or super().idle_reason(run)

    def trigger_words(self, rules: "DescentRules") -> Message:
        return self._with_when(rules, _moment(self.trigger), self.trigger in SPIN_TRIGGERS)


def _moment(trigger: Trigger) -> Message:
    match trigger:
        case "spin":
            return msg("After each spin")
        case "win":
            return msg("After a win")
        case "loss":
            return msg("After a losing spin")
        case "bite":
            return msg("When bitten")
        case "floor":
            return msg("On each new floor")
        case "payment":
            return msg("When a debt is paid")
        case "shortfall":
            return msg("When the last spin leaves you short")
        case "purchase":
            return msg("When you buy anything")
        case "sale":
            return msg("When you sell a charm")
        case "tool":
            return msg("When you use a tool")
        case "answer":
            return msg("When a spin stops a boss's move")
        case _:
            assert_never(trigger)


class Gain(TriggeredEffect):
    kind: Literal["gain"]
    what: Literal["money", "debt"]
    share: Annotated[Fixed, Ratio(0.0001, 100)]  # of the floor's listed debt

    @property
    def has_income(self) -> bool:
        return self.what == "money"

    def react(self, firing: "Firing", times: int) -> None:
        amount = scale(firing.run.listed_debt, self.share) * times
        if self.what == "money":
            firing.earn(amount)
        else:
            firing.add_debt(amount)

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        if self.what == "money":
            averages.gained += times * self.share / ONE
        else:
            averages.owed += times * self.share / ONE

    def words(self, rules: "DescentRules") -> Message:
        share = percent_message(self.share)
        if self.what == "money":
            return self._with_per(rules, msg("gain {share} of the floor's debt", share=share))
        return self._with_per(rules, msg("the debt grows by {share}", share=share))


class Grant(TriggeredEffect):
    kind: Literal["grant"]
    what: Literal["charges", "spins"]
    amount: Annotated[int, Field(ge=1, le=100)]

    def react(self, firing: "Firing", times: int) -> None:
        give = firing.give_charges if self.what == "charges" else firing.give_spins
        give(self.amount * times)

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        if self.what == "charges":
            averages.charges += times * self.amount
        else:
            averages.spins += times * self.amount

    def words(self, rules: "DescentRules") -> Message:
        extra = extra_charges if self.what == "charges" else extra_spins
        return self._with_per(rules, extra(self.amount))


class Grow(TriggeredEffect):
    kind: Literal["grow"]
    by: Annotated[int, Field(ge=-1000, le=1000)] = 1

    needs_charm = True

    def react(self, firing: "Firing", times: int) -> None:
        firing.set_level(firing.held.level + self.by * times)

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        assert holder is not None
        averages.growth[holder] += times * self.by

    def words(self, rules: "DescentRules") -> Message:
        change = msg_n("{change:+d} level", "{change:+d} levels", abs(self.by), change=self.by)
        return self._with_per(rules, change)


class Reset(TriggeredEffect):
    kind: Literal["reset"]

    needs_charm = True

    def react(self, firing: "Firing", times: int) -> None:
        firing.set_level(firing.starting_level)

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        assert holder is not None
        averages.resets[holder] += times

    def words(self, rules: "DescentRules") -> Message:
        # Translators: "its" is the charm's.
        return self._with_per(rules, msg("its level resets"))


class Shatter(TriggeredEffect):
    kind: Literal["shatter"]

    needs_charm = True
    breaks_charm = True

    def react(self, firing: "Firing", times: int) -> None:
        """Nothing to do yet: it breaks once every effect has acted."""

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        """Bots value a charm as if it never broke."""

    def words(self, rules: "DescentRules") -> Message:
        # Translators: "it" is the charm.
        return self._with_per(rules, msg("it breaks"))


class Do(TriggeredEffect):
    """Makes changes, as a tool would. It takes no `per`."""

    kind: Literal["do"]
    does: TriggeredChanges

    @model_validator(mode="after")
    def _acts_once(self) -> Self:
        if self.per:
            raise RuleError(("per",), "changes are made once; use `when`")
        return self

    def react(self, firing: "Firing", times: int) -> None:
        firing.make(change for change in self.does if firing.run.moment in change.moments)

    def estimate(self, averages: FloorAverages, holder: int | None, times: float) -> None:
        averages.changes += [(change, times) for change in self.does]

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return self.does[0].idle_reason(run) or super().idle_reason(run)

    def words(self, rules: "DescentRules") -> Message:
        return changes_words(rules, self.does)

    def footnote(self, rules: "DescentRules") -> Message | None:
        return self.does[0].footnote(rules)


TriggeredKinds: TypeAlias = Gain | Grant | Grow | Reset | Shatter | Do
