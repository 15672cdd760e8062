"""What the store's items do. Each kind of effect is one class: its keys, working and words."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from inspect import isabstract
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import Field

from cloverpit.core.fixed import ONE, Fixed, decimal_message, percent_message
from cloverpit.core.messages import Message, msg, msg_n, named
from cloverpit.core.paylines import RUN_LENGTHS, SHORTEST_RUN, Upgrades
from cloverpit.core.schema import Count, Id, Ratio, Rule
from cloverpit.core.symbols import COLUMNS, ROWS, Symbol

_UNCHANGED = Fraction(1)


class EffectKind(Rule):
    """A class that has a `kind` can be named in the rules, so it may leave no method abstract."""

    if TYPE_CHECKING:
        kind: Any  # each kind narrows it to its name

    @classmethod
    def __pydantic_init_subclass__(cls, **options: object) -> None:
        if "kind" in cls.model_fields and isabstract(cls):
            missing = ", ".join(sorted(cls.__abstractmethods__))
            raise TypeError(f"the effect kind {cls.__name__} does not define: {missing}")


class Modifiers(NamedTuple):
    """The sum of all the items held. It is rebuilt on each change, so an expiry undoes nothing."""

    bonuses: tuple[tuple[str, Fixed], ...] = ()
    upgrades: Upgrades = (0,) * len(RUN_LENGTHS)
    luck: Fixed = 0
    difficulty: Fixed = 0
    multiplier: Fraction = _UNCHANGED
    sure_win: bool = False


class EffectTotals:
    """What some effects add up to. Each effect adds its own part."""

    def __init__(self, effects: Iterable["ItemEffect"]) -> None:
        self.bonuses: dict[str, Fixed] = {}
        self.upgrades = dict.fromkeys(RUN_LENGTHS, 0)
        self.luck = self.difficulty = self.free_spins = 0
        self.factors: list[Fixed] = []
        self.sure_win = False
        for effect in effects:
            effect.add_to(self)


def fold(effects: Iterable["ItemEffect"]) -> Modifiers:
    totals, multiplier = EffectTotals(effects), _UNCHANGED
    for factor in totals.factors:
        multiplier *= Fraction(factor, ONE)
    bonuses, upgrades = tuple(sorted(totals.bonuses.items())), tuple(totals.upgrades.values())
    return Modifiers(bonuses, upgrades, totals.luck, totals.difficulty, multiplier, totals.sure_win)


class ItemEffect(EffectKind):
    is_kept: ClassVar[bool] = True  # False if it is used up at the purchase

    @abstractmethod
    def add_to(self, totals: EffectTotals) -> None: ...

    @abstractmethod
    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        """Its clause on a card, with no full stop."""


class SymbolBonus(ItemEffect):
    kind: Literal["symbol_bonus"]
    symbol: Id
    amount: Annotated[Fixed, Ratio(-1000, 1000)]

    def add_to(self, totals: EffectTotals) -> None:
        totals.bonuses[self.symbol] = totals.bonuses.get(self.symbol, 0) + self.amount

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        return self._lands(symbols, percent_message(self.amount, signed=True))

    def _lands(self, symbols: Mapping[str, Symbol], change: Message) -> Message:
        name = named("symbols", self.symbol, symbols[self.symbol].name)
        if self.amount > 0:
            return msg("{symbol} lands more often (weight {change})", symbol=name, change=change)
        if self.amount < 0:
            return msg("{symbol} lands less often (weight {change})", symbol=name, change=change)
        return msg("{symbol} lands as often (weight {change})", symbol=name, change=change)


class PayUpgrade(ItemEffect):
    kind: Literal["pay_upgrade"]
    length: Annotated[int, Field(ge=SHORTEST_RUN, le=COLUMNS)]
    amount: Annotated[Fixed, Ratio(0, 1000)]

    def add_to(self, totals: EffectTotals) -> None:
        totals.upgrades[self.length] += self.amount

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        change = percent_message(self.amount, signed=True)
        if self.length == ROWS:
            return msg("Runs of {length} and columns pay {change}", length=ROWS, change=change)
        return msg("Runs of {length} pay {change}", length=self.length, change=change)


class Luck(ItemEffect):
    kind: Literal["luck"]
    amount: Annotated[Fixed, Ratio(-1000, 1000)]

    def add_to(self, totals: EffectTotals) -> None:
        totals.luck += self.amount

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        return self._repeats(decimal_message(self.amount, signed=True))

    def _repeats(self, change: Message) -> Message:
        if self.amount > 0:
            return msg("Symbols repeat more often (luck {change})", change=change)
        if self.amount < 0:
            return msg("Symbols repeat less often (luck {change})", change=change)
        return msg("Symbols repeat as often (luck {change})", change=change)


class Difficulty(ItemEffect):
    kind: Literal["difficulty"]
    amount: Annotated[Fixed, Ratio(-1000, 1000)]

    def add_to(self, totals: EffectTotals) -> None:
        totals.difficulty += self.amount

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        change = decimal_message(self.amount, signed=True)
        if self.amount < 0:
            return msg("Symbols repeat more often (difficulty {change})", change=change)
        if self.amount > 0:
            return msg("Symbols repeat less often (difficulty {change})", change=change)
        return msg("Symbols repeat as often (difficulty {change})", change=change)


class WinMultiplier(ItemEffect):
    kind: Literal["win_multiplier"]
    factor: Annotated[Fixed, Ratio(1, 1000)]

    def add_to(self, totals: EffectTotals) -> None:
        totals.factors.append(self.factor)

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        return msg("Wins pay ×{factor}", factor=decimal_message(self.factor))


class SureWin(ItemEffect):
    kind: Literal["sure_win"]

    def add_to(self, totals: EffectTotals) -> None:
        totals.sure_win = True

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        return msg("A sure win")


class FreeSpins(ItemEffect):
    kind: Literal["free_spins"]
    count: Count

    is_kept = False

    def add_to(self, totals: EffectTotals) -> None:
        totals.free_spins += self.count

    def describe(self, symbols: Mapping[str, Symbol]) -> Message:
        return msg_n("{count:d} free spin", "{count:d} free spins", self.count)


Effect = Annotated[
    SymbolBonus | PayUpgrade | Luck | Difficulty | WinMultiplier | SureWin | FreeSpins,
    Field(discriminator="kind"),
]
