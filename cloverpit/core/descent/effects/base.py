"""What every kind of effect must provide, and what it may.

The engine calls these methods, and does not test for a kind. That is also the quick way, as
isinstance is slow on pydantic models.
"""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from cloverpit.core.descent.count_words import per_phrase, when_phrase
from cloverpit.core.descent.counts import (
    GROUP_COUNTS,
    MAX_COUNT,
    SLOT_COUNTS,
    STRIP_COUNTS,
    TRICK_COUNTS,
    WINDOW_COUNTS,
    Filter,
    Measure,
    Per,
    When,
)
from cloverpit.core.effects import EffectKind
from cloverpit.core.messages import Message, msg
from cloverpit.core.schema import RuleError

if TYPE_CHECKING:
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound

MAX_SLOTS = 8
MAX_LEVEL = 1_000_000

NEEDS_EACH = "is counted in one group, so it needs a pay effect with `each`"


class Effect(EffectKind):
    is_echoed: ClassVar[bool] = False  # whether an echo copies it
    needs_charm: ClassVar[bool] = False  # whether it acts on a level or a place on the shelf

    @abstractmethod
    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        """Put it in force. `bound` is this effect, with where it comes from."""

    @abstractmethod
    def words(self, rules: "DescentRules") -> Message:
        """Its clause on a card, with no full stop."""

    def trigger_words(self, rules: "DescentRules") -> Message | None:
        """The moment that it waits for, if any."""
        return None

    def footnote(self, rules: "DescentRules") -> Message | None:
        """A sentence for the end of a charm's card."""
        return None

    def idle_reason(self, run: "DescentRun") -> Message | None:
        """Why it can do nothing in this run as it stands."""
        return None

    def worth_at(self, level: int) -> Message | None:
        """The figure that it comes to, if it grows with its charm's level."""
        return None

    def worth_now(self, read: Callable[[Measure], int]) -> Message | None:
        """The same, if it grows with anything that is known before the reels stop."""
        return None

    @cached_property
    def reads(self) -> frozenset[str]:
        """The counts that it depends on."""
        return frozenset()

    @property
    def shapes(self) -> tuple[str, ...]:
        """The lines and patterns that its card should draw."""
        return ()

    @property
    def has_income(self) -> bool:
        """Whether money can be credited to it."""
        return False

    @property
    def is_lasting_cost(self) -> bool:
        """Whether it stays for the floor after its charm is sold."""
        return False

    @property
    def echo_offset(self) -> int:
        """How many slots to the right the charm that it copies is, or 0 for none."""
        return 0

    @property
    def muted_slot(self) -> int | None:
        return None


def never_lands(run: "DescentRun", wanted: Filter | None) -> Message | None:
    if wanted and wanted.symbol and wanted.symbol not in run.reels().landing_symbols:
        return msg("No {symbol} can land.", symbol=run.rules.symbol_name(wanted.symbol))
    return None


class Gated(Effect):
    """Applies once for each thing counted by `per`, and only while `when` holds."""

    per: Per | None = None
    when: When | None = None

    @cached_property
    def reads(self) -> frozenset[str]:
        return frozenset(measure.count for measure in (self.per, self.when) if measure)

    def times(self, read: Callable[[Measure], int]) -> int:
        """How often the effect applies."""
        per, when = self.per, self.when
        if when is not None and not when.holds(read):
            return 0
        return 1 if per is None else min(read(per), per.most)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        for measure in filter(None, (self.per, self.when)):
            if isinstance(measure, When) and not measure.at_least:
                continue
            if measure.count in STRIP_COUNTS | {"edits"} and not run.state.strips:
                return run.lacks("strips")
            if measure.count == "tools" and not run.has("tools"):
                return run.lacks("tools")
            if reason := never_lands(run, measure.of):
                return reason
        return None

    def worth_at(self, level: int) -> Message | None:
        if self.per and self.per.count == "level":
            return self.figure(min(level, self.per.most))
        return None

    def worth_now(self, read: Callable[[Measure], int]) -> Message | None:
        if self.per and self.per.count not in WINDOW_COUNTS | GROUP_COUNTS | TRICK_COUNTS:
            return self.figure(min(read(self.per), self.per.most))
        return None

    def figure(self, times: int) -> Message | None:
        """What it comes to when it applies this often, if one number can say that."""
        return None

    def _with_per(self, rules: "DescentRules", phrase: Message, cap: int = MAX_COUNT) -> Message:
        if not self.per:
            return phrase
        each, most = per_phrase(rules, phrase, self.per), min(self.per.most, cap)
        is_few = self.per.count in SLOT_COUNTS - {"levels_beside"}  # so `cap` is out of reach
        if most == MAX_COUNT or (is_few and self.per.most == MAX_COUNT):
            return each
        if total := self.figure(most):
            return msg("{phrase}, up to {total}", phrase=each, total=total)
        return msg("{phrase}, counting up to {most:d}", phrase=each, most=most)

    def _with_when(self, rules: "DescentRules", phrase: Message, in_spin: bool = True) -> Message:
        return when_phrase(rules, phrase, self.when, in_spin) if self.when else phrase

    def _refuse_counts(self, counts: frozenset[str], reason: str) -> None:
        for key, measure in (("per", self.per), ("when", self.when)):
            if measure and measure.count in counts:
                raise RuleError((key, "count"), f"{measure.count} {reason}")
