"""The sum of all the effects in force. It is rebuilt on each change, so nothing is undone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import MAX_COUNT, Measure
from cloverpit.core.descent.effects.base import MAX_SLOTS
from cloverpit.core.descent.effects.pay import PayEffect
from cloverpit.core.descent.effects.reels import PutMark, Steering, SteeringEffect
from cloverpit.core.descent.effects.standing import RateName, Stat
from cloverpit.core.descent.effects.triggered import TriggeredEffect
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import Strips
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Bound, EffectT, Loadout, in_force, lasting_costs
from cloverpit.core.descent.sums import STAGE_ORDER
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
        # Each effect installs itself in these.
        self.paying: list[Bound[PayEffect]] = []
        self.triggered: list[Bound[TriggeredEffect]] = []
        self.steering: list[Bound[SteeringEffect]] = []
        self.weight_changes: list[Callable[[dict[str, int]], None]] = []
        self.markers: list[Bound[PutMark]] = []
        self.marking: dict[str, list[tuple[str, Fixed]]] = {}
        self.jammed: frozenset[int] = frozenset()
        self.muted: set[int] = set()
        self.is_tamed = False
        self.opened, self.shut = list(rules.run.lines), set[str]()
        self.upgrades = list(self.items.upgrades)
        self._changes: dict[str, int] = {}
        for bound in in_force(rules, loadout):
            bound.effect.install(self, bound)

        if self.muted:
            self.paying, self.triggered = self._unmuted(self.paying), self._unmuted(self.triggered)
        self.paying.sort(key=lambda bound: STAGE_ORDER[bound.effect.stage])
        self.reactions: dict[str, list[Bound[TriggeredEffect]]] = {}  # by trigger
        for reaction in self.triggered:
            self.reactions.setdefault(reaction.effect.trigger, []).append(reaction)
        self.lines = tuple(line for line in dict.fromkeys(self.opened) if line not in self.shut)
        self.paylines = tuple(payline for line in self.lines for payline in rules.paylines[line])
        self.table = rules.pay_table(tuple(self.upgrades))
        families = [rules.charms[charm].family for charm in loadout.charms]
        self.kin = max(map(families.count, families), default=0)
        self._counts = {"lines": len(self.lines), "families": len({*families}), "kin": self.kin}
        self.reads = {
            count for bound in self.paying + self.steering for count in bound.effect.reads
        }
        run, tricks = rules.run, rules.tricks
        self.spins = min(max(1, run.spins + self.change("spins")), run.most_spins)
        self.charges = min(max(0, tricks.charges + self.change("charges")), tricks.most_charges)
        self.slots = min(max(1, run.slots + self.change("slots")), MAX_SLOTS)

    def _unmuted(self, effects: list[Bound[EffectT]]) -> list[Bound[EffectT]]:
        return [bound for bound in effects if bound.source.slot not in self.muted]

    @cached_property
    def readers(self) -> list[tuple[Payline, Reader]]:
        """Each payline, with a function that picks its cells out of the reels."""
        return [
            (payline, itemgetter(*(row * COLUMNS + column for row, column in payline.cells)))
            for payline in self.paylines
        ]

    @cached_property
    def costly(self) -> list[str]:
        """The charms on the shelf that have a lasting cost."""
        return [charm for charm in self.loadout.charms if lasting_costs(self.rules, charm)]

    def add_change(self, name: Stat | RateName, amount: int) -> None:
        self._changes[name] = self._changes.get(name, 0) + amount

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
        """Adds the counts that follow from the build itself to those in `run`."""
        all_counts = {**run, **self._counts}
        counts = Counts(all_counts, levels)
        all_counts["luck"] = min(max(0, self.luck(counts)) // _LUCK_UNIT, MAX_COUNT)
        return counts

    def _steered(self, counts: Counts) -> Steering:
        steering = Steering(self.items.luck - self.items.difficulty, dict(self.items.bonuses))
        for _, effect, holder in self.steering:
            effect.steer(steering, effect.times(counts.reader(holder)))
        return steering

    def luck(self, counts: Counts) -> Fixed:
        return self._steered(counts).luck

    def strips(self, counts: Counts) -> Strips:
        steering = self._steered(counts)
        floor = self.rules.reels.weight_floor
        weights = {
            symbol_id: symbol.weight * max(floor, ONE + steering.bonuses.get(symbol_id, 0))
            for symbol_id, symbol in self.rules.sorted_symbols.items()
        }
        for change in self.weight_changes:
            change(weights)
        repeat = max(floor, ONE + steering.luck)
        return Strips(_reels(tuple(weights), tuple(weights.values()), repeat), self.marking)


_reels = lru_cache(maxsize=1024)(Reels)


@lru_cache(maxsize=4096)
def _best_pay(table: PayTable, symbol: str, length: int, multiplier: Fixed) -> int:
    return max(table.pay(symbol, size, multiplier) for size in range(SHORTEST_RUN, length + 1))
