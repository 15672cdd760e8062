"""What a window pays, as a bare figure or as steps that can be followed.

Each group is summed by itself, and then the spin. Both sums go in one order: additions,
percentages, multipliers, one rounding.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.build import Build, Counts, Source
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter, Measure
from cloverpit.core.descent.drums import UNMARKED, WINDOW, Drums
from cloverpit.core.descent.effects import MOST_COMPOUNDING, PAY_STAGES, PayEffect
from cloverpit.core.descent.tracks import Run, Track
from cloverpit.core.fixed import ONE, divide_half_up
from cloverpit.core.paylines import SHORTEST_RUN, Cell, Group

MOST_PAY = 10**200  # keeps every sum quick to work out, and small enough to save

StepKind: TypeAlias = Literal["group", "add", "percent", "multiply", "repeat"]
Operation: TypeAlias = tuple[StepKind, Source, int]


class Step(NamedTuple):
    """`amount` is money for a group or an addition, and `Fixed` for a percentage or multiplier."""

    kind: StepKind
    source: Source
    amount: int
    group: int | None  # None where it acts on the whole spin
    total: int  # of the spin, so far


class Pay(NamedTuple):
    groups: tuple[Group, ...]
    steps: tuple[Step, ...]
    total: int
    bite: int  # what the hazards add to the debt


class Win(NamedTuple):
    """A winning group, with all that is done to it."""

    track: Track
    run: Run
    marks: tuple[str, ...]
    table_pay: int
    operations: list[Operation]
    pay: int
    payings: int  # 1, and 1 more for each repeat

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.track.cells[self.run.start : self.run.start + self.run.length]


class _Sum:
    __slots__ = ("base", "denominator", "numerator", "payings", "percent")

    def __init__(self, base: int) -> None:
        self.base, self.percent, self.numerator, self.denominator = base, ONE, 1, ONE
        self.payings = 1

    def take(self, operations: Sequence[Operation]) -> int:
        """The value so far."""
        for kind, _, amount in operations:
            if kind == "multiply":
                self.numerator *= amount
                self.denominator *= ONE
            elif kind == "percent":
                self.percent += amount
            elif kind == "add":
                self.base += amount
            else:
                self.payings += 1
        once = divide_half_up(self.base * max(0, self.percent) * self.numerator, self.denominator)
        return min(once * self.payings, MOST_PAY)


def _operations(source: Source, effect: PayEffect, times: int) -> list[Operation]:
    if not times:
        return []
    match effect.kind:
        case "add" | "percent":
            return [(effect.kind, source, effect.amount * times)]
        case "multiply":
            return [("multiply", source, effect.factor)] * min(times, MOST_COMPOUNDING)
        case "ramp":
            return [("multiply", source, ONE + effect.step * times)]
        case "repeat":
            return [("repeat", source, 1)] * min(effect.again * times, MOST_COMPOUNDING)


def takes(wanted: Filter, track: Track, run: Run, marks: Sequence[str]) -> bool:
    return (
        wanted.shortest <= run.length <= wanted.longest
        and wanted.symbol in (None, run.symbol)
        and wanted.shape in (None, track.shape)
        and wanted.line in (None, track.line)
        and (wanted.mark is None or wanted.mark in marks)
    )


def window_count(measure: Measure, drums: Drums, wins: Sequence[Win]) -> int:
    wanted = measure.of
    match measure.count:
        case "groups" if wanted:
            return sum(win.payings for win in wins if takes(wanted, win.track, win.run, win.marks))
        case "groups":
            return sum(win.payings for win in wins)
        case "symbols":
            return len({win.run.symbol for win in wins})
        case "shapes":
            return len({win.track.shape for win in wins})
        case "cells" if wanted:
            return drums.symbols[:WINDOW].count(wanted.symbol)
    return WINDOW - drums.marks[:WINDOW].count(UNMARKED)


@lru_cache(maxsize=16)
def _known_wins(_build: Build, *_counts: int) -> dict[tuple[int, Run, tuple[str, ...]], Win]:
    return {}


class Scorer:
    """Pays any window under one build at one moment. It holds nothing of the seed."""

    def __init__(self, build: Build, counts: Counts, bite: int = 0) -> None:
        self._build, self._bite = build, bite
        self._readers, self._runs = build.readers, build.rules.runs[build.is_tamed]
        # A group pays the same for as long as the counts that it depends on stay the same.
        self._wins = _known_wins(
            build,
            *(
                counts.reader(holder)(measure)
                for _, effect, holder in build.paying
                if effect.each and effect.reads
                for measure in (effect.per, effect.when)
                if measure and measure.count not in GROUP_COUNTS
            ),
        )
        # An effect that counts nothing on the reels is worked out here, once for all windows.
        self._for_groups, self._for_spin = [], []
        for source, effect, holder in build.paying:
            read = counts.reader(holder)
            known = None
            if effect.reads.isdisjoint(WINDOW_COUNTS) and effect.reads.isdisjoint(GROUP_COUNTS):
                known = _operations(source, effect, effect.times(read))
            if known == []:
                continue
            if effect.each:
                self._for_groups.append((effect.each, source, effect, read, known))
            else:
                self._for_spin.append((source, effect, read, known))
        self._from_items: list[Operation] = [
            ("multiply", Source("item", item), effect.factor)
            for item in (build.loadout.items if build.items.multiplier != 1 else ())
            for effect in build.rules.store.items[item].effects
            if effect.kind == "win_multiplier"
        ]

    def wins(self, drums: Drums) -> list[Win]:
        symbols, marks = drums
        runs, known, is_marked = self._runs, self._wins, any(marks)
        found = []
        for at, (track, read) in enumerate(self._readers):
            run = runs[read(symbols)]
            if run is not None and run.length >= track.shortest:
                borne = read(marks)[run.start : run.start + run.length] if is_marked else ()
                if (win := known.get(key := (at, run, borne))) is None:
                    win = known[key] = self._win(track, run, borne)
                found.append(win)
        return found

    def total(self, drums: Drums) -> int:
        if not (wins := self.wins(drums)):
            return 0
        return _Sum(sum([win.pay for win in wins])).take(self._spin_operations(drums, wins))

    def bite(self, drums: Drums) -> int:
        hazard = self._build.rules.hazard
        return self._bite if drums.symbols[:WINDOW].count(hazard.symbol) >= hazard.bites_at else 0

    def pay(self, drums: Drums) -> Pay:
        wins = self.wins(drums)
        groups, steps, total = [], [], 0
        for at, win in enumerate(wins):
            track, run, _, table_pay, operations, pay, _ = win
            groups.append(Group(track.line, run.symbol, win.cells, pay))
            steps.append(
                Step("group", Source("line", track.line), table_pay, at, total + table_pay)
            )
            running = _Sum(table_pay)
            steps += [Step(*its, at, total + running.take((its,))) for its in operations]
            total += pay
        if wins:
            running = _Sum(total)
            operations = self._spin_operations(drums, wins)
            steps += [Step(*its, None, running.take((its,))) for its in operations]
            total = running.take(())
        return Pay(tuple(groups), tuple(steps), total, self.bite(drums))

    def _win(self, track: Track, run: Run, marks: tuple[str, ...]) -> Win:
        rules = self._build.rules
        operations: list[Operation] = []
        for mark_id in filter(None, marks):
            mark, source = rules.marks[mark_id], Source("mark", mark_id)
            if mark.add:
                operations.append(("add", source, mark.add))
            if mark.factor != ONE:
                operations.append(("multiply", source, mark.factor))
        for wanted, source, effect, read, known in self._for_groups:
            if takes(wanted, track, run, marks):
                operations += known or _operations(
                    source, effect, effect.times(_group_reader(read, run))
                )
        table_pay = self._build.table_pay(run.symbol, run.length, track.multiplier)
        if not operations:
            return Win(track, run, marks, table_pay, operations, table_pay, 1)
        operations.sort(key=lambda its: PAY_STAGES[its[0]])
        repeats = sum([kind == "repeat" for kind, _, _ in operations])
        if (too_many := repeats - rules.run.retrigger_cap) > 0:
            del operations[-too_many:]
        summed = _Sum(table_pay)
        return Win(
            track, run, marks, table_pay, operations, summed.take(operations), summed.payings
        )

    def _spin_operations(self, drums: Drums, wins: Sequence[Win]) -> list[Operation]:
        operations: list[Operation] = []
        for source, effect, read, known in self._for_spin:
            operations += known or _operations(
                source, effect, effect.times(window_reader(read, drums, wins))
            )
        return operations + self._from_items


def window_reader(
    read: Callable[[Measure], int], drums: Drums, wins: Sequence[Win]
) -> Callable[[Measure], int]:
    """Adds the counts of a window to those that `read` knows."""
    return lambda its: window_count(its, drums, wins) if its.count in WINDOW_COUNTS else read(its)


def _group_reader(read: Callable[[Measure], int], run: Run) -> Callable[[Measure], int]:
    own = {"wilds": run.wilds, "extra_cells": run.length - SHORTEST_RUN}
    return lambda its: own[its.count] if its.count in own else read(its)
