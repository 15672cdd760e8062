"""The whole of config/descent.yaml, and the tables that are worked out from it."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property, lru_cache, partial
from typing import Annotated, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core.descent.parts import (
    BonusRoundRules,
    Charm,
    Floor,
    Hazard,
    Mark,
    RuleChange,
    RunRules,
    StartingMachine,
    StoreRules,
    TrickRules,
    UnlockGoal,
)
from cloverpit.core.descent.paylines import Line, Pattern, Payline, Runs
from cloverpit.core.fixed import ONE
from cloverpit.core.messages import Message, msg, named
from cloverpit.core.paylines import PayTable, Upgrades
from cloverpit.core.schema import Id, Rule, RuleError
from cloverpit.core.store import Item
from cloverpit.core.symbols import ReelRules, Symbol

Path: TypeAlias = tuple[str | int, ...]


class DescentRules(Rule):
    symbols: Annotated[dict[Id, Symbol], Field(min_length=3, max_length=8)]
    wild: Id
    hazard: Hazard
    reels: ReelRules
    marks: Annotated[dict[Id, Mark], Field(max_length=8)]
    lines: Annotated[dict[Id, Line], Field(max_length=20)]
    patterns: Annotated[dict[Id, Pattern], Field(max_length=12)]
    run: RunRules
    tricks: TrickRules
    floors: Annotated[tuple[Floor, ...], Field(min_length=1, max_length=20)]
    house_rules: Annotated[dict[Id, RuleChange], Field(max_length=60)]
    stakes: Annotated[tuple[RuleChange, ...], Field(min_length=1, max_length=8)]
    machines: Annotated[dict[Id, StartingMachine], Field(min_length=1, max_length=12)]
    first_machine: Id
    side_go: BonusRoundRules
    store: StoreRules
    charms: Annotated[dict[Id, Charm], Field(max_length=400)]
    deeds: Annotated[dict[Id, UnlockGoal], Field(max_length=100)]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for section, others, what in (
            ("patterns", self.lines, "a line"),
            ("charms", self.store.items, "a store item"),
        ):
            for entry in sorted(getattr(self, section).keys() & others.keys()):
                raise RuleError((section, entry), f"{what} has this id; choose another")
        if self.wild == self.hazard.symbol:
            raise RuleError(("wild",), "expected a symbol other than the hazard")
        if self.run.most_spins < self.run.spins:
            raise RuleError(("run", "most_spins"), f"expected at least {self.run.spins}")
        known: dict[str, Collection[str]] = {
            **dict.fromkeys(("symbol", "into", "wild"), self.symbols),
            **dict.fromkeys(("line", "lines"), (*self.lines, *self.patterns)),
            "mark": self.marks,
            "deed": self.deeds,
            "first_machine": self.machines,
        }
        for path, key, value in _ids_in(self, (), ""):
            if key in known and value not in known[key]:
                raise RuleError(path, f"expected one of: {', '.join(known[key])}")
        return self

    def ware(self, ware_id: str) -> Charm | Item:
        return self.charms.get(ware_id) or self.store.items[ware_id]

    def ware_name(self, ware_id: str) -> Message:
        section = "charms" if ware_id in self.charms else "items"
        return named(section, ware_id, self.ware(ware_id).name)

    def line_name(self, line_id: str) -> Message:
        if line := self.lines.get(line_id):
            return named("lines", line_id, line.name)
        return named("patterns", line_id, self.patterns[line_id].name)

    def symbol_name(self, symbol_id: str) -> Message:
        return named("symbols", symbol_id, self.symbols[symbol_id].name)

    def mark_name(self, mark_id: str) -> Message:
        return named("marks", mark_id, self.marks[mark_id].name)

    def floor_name(self, number: int) -> Message:
        if (beyond := number - len(self.floors)) <= 0:
            return named("floors", number, self.floors[number - 1].name)
        # Translators: the name of each floor past the last.
        return msg("The Deep {number}", number=beyond)

    def floor(self, number: int) -> Floor:
        """Floors count from 1. Past the last, debts outgrow prices."""
        if (beyond := number - len(self.floors)) <= 0:
            return self.floors[number - 1]
        last, growth = self.floors[-1], self.run.endless_growth
        debt = round_figure(last.debt * growth**beyond // ONE**beyond)
        prices = last.prices * (growth + ONE) ** beyond // (2 * ONE) ** beyond
        return Floor.model_construct(name=f"The Deep {beyond}", debt=debt, prices=prices)

    @cached_property
    def sorted_symbols(self) -> dict[str, Symbol]:
        """Draws follow this order, and not that of the file."""
        return dict(sorted(self.symbols.items()))

    @cached_property
    def paylines(self) -> dict[str, list[Payline]]:
        both: dict[str, Line | Pattern] = {**self.lines, **self.patterns}
        return {line_id: line.paylines(line_id) for line_id, line in both.items()}

    @cached_property
    def runs(self) -> dict[bool, Runs]:
        """Indexed by whether the hazard is tamed, and so pays."""
        untamed = Runs(self.symbols, self.wild, self.hazard.symbol)
        return {False: untamed, True: Runs(self.symbols, self.wild, None)}

    @cached_property
    def pay_table(self) -> Callable[[Upgrades], PayTable]:
        return lru_cache(maxsize=256)(partial(PayTable, self.symbols, {}))


def round_figure(amount: int) -> int:
    """To two significant figures, so that debts and prices can be read at a glance."""
    unit: int = 10 ** max(0, len(str(amount)) - 2)
    return (amount + unit // 2) // unit * unit


def _ids_in(value: object, path: Path, key: str) -> Iterator[tuple[Path, str, str]]:
    """Every string in the rules, with its path and its key."""
    if isinstance(value, str):
        yield path, key, value
    elif isinstance(value, Rule):
        for field in type(value).model_fields:
            yield from _ids_in(getattr(value, field), (*path, field), field)
    elif isinstance(value, dict | tuple):
        for at, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _ids_in(member, (*path, at), key)
