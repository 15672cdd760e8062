"""Effects that change the pay as it is counted.

Each is worked out twice, and a test compares the two: `operations` gives the exact pay of one
window, and `apply_to_batch` gives estimates for many. NumPy is behind `BatchSums`, not in here.
"""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core.descent.count_words import group_noun
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter
from cloverpit.core.descent.effects.base import NEEDS_EACH, Gated, never_lands
from cloverpit.core.fixed import ONE, Fixed, decimal_message, divide_half_up, percent_message
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.schema import PositiveMoney, Ratio

if TYPE_CHECKING:
    from cloverpit.core.descent.batch import BatchSums, Values
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound, Source
    from cloverpit.core.descent.sums import Operation

MAX_COMPOUNDING = 15  # times that one `multiply` can apply

# In the order in which a sum is worked out.
Stage: TypeAlias = Literal["add", "percent", "multiply", "repeat"]


class PayEffect(Gated):
    """Acts on `each` winning group that the filter takes, or else on the spin's sum."""

    each: Filter | None = None

    is_echoed = True

    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        if self.each:
            self._refuse_counts(WINDOW_COUNTS, "is counted over the window, so leave `each` out")
        else:
            self._refuse_counts(GROUP_COUNTS, NEEDS_EACH)
        return self

    @property
    @abstractmethod
    def stage(self) -> Stage:
        """Where it comes in the order of a sum."""

    @abstractmethod
    def operations(self, source: "Source", times: int) -> list["Operation"]:
        """What it does to one sum. `times` is at least 1."""

    @abstractmethod
    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        """The same for many sums. `times` is a number or an array, and may hold zeros."""

    @property
    def has_income(self) -> bool:
        return True

    @property
    def shapes(self) -> tuple[str, ...]:
        return (self.each.line,) if self.each and self.each.line else ()

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.paying.append(bound)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return never_lands(run, self.each) or super().idle_reason(run)

    def _pays(self, rules: "DescentRules", change: Message) -> Message:
        if self.each:
            group = group_noun(rules, self.each)
            clause = msg("Each {group} pays {change}", group=group, change=change)
        else:
            clause = msg("Wins pay {change}", change=change)
        return self._with_when(rules, clause)


class Add(PayEffect):
    kind: Literal["add"]
    amount: PositiveMoney

    stage: ClassVar[Stage] = "add"

    def operations(self, source: "Source", times: int) -> list["Operation"]:
        return [("add", source, self.amount * times)]

    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        sums.add(float(self.amount) * times)

    def figure(self, times: int) -> Message:
        return msg("+{amount:money}", amount=self.amount * times)

    def words(self, rules: "DescentRules") -> Message:
        return self._pays(rules, self._with_per(rules, self.figure(1)))


class Percent(PayEffect):
    kind: Literal["percent"]
    amount: Annotated[Fixed, Ratio(-1, 1000)]

    stage: ClassVar[Stage] = "percent"

    def operations(self, source: "Source", times: int) -> list["Operation"]:
        return [("percent", source, self.amount * times)]

    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        sums.add_percent(self.amount / ONE * times)

    def figure(self, times: int) -> Message:
        return percent_message(self.amount * times, signed=True)

    def words(self, rules: "DescentRules") -> Message:
        return self._pays(rules, self._with_per(rules, self.figure(1)))


class Multiply(PayEffect):
    """With `per`, it compounds."""

    kind: Literal["multiply"]
    factor: Annotated[Fixed, Ratio(0, 1000)]

    stage: ClassVar[Stage] = "multiply"

    def operations(self, source: "Source", times: int) -> list["Operation"]:
        return [("multiply", source, self.factor)] * min(times, MAX_COMPOUNDING)

    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        sums.compound(self.factor, times)

    def figure(self, times: int) -> Message:
        times = min(times, MAX_COMPOUNDING)
        hundredths = divide_half_up(100 * self.factor**times, ONE**times)
        return msg("×{factor}", factor=decimal_message(hundredths * ONE // 100))

    def words(self, rules: "DescentRules") -> Message:
        factor = msg("×{factor}", factor=decimal_message(self.factor))
        return self._pays(rules, self._with_per(rules, factor, MAX_COMPOUNDING))


class Ramp(PayEffect):
    """One multiplier, which starts at 1 and rises by `step` for each thing counted."""

    kind: Literal["ramp"]
    step: Annotated[Fixed, Ratio(0.0001, 1000)]

    stage: ClassVar[Stage] = "multiply"

    def operations(self, source: "Source", times: int) -> list["Operation"]:
        return [("multiply", source, ONE + self.step * times)]

    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        sums.multiply(1 + self.step / ONE * times)

    def figure(self, times: int) -> Message:
        return msg("×{factor}", factor=decimal_message(ONE + self.step * times))

    def words(self, rules: "DescentRules") -> Message:
        step = self._with_per(rules, msg("{step} more", step=decimal_message(self.step)))
        # Translators: the multiplier starts at 1, as in "×1, and 0.3 more for each level".
        return self._pays(rules, msg("×1, and {step}", step=step))


class Repeat(PayEffect):
    """The group pays again, and counts again as a group."""

    kind: Literal["repeat"]
    each: Filter
    again: Annotated[int, Field(ge=1, le=10)] = 1

    stage: ClassVar[Stage] = "repeat"

    def operations(self, source: "Source", times: int) -> list["Operation"]:
        return [("repeat", source, 1)] * min(self.again * times, MAX_COMPOUNDING)

    def apply_to_batch(self, sums: "BatchSums", times: "Values") -> None:
        sums.repeat(self.again * times)

    def words(self, rules: "DescentRules") -> Message:
        clause = msg_n(
            "Each {group} pays again",
            "Each {group} pays {count} more times",
            self.again,
            group=group_noun(rules, self.each),
        )
        return self._with_when(rules, self._with_per(rules, clause))


PayKinds: TypeAlias = Add | Percent | Multiply | Ramp | Repeat
