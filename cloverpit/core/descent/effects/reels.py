"""Effects that change what the reels draw."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeAlias

from pydantic import model_validator

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter
from cloverpit.core.descent.effects.base import Effect, Gated, never_lands
from cloverpit.core.fixed import ONE, Fixed, decimal_message, percent_message
from cloverpit.core.messages import Message, msg
from cloverpit.core.schema import Id, Ratio

if TYPE_CHECKING:
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound

Chance = Annotated[Fixed, Ratio(0.0001, 1)]


@dataclass(slots=True)
class Steering:
    """The net luck of one spin, and the bonus to each symbol's weight."""

    luck: Fixed
    bonuses: dict[str, Fixed]


class SteeringEffect(Gated):
    """Changes the odds from spin to spin."""

    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        later = WINDOW_COUNTS | GROUP_COUNTS | {"luck"}
        self._refuse_counts(later, "is not known before the reels are drawn")
        return self

    @abstractmethod
    def steer(self, steering: Steering, times: int) -> None: ...

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.steering.append(bound)


class SymbolBonus(classic.SymbolBonus, SteeringEffect):
    def steer(self, steering: Steering, times: int) -> None:
        steering.bonuses[self.symbol] = steering.bonuses.get(self.symbol, 0) + self.amount * times

    def figure(self, times: int) -> Message:
        return percent_message(self.amount * times, signed=True)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.not_on_strips(self.symbol) or super().idle_reason(run)

    def words(self, rules: "DescentRules") -> Message:
        change = self._with_when(rules, self._with_per(rules, self.figure(1)))
        return self._lands(rules.symbols, change)


class Luck(classic.Luck, SteeringEffect):
    def steer(self, steering: Steering, times: int) -> None:
        steering.luck += self.amount * times

    def figure(self, times: int) -> Message:
        return decimal_message(self.amount * times, signed=True)

    def words(self, rules: "DescentRules") -> Message:
        return self._repeats(self._with_when(rules, self._with_per(rules, self.figure(1))))


class Convert(Effect):
    kind: Literal["convert"]
    symbol: Id
    into: Id
    share: Chance = ONE

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.converting.append(bound)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.not_on_strips(self.symbol)

    def move_weight(self, weights: dict[str, int]) -> None:
        moved = weights[self.symbol] * self.share // ONE
        weights[self.symbol] -= moved
        weights[self.into] += moved

    def words(self, rules: "DescentRules") -> Message:
        old, new = rules.symbol_name(self.symbol), rules.symbol_name(self.into)
        if self.share == ONE:
            return msg("All {old} symbols turn to {new}", old=old, new=new)
        share = percent_message(self.share)
        return msg("{share} of {old} symbols turn to {new}", share=share, old=old, new=new)


class PutMark(Effect):
    kind: Literal["mark"]
    mark: Id
    chance: Chance
    symbol: Id | None = None

    @property
    def has_income(self) -> bool:
        return True

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return never_lands(run, Filter(symbol=self.symbol))

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        """A face bears one mark. Where the chances add up to more than 1, the first ones win."""
        build.markers.append(bound)
        for symbol in [self.symbol] if self.symbol else build.rules.sorted_symbols:
            cuts = build.marking.setdefault(symbol, [])
            cuts.append((self.mark, self.chance + (cuts[-1][1] if cuts else 0)))

    def words(self, rules: "DescentRules") -> Message:
        share, mark = percent_message(self.chance), rules.mark_name(self.mark)
        if not self.symbol:
            return msg("{share} of symbols are {mark:lower}", share=share, mark=mark)
        name = rules.symbol_name(self.symbol)
        return msg(
            "{share} of {symbol} symbols are {mark:lower}", share=share, symbol=name, mark=mark
        )

    def footnote(self, rules: "DescentRules") -> Message:
        return rules.marks[self.mark].describe(rules.mark_name(self.mark))


class Tame(Effect):
    kind: Literal["tame"]

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.is_tamed = True

    def words(self, rules: "DescentRules") -> Message:
        return msg("{symbol} groups pay", symbol=rules.symbol_name(rules.hazard.symbol))


ReelKinds: TypeAlias = SymbolBonus | Luck | Convert | PutMark | Tame
