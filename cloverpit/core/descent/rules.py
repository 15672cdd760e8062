"""The whole of config/descent.yaml, and the tables that are worked out from it."""

import json
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import cached_property, lru_cache, partial
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core.descent.encounters import (
    Boss,
    Finale,
    LandingEvent,
    LandingRules,
    LiftRules,
    PocketRules,
    Tool,
)
from cloverpit.core.descent.parts import (
    Assessment,
    BonusRoundRules,
    Charm,
    Feature,
    Floor,
    Guide,
    Hazard,
    Mark,
    Rarities,
    RuleChange,
    RunRules,
    StartingMachine,
    StoreRules,
    StripRules,
    TrickRules,
    UnlockGoal,
)
from cloverpit.core.descent.paylines import Line, Pattern, Payline, Runs
from cloverpit.core.fixed import ONE
from cloverpit.core.messages import Listed, Message, listed, msg, named
from cloverpit.core.paylines import PayTable, Upgrades
from cloverpit.core.schema import Id, Rule, RuleError
from cloverpit.core.store import Item
from cloverpit.core.symbols import ReelRules, Symbol

Path: TypeAlias = tuple[str | int, ...]


_DISPENSABLE = ("charms", "tools", "modifiers", "events", "bosses", "machines", "challenges")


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
    machines: Annotated[dict[Id, StartingMachine], Field(min_length=1, max_length=40)]
    first_machine: Id
    side_go: BonusRoundRules
    store: StoreRules
    charms: Annotated[dict[Id, Charm], Field(max_length=2000)]
    deeds: Annotated[dict[Id, UnlockGoal], Field(max_length=100)]
    # Each of the rest switches something on.
    strips: StripRules | None = None
    pocket: PocketRules | None = None
    tools: Annotated[dict[Id, Tool], Field(max_length=200)] = Field(default_factory=dict)
    modifiers: Annotated[dict[Id, RuleChange], Field(max_length=200)] = Field(default_factory=dict)
    lift: LiftRules | None = None
    assessment: Assessment | None = None
    landing: LandingRules | None = None
    events: Annotated[dict[Id, LandingEvent], Field(max_length=200)] = Field(default_factory=dict)
    bosses: Annotated[dict[Id, Boss], Field(max_length=100)] = Field(default_factory=dict)
    finale: Finale | None = None
    challenges: Annotated[dict[Id, StartingMachine], Field(max_length=100)] = Field(
        default_factory=dict
    )
    guide: Guide | None = None
    true_ending_stake: Annotated[int, Field(ge=1, le=8)] | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for section, others, what in (
            ("patterns", self.lines, "a line"),
            ("charms", self.store.items, "a store item"),
            ("tools", self.store.items, "a store item"),
            ("tools", self.charms, "a charm"),
            ("challenges", self.machines, "a machine"),
        ):
            for entry in sorted(getattr(self, section).keys() & others.keys()):
                raise RuleError((section, entry), f"{what} has this id; choose another")
        if self.wild == self.hazard.symbol:
            raise RuleError(("wild",), "expected a symbol other than the hazard")
        if self.run.most_spins < self.run.spins:
            raise RuleError(("run", "most_spins"), f"expected at least {self.run.spins}")
        known: dict[str, Collection[str]] = {
            **dict.fromkeys(("symbol", "into", "wild"), self.symbols),
            "modifier": self.modifiers,
            "boss": self.bosses,
            **dict.fromkeys(("line", "lines"), (*self.lines, *self.patterns)),
            **dict.fromkeys(("charm", "charms"), self.charms),
            **dict.fromkeys(("tool", "tools"), self.tools),
            "mark": self.marks,
            "deed": self.deeds,
            "first_machine": self.machines,
        }
        for name, machine in self.starts.items():
            path: Path = ("challenges" if name in self.challenges else "machines", name)
            self._check_strips((*path, "strips"), machine.strips or ())
            if len({*machine.charms}) < len(machine.charms):
                raise RuleError((*path, "charms"), "expected each charm once")
        for path, key, value in _ids_in(self, (), ""):
            if key in known and value not in known[key]:
                raise RuleError(path, f"expected one of: {', '.join(known[key])}")
        return self

    @classmethod
    def dispensable(cls, path: Path) -> Path | None:
        """So a mod that removes a symbol need not know of every charm or tool that names it."""
        if path[0] in ("guide", "finale"):
            return path[:1]
        return path[:2] if path[0] in _DISPENSABLE and path[-1] != "deed" else None

    def _check_strips(self, path: Path, strips: tuple[tuple[str, ...], ...]) -> None:
        limits = self.strips
        for reel, strip in enumerate(strips):
            if limits and not limits.fewest <= len(strip) <= limits.most:
                raise RuleError((*path, reel), f"expected {limits.fewest} to {limits.most} faces")
            for at, symbol in enumerate(strip):
                if symbol not in self.symbols:
                    raise RuleError(
                        (*path, reel, at), f"expected one of: {', '.join(self.symbols)}"
                    )

    def has(self, feature: Feature, machine: str) -> bool:
        is_on = {
            "strips": self.strips,
            "tools": self.pocket,
            "lift": self.lift,
            "landings": self.landing,
            "bosses": self.bosses,
            "assessment": self.assessment,
        }
        return bool(is_on[feature]) and feature not in self.starts[machine].without

    @cached_property
    def starts(self) -> dict[str, StartingMachine]:
        """All that a run can start on: the machines, and then the challenges."""
        return self.machines | self.challenges

    def machine_name(self, machine: str) -> Message:
        section = "challenges" if machine in self.challenges else "machines"
        return named(section, machine, self.starts[machine].name)

    @cached_property
    def digest(self) -> int:
        """It differs, but for a rare clash, between rules that differ."""
        return zlib.crc32(json.dumps(self.model_dump(mode="json"), sort_keys=True).encode())

    def ware(self, ware_id: str) -> Charm | Tool | Item:
        return self.charms.get(ware_id) or self.tools.get(ware_id) or self.store.items[ware_id]

    def ware_name(self, ware_id: str) -> Message:
        section = "tools" if ware_id in self.tools else "items"
        section = "charms" if ware_id in self.charms else section
        return named(section, ware_id, self.ware(ware_id).name)

    def rarities_of(self, kind: Literal["charms", "tools"]) -> Rarities:
        return self.pocket.rarities if kind == "tools" and self.pocket else self.store.rarities

    def modifier_words(self, modifier: str) -> Listed:
        clauses = []
        for effect in self.modifiers[modifier].effects:
            words, moment = effect.words(self), effect.trigger_words(self)
            clauses.append(
                msg("{moment}, {result}", moment=moment, result=words) if moment else words
            )
        return listed(clauses, "comma")

    @cached_property
    def ladder(self) -> list[str]:
        """The plain symbols, from the worst paid."""
        plain = self.symbols.keys() - {self.wild, self.hazard.symbol}
        return sorted(plain, key=lambda symbol: (self.symbols[symbol].pays, symbol))

    @property
    def ladder_words(self) -> Listed:
        return listed(map(self.symbol_name, self.ladder), "comma")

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
