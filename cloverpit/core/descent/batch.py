"""Scores many windows at once with NumPy, for odds and bots. A run's pay comes from `pay`."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.descent.build import Build
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter, Measure
from cloverpit.core.descent.effects.base import Gated
from cloverpit.core.descent.effects.pay import MAX_COMPOUNDING
from cloverpit.core.descent.matching import Matches, find_matches, popcount
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import WINDOW
from cloverpit.core.descent.sums import MAX_PAY
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.paylines import RUN_LENGTHS, SHORTEST_RUN, PayTable
from cloverpit.core.symbols import COLUMNS

Floats: TypeAlias = NDArray[np.float64]
Values: TypeAlias = Any  # one number for all, or an array with one for each

_CEILING = float(MAX_PAY)


class Windows(NamedTuple):
    """One row of WINDOW cells for each window, as places in the sorted symbols and marks."""

    symbols: NDArray[np.intp]
    marks: NDArray[np.intp] | None = None  # counted from 1, as 0 is no mark


class BatchCounts(NamedTuple):
    run: Mapping[str, Values]
    levels: Sequence[Values]


def times_of(effect: Gated, read: Callable[[Measure], Values]) -> Values:
    """`Gated.times`, for arrays."""
    times = 1 if effect.per is None else np.minimum(read(effect.per), effect.per.most)
    if when := effect.when:
        count = read(when)
        return times * ((count >= when.at_least) & (count <= when.at_most))
    return times


class BatchSums:
    """`sums.Sum`, for arrays of floats."""

    def __init__(self, base: Floats) -> None:
        self.base: Values = base
        self.percent: Values = 1.0
        self.factor: Values = 1.0
        self.repeats: Values = 0

    def add(self, money: Values) -> None:
        self.base = self.base + money

    def add_percent(self, share: Values) -> None:
        self.percent = self.percent + share

    def multiply(self, factor: Values) -> None:
        self.factor = self.factor * factor

    def compound(self, factor: Fixed, times: Values) -> None:
        self.multiply(_powers(factor).take(times, mode="clip"))

    def repeat(self, times: Values) -> None:
        self.repeats = self.repeats + times

    def value(self) -> Floats:
        percent = np.maximum(self.percent, 0)
        summed: Floats = np.fmin(self.base * (percent * self.factor), _CEILING)
        return summed


class Batch:
    """Windows with their winning groups, for any build with the same paylines and hazard."""

    def __init__(self, build: Build, windows: Windows, only: tuple[Payline, ...] = ()) -> None:
        self._rules, self._paylines = build.rules, only or build.paylines
        self.size = len(windows.symbols)
        self._symbols = list(build.rules.sorted_symbols)
        self.windows = windows
        self.groups: Matches = find_matches(build, self._paylines, windows.symbols)
        self._marked = {}  # for each mark, how many cells of each group bear it
        if windows.marks is not None:
            for at, mark in enumerate(sorted(build.rules.marks), 1):
                if (cells := (windows.marks == at) @ (1 << np.arange(WINDOW))).any():
                    self._marked[mark] = popcount()[cells[self.groups.window] & self.groups.cells]
        self._taken: dict[int, NDArray[np.bool_]] = {}
        self._counted: dict[tuple[str, int], Values] = {}
        self._payings: Values = None

    @np.errstate(over="ignore", invalid="ignore")  # what overflows is past the ceiling anyway
    def pays(self, build: Build, counts: BatchCounts) -> Floats:
        """What each window pays, before the spin's total is rounded."""
        sums: Values = np.bincount(self.groups.window, self._group_pays(build, counts), self.size)
        spin = BatchSums(sums)
        for _, effect, holder in build.paying:
            if not effect.each:
                effect.apply_to_batch(spin, times_of(effect, self.reader(counts, holder)))
        if build.items.multiplier != 1:
            spin.multiply(float(min(build.items.multiplier, Fraction(MAX_PAY))))
        return spin.value() * self.has_won

    def _group_pays(self, build: Build, counts: BatchCounts) -> Floats:
        groups, marks = self.groups, self._rules.marks
        table = _table(build.table, self._paylines, tuple(self._symbols))
        sums = BatchSums(table[groups.place])
        for mark, cells in self._marked.items():
            sums.add(float(marks[mark].add) * cells)
            sums.compound(marks[mark].factor, cells)
        for _, effect, holder in build.paying:
            if effect.each:
                times = times_of(effect, self._group_reader(counts, holder))
                effect.apply_to_batch(
                    sums, np.multiply(times, self._takes(effect.each), dtype=np.intp)
                )
        self._payings = None
        pays = np.floor(sums.value() * (1 + 1e-12) + 0.5)
        if isinstance(sums.repeats, np.ndarray):
            self._payings = 1 + np.minimum(sums.repeats, self._rules.run.retrigger_cap)
            pays *= self._payings
        return pays

    def reader(self, counts: BatchCounts, holder: int | None) -> Callable[[Measure], Values]:
        """A count for each window. Repeats are those of the last call of `pays`."""

        def read(measure: Measure) -> Values:
            if measure.count in WINDOW_COUNTS:
                return self._window_count(measure)
            if measure.count == "level":
                return 0 if holder is None else counts.levels[holder]
            return counts.run.get(measure.key_for(holder), 0)

        return read

    def _group_reader(self, counts: BatchCounts, holder: int | None) -> Callable[[Measure], Values]:
        groups, of_window = self.groups, self.reader(counts, holder)

        def read(measure: Measure) -> Values:
            if measure.count in GROUP_COUNTS:
                return groups.wilds if measure.count == "wilds" else groups.length - SHORTEST_RUN
            values = of_window(measure)
            return values[groups.window] if isinstance(values, np.ndarray) else values

        return read

    def cells(self, symbol: str) -> Values:
        if (key := (symbol, 0)) not in self._counted:
            is_it = self.windows.symbols == self._symbols.index(symbol)
            self._counted[key] = is_it @ np.ones(WINDOW, np.intp)
        return self._counted[key]

    @cached_property
    def has_won(self) -> NDArray[np.bool_]:
        return np.bincount(self.groups.window, minlength=self.size) > 0

    def charges_from_marks(self) -> float:
        """The mean for a window."""
        given = (
            self._rules.marks[mark].charges * cells.sum() for mark, cells in self._marked.items()
        )
        return float(sum(given)) / self.size

    def _window_count(self, measure: Measure) -> Values:
        groups, wanted = self.groups, measure.of
        if measure.count == "groups":
            weights = self._takes(wanted) if wanted else None
            if self._payings is not None:
                weights = self._payings if weights is None else self._payings * weights
            return np.bincount(groups.window, weights, self.size).astype(np.intp)
        if wanted and wanted.symbol:
            return self.cells(wanted.symbol)
        if (key := (measure.count, 1)) not in self._counted:
            self._counted[key] = self._fixed_count(measure.count)
        return self._counted[key]

    def _fixed_count(self, count: str) -> Values:
        if count == "marked_cells":
            marks = self.windows.marks
            return 0 if marks is None else np.count_nonzero(marks, axis=1)
        if count == "symbols":
            kinds = self.groups.symbol
        elif count == "shapes":
            shapes = [payline.shape for payline in self._paylines]
            kinds = np.array([*map(sorted({*shapes}).index, shapes)], np.intp)[self.groups.payline]
        else:
            raise ValueError(f"{count} is not counted over the window")
        seen = np.zeros(self.size, np.intp)
        np.bitwise_or.at(seen, self.groups.window, 1 << kinds)
        return popcount()[seen]

    def _takes(self, wanted: Filter) -> NDArray[np.bool_]:
        # By identity, as hashing a model is slow. The rules keep every filter alive.
        if (taken := self._taken.get(id(wanted))) is None:
            groups = self.groups
            fits = [
                wanted.shape in (None, payline.shape) and wanted.line in (None, payline.line)
                for payline in self._paylines
            ]
            taken = np.array(fits, bool)[groups.payline]
            taken &= (groups.length >= wanted.shortest) & (groups.length <= wanted.longest)
            if wanted.symbol:
                taken &= groups.symbol == self._symbols.index(wanted.symbol)
            if wanted.mark:
                taken &= self._marked.get(wanted.mark, 0) > 0
            self._taken[id(wanted)] = taken
        return taken


@cache
def _powers(factor: int) -> Floats:
    return np.array([(factor / ONE) ** times for times in range(MAX_COMPOUNDING + 1)])


@lru_cache(maxsize=512)
def _table(table: PayTable, paylines: tuple[Payline, ...], symbols: tuple[str, ...]) -> Floats:
    """The table pay at each `Matches.place`."""
    by_multiplier = {
        multiplier: [
            [table.pay(symbol, size, multiplier) for size in RUN_LENGTHS] for symbol in symbols
        ]
        for multiplier in {payline.multiplier for payline in paylines}
    }
    pays = np.array([by_multiplier[payline.multiplier] for payline in paylines], float)
    shaped = pays.reshape(len(paylines), len(symbols), COLUMNS - SHORTEST_RUN + 1)
    return np.maximum.accumulate(shaped, axis=2).ravel()
