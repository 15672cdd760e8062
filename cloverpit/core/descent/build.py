"""The sum of all the effects in force. It is rebuilt on each change, so nothing is undone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import MAX_COUNT, SLOT_COUNTS, STRIP_COUNTS, Measure
from cloverpit.core.descent.effects.base import MAX_SLOTS
from cloverpit.core.descent.effects.pay import PayEffect
from cloverpit.core.descent.effects.reels import Convert, PutMark, Steering, SteeringEffect
from cloverpit.core.descent.effects.standing import RateName, Stat
from cloverpit.core.descent.effects.triggered import TriggeredEffect
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.neighbours import slot_counts
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import Chances
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Bound, Loadout, in_force, lasting_costs, muted_slots
from cloverpit.core.descent.strip_reels import StripReels
from cloverpit.core.descent.strips import Strips, strip_counts
from cloverpit.core.descent.sums import STAGE_ORDER
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.paylines import SHORTEST_RUN, PayTable
from cloverpit.core.symbols import COLUMNS, Reels

Reader: TypeAlias = Callable[[Sequence[str]], tuple[str, ...]]

_LUCK_UNIT = ONE // 4
_MAX_TRICKS = 12  # on one spin, so that free ones come to an end


class Counts(NamedTuple):
    """The run counts of one moment, and the level of each charm on the shelf."""

    run: Mapping[str, int]
    levels: Sequence[int]

    def reader(self, holder: int | None) -> Callable[[Measure], int]:
        run, level = self.run, 0 if holder is None else self.levels[holder]
        return lambda measure: (
            level if measure.count == "level" else run.get(measure.key_for(holder), 0)
        )


class Build:
    def __init__(self, rules: DescentRules, loadout: Loadout) -> None:
        self.rules, self.loadout = rules, loadout
        items = [rules.store.items[item] for item in loadout.items]
        self.items = classic.fold(effect for item in items for effect in item.effects)
        # Each effect installs itself in these.
        self.paying: list[Bound[PayEffect]] = []
        self.triggered: list[Bound[TriggeredEffect]] = []
        self.steering: list[Bound[SteeringEffect]] = []
        self.converting: list[Bound[Convert]] = []
        self.markers: list[Bound[PutMark]] = []
        self.marking: dict[str, list[tuple[str, Fixed]]] = {}
        self.jammed: frozenset[int] = frozenset()
        self.muted = muted_slots(rules, loadout)
        self.is_tamed = False
        self.opened, self.shut = list(rules.run.lines), set[str]()
        self.upgrades = list(self.items.upgrades)
        self._changes: dict[str, int] = {}
        for bound in in_force(rules, loadout, self.muted):
            bound.effect.install(self, bound)

        # A charm's conversion comes last, so that what its card says is what lands.
        self.converting.sort(key=lambda bound: bound.source.origin == "charm")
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
        self.tricks = min(max(0, tricks.per_spin + self.change("tricks")), _MAX_TRICKS)
        self.wilds = rules.strips.wilds + self.change("wilds") if rules.strips else 0
        self.slots = min(max(1, run.slots + self.change("slots")), MAX_SLOTS)
        self._counts["empty_slots"] = max(0, self.slots - len(loadout.charms))
        self.welded = {int(laid.name) for laid in loadout.hexes if laid.kind == "weld"}
        self._all_reads = self.reads.union(*(bound.effect.reads for bound in self.triggered))

    @cached_property
    def readers(self) -> list[tuple[Payline, Reader]]:
        """Each payline, with a function that picks its cells out of the reels."""
        return [
            (payline, itemgetter(*(row * COLUMNS + column for row, column in payline.cells)))
            for payline in self.paylines
        ]

    @cached_property
    def costly(self) -> list[str]:
        """The charms at work that have a lasting cost."""
        working = (one for slot, one in enumerate(self.loadout.charms) if slot not in self.muted)
        return [charm for charm in working if lasting_costs(self.rules, charm)]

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

    def with_own_counts(
        self, run: Mapping[str, int], levels: Sequence[int], strips: Strips | None
    ) -> Counts:
        """Adds the counts that follow from the build and the strips to those in `run`."""
        all_counts, limits = {**run, **self._counts}, self.rules.strips
        if strips and limits and not self._all_reads.isdisjoint(STRIP_COUNTS):
            all_counts.update(strip_counts(strips, limits.faces))
        if not self._all_reads.isdisjoint(SLOT_COUNTS):
            all_counts.update(slot_counts(self.rules, self.loadout.charms, levels))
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

    def reels(
        self, counts: Counts, strips: Strips | None, stops: Sequence[int] = ()
    ) -> LooseReels | StripReels:
        """`stops` are where the strips stand, and so where a welded one stays."""
        steering, floor = self._steered(counts), self.rules.reels.weight_floor
        factors = {name: max(floor, ONE + bonus) for name, bonus in steering.bonuses.items()}
        repeat = max(floor, ONE + steering.luck)
        if strips:
            welded = {reel: stops[reel] % len(strips[reel]) for reel in self.welded}
            return StripReels(strips, factors, repeat, self._conversions, self.marking, welded)
        symbols = self.rules.sorted_symbols
        weights = self.converted(
            {one: symbols[one].weight * factors.get(one, ONE) for one in symbols}
        )
        return LooseReels(_reels(tuple(weights), tuple(weights.values()), repeat), self.marking)

    def converted(self, weights: dict[str, int]) -> dict[str, int]:
        for bound in self.converting:
            bound.effect.move_weight(weights)
        return weights

    @cached_property
    def _conversions(self) -> Chances:
        chances = {}
        for symbol in {bound.effect.symbol for bound in self.converting}:
            shares = self.converted(dict.fromkeys(self.rules.sorted_symbols, 0) | {symbol: ONE})
            results = [name for name in shares if shares[name]]
            chances[symbol] = list(
                zip(results, accumulate(map(shares.__getitem__, results)), strict=True)
            )
        return chances


_BUILDS: dict[tuple[int, Loadout], Build] = {}
_MAX_BUILDS = 256


def build_of(rules: DescentRules, loadout: Loadout) -> Build:
    """Previews and bots ask for the same builds again and again."""
    key = id(rules), loadout  # rules cannot be hashed; each build keeps its own alive
    if (build := _BUILDS.get(key)) is None:
        if len(_BUILDS) >= _MAX_BUILDS:
            _BUILDS.clear()
        build = _BUILDS[key] = Build(rules, loadout)
    return build


_reels = lru_cache(maxsize=1024)(Reels)


@lru_cache(maxsize=4096)
def _best_pay(table: PayTable, symbol: str, length: int, multiplier: Fixed) -> int:
    return max(table.pay(symbol, size, multiplier) for size in range(SHORTEST_RUN, length + 1))
