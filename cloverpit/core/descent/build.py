"""Everything in force, folded into one value. It is folded afresh, so nothing is ever undone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias, cast

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import MOST, Measure
from cloverpit.core.descent.drums import Marking, Strips
from cloverpit.core.descent.effects import (
    MAX_SLOTS,
    PAY_STAGES,
    REACTIONS,
    Convert,
    Effect,
    Luck,
    PayEffect,
    PutMark,
    RateName,
    Reaction,
    Stat,
    SymbolBonus,
)
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Bound, Loadout, in_force, lasting_costs
from cloverpit.core.descent.tracks import Track
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.paylines import SHORTEST_RUN, PayTable
from cloverpit.core.symbols import COLUMNS, Reels

Reader: TypeAlias = Callable[[Sequence[str]], tuple[str, ...]]

_LUCK_UNIT = ONE // 4


class Counts(NamedTuple):
    """The run counts of one moment, and the level of each charm on the shelf."""

    run: Mapping[str, int]
    levels: Sequence[int]

    def reader(self, holder: int | None) -> Callable[[Measure], int]:
        run, level = self.run, 0 if holder is None else self.levels[holder]
        return lambda measure: level if measure.count == "level" else run[measure.count]


class Build:
    def __init__(self, rules: DescentRules, loadout: Loadout) -> None:
        self.rules, self.loadout = rules, loadout
        items = [rules.store.items[item] for item in loadout.items]
        self.items = classic.fold(effect for item in items for effect in item.effects)
        self.paying: list[Bound[PayEffect]] = []
        self.reactions: dict[str, list[Bound[Reaction]]] = {}
        self.steering: list[Bound[SymbolBonus | Luck]] = []
        self.converts: list[Convert] = []
        self.jammed: frozenset[int] = frozenset()
        self.is_tamed = False
        self._changes: dict[str, int] = {}
        self.markers: list[Bound[PutMark]] = []
        self._opened, self._shut = list(rules.run.lines), set[str]()
        self._upgrades = list(self.items.upgrades)

        bound = list(in_force(rules, loadout))
        self.muted = {its.effect.slot - 1 for its in bound if its.effect.kind == "mute"}
        for its in bound:
            if its.source.slot not in self.muted or not _fires(its.effect):
                self._take(its)
        self.paying.sort(key=lambda its: PAY_STAGES[its.effect.kind])
        self.lines = tuple(line for line in dict.fromkeys(self._opened) if line not in self._shut)
        self.tracks = tuple(track for line in self.lines for track in rules.tracks[line])
        self.table = rules.pay_table(tuple(self._upgrades))
        self.marking = _marking(rules, [its.effect for its in self.markers])
        families = [rules.charms[charm].family for charm in loadout.charms]
        self.kin = max(map(families.count, families), default=0)
        self._counts = {"lines": len(self.lines), "families": len({*families}), "kin": self.kin}
        self.reads = {count for its in self.paying + self.steering for count in its.effect.reads}
        run, tricks = rules.run, rules.tricks
        self.spins = min(max(1, run.spins + self.change("spins")), run.most_spins)
        self.charges = min(max(0, tricks.charges + self.change("charges")), tricks.most_charges)
        self.slots = min(max(1, run.slots + self.change("slots")), MAX_SLOTS)

    def _take(self, bound: Bound[Effect]) -> None:
        effect = bound.effect
        # By tag and not by class, because isinstance is slow on pydantic models.
        match effect.kind:
            case "add" | "percent" | "multiply" | "ramp" | "repeat":
                self.paying.append(cast("Bound[PayEffect]", bound))
            case "gain" | "grant" | "grow" | "reset" | "shatter":
                self.reactions.setdefault(effect.trigger, []).append(cast("Bound[Reaction]", bound))
            case "symbol_bonus" | "luck":
                self.steering.append(cast("Bound[SymbolBonus | Luck]", bound))
            case "convert":
                self.converts.append(effect)
            case "mark":
                self.markers.append(cast("Bound[PutMark]", bound))
            case "tame":
                self.is_tamed = True
            case "pay_upgrade":
                self._upgrades[effect.length - SHORTEST_RUN] += effect.amount
            case "open":
                self._opened += effect.lines
            case "shut":
                self._shut.update(effect.lines)
            case "jam":
                self.jammed |= {reel - 1 for reel in effect.reels}
            case "adjust":
                self._changes[effect.stat] = self._changes.get(effect.stat, 0) + effect.by
            case "rate":
                self._changes[effect.of] = self._changes.get(effect.of, 0) + effect.amount

    @cached_property
    def readers(self) -> list[tuple[Track, Reader]]:
        """Each track, with what picks its cells out of the drums."""
        return [
            (track, itemgetter(*(row * COLUMNS + column for row, column in track.cells)))
            for track in self.tracks
        ]

    @cached_property
    def costly(self) -> list[str]:
        """The charms on the shelf that have a lasting cost."""
        return [charm for charm in self.loadout.charms if lasting_costs(self.rules, charm)]

    def change(self, stat: Stat) -> int:
        return self._changes.get(stat, 0)

    def rate(self, name: RateName) -> Fixed:
        return max(0, ONE + self._changes.get(name, 0))

    def trick_cost(self, trick: Trick, played: int) -> int:
        """`played` is how many tricks this spin has had."""
        if played < self.change("free_tricks"):
            return 0
        listed: int = getattr(self.rules.tricks, f"{trick}_cost")
        return max(1, listed + self._changes.get(f"{trick}_cost", 0))

    def table_pay(self, symbol: str, length: int, multiplier: Fixed = ONE) -> int:
        """As in Classic, a run pays as a shorter one where upgrades make that worth more."""
        return _best_pay(self.table, symbol, length, multiplier)

    def with_own_counts(self, run: Mapping[str, int], levels: Sequence[int]) -> Counts:
        """Completes the counts of a moment with those that follow from the build."""
        all_counts = {**run, **self._counts}
        counts = Counts(all_counts, levels)
        all_counts["luck"] = min(max(0, self.luck(counts)) // _LUCK_UNIT, MOST)
        return counts

    def luck(self, counts: Counts) -> Fixed:
        luck = self.items.luck - self.items.difficulty
        for _, effect, holder in self.steering:
            if effect.kind == "luck":
                luck += effect.amount * effect.times(counts.reader(holder))
        return luck

    def strips(self, counts: Counts) -> Strips:
        bonus = dict(self.items.bonuses)
        for _, effect, holder in self.steering:
            if effect.kind == "symbol_bonus":
                more = effect.amount * effect.times(counts.reader(holder))
                bonus[effect.symbol] = bonus.get(effect.symbol, 0) + more
        floor = self.rules.reels.weight_floor
        weights = {
            symbol_id: symbol.weight * max(floor, ONE + bonus.get(symbol_id, 0))
            for symbol_id, symbol in self.rules.sorted_symbols.items()
        }
        for convert in self.converts:
            moved = weights[convert.symbol] * convert.share // ONE
            weights[convert.symbol] -= moved
            weights[convert.into] += moved
        repeat = max(floor, ONE + self.luck(counts))
        return Strips(_reels(tuple(weights), tuple(weights.values()), repeat), self.marking)


_reels = lru_cache(maxsize=1024)(Reels)


@lru_cache(maxsize=4096)
def _best_pay(table: PayTable, symbol: str, length: int, multiplier: Fixed) -> int:
    return max(table.pay(symbol, size, multiplier) for size in range(SHORTEST_RUN, length + 1))


def _fires(effect: Effect) -> bool:
    return effect.kind in PAY_STAGES or effect.kind in REACTIONS


def _marking(rules: DescentRules, marks: Sequence[PutMark]) -> Marking:
    """A face bears one mark. Where the chances add up to more than 1, the first ones win."""
    marking: dict[str, list[tuple[str, Fixed]]] = {}
    for put in marks:
        for symbol in [put.symbol] if put.symbol else rules.sorted_symbols:
            cuts = marking.setdefault(symbol, [])
            cuts.append((put.mark, put.chance + (cuts[-1][1] if cuts else 0)))
    return marking
