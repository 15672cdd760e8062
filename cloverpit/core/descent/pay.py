"""What a window pays, as a bare figure or as steps. Each group is summed, and then the spin."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter, Measure
from cloverpit.core.descent.paylines import Payline, Run
from cloverpit.core.descent.reels import UNMARKED, WINDOW, StoppedReels
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.sums import (
    STAGE_ORDER,
    Operation,
    StepKind,
    Sum,
    operations_of,
    running_totals,
)
from cloverpit.core.fixed import ONE
from cloverpit.core.paylines import SHORTEST_RUN, Cell, Group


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
    """A winning group, with the operations on its pay."""

    payline: Payline
    run: Run
    marks: tuple[str, ...]
    table_pay: int
    operations: list[Operation]
    pay: int
    payings: int  # 1, and 1 more for each repeat

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.payline.cells[self.run.start : self.run.start + self.run.length]


def takes(wanted: Filter, payline: Payline, run: Run, marks: Sequence[str]) -> bool:
    return (
        wanted.shortest <= run.length <= wanted.longest
        and wanted.symbol in (None, run.symbol)
        and wanted.shape in (None, payline.shape)
        and wanted.line in (None, payline.line)
        and (wanted.mark is None or wanted.mark in marks)
    )


def window_count(measure: Measure, drums: StoppedReels, wins: Sequence[Win]) -> int:
    wanted = measure.of
    match measure.count:
        case "groups" if wanted:
            return sum(
                win.payings for win in wins if takes(wanted, win.payline, win.run, win.marks)
            )
        case "groups":
            return sum(win.payings for win in wins)
        case "symbols":
            return len({win.run.symbol for win in wins})
        case "shapes":
            return len({win.payline.shape for win in wins})
        case "cells" if wanted:
            return drums.symbols[:WINDOW].count(wanted.symbol)
        case "marked_cells":
            return WINDOW - drums.marks[:WINDOW].count(UNMARKED)
    raise ValueError(f"{measure.count} is not counted over the window")


@lru_cache(maxsize=16)
def _known_wins(_build: Build, *_counts: int) -> dict[tuple[int | str, Run, tuple[str, ...]], Win]:
    return {}


class Scorer:
    """Scores any window under one build and one set of counts. It does not know the seed."""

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
                known = operations_of(source, effect, effect.times(read))
            if known == []:
                continue
            if effect.each:
                self._for_groups.append((effect.each, source, effect, read, known))
            else:
                self._for_spin.append((source, effect, read, known))
        self._from_items: list[Operation] = [
            ("multiply", Source("item", item), factor)
            for item in (build.loadout.items if build.items.multiplier != 1 else ())
            for factor in build.rules.store.items[item].win_factors
        ]

    def wins(self, drums: StoppedReels) -> list[Win]:
        symbols, marks, _ = drums
        runs, known, is_marked = self._runs, self._wins, any(marks[:WINDOW])
        found = []
        for at, (payline, read) in enumerate(self._readers):
            run = runs[read(symbols)]
            if run is not None and run.length >= payline.shortest:
                borne = read(marks)[run.start : run.start + run.length] if is_marked else ()
                if (win := known.get(key := (at, run, borne))) is None:
                    win = known[key] = self._shared_win(payline, run, borne)
                found.append(win)
        return found

    def total(self, drums: StoppedReels) -> int:
        if not (wins := self.wins(drums)):
            return 0
        return Sum(sum([win.pay for win in wins])).apply(self._spin_operations(drums, wins))

    def bite(self, drums: StoppedReels) -> int:
        hazard = self._build.rules.hazard
        return self._bite if drums.symbols[:WINDOW].count(hazard.symbol) >= hazard.bites_at else 0

    def pay(self, drums: StoppedReels) -> Pay:
        wins = self.wins(drums)
        groups, steps, total = [], [], 0
        subtotals: dict[object, list[int]] = {}
        for at, win in enumerate(wins):
            payline, run, marks, table_pay, operations, pay, _ = win
            groups.append(Group(payline.line, run.symbol, win.cells, pay))
            line = Source("line", payline.line)
            steps.append(Step("group", line, table_pay, at, total + table_pay))
            if (key := (payline.line, run, marks)) not in subtotals:
                subtotals[key] = running_totals(table_pay, operations)
            steps += _steps(operations, subtotals[key], at, total)
            total += pay
        if wins:
            operations = self._spin_operations(drums, wins)
            steps += _steps(operations, running_totals(total, operations), None, 0)
            total = Sum(total).apply(operations)
        return Pay(tuple(groups), tuple(steps), total, self.bite(drums))

    def _shared_win(self, payline: Payline, run: Run, marks: tuple[str, ...]) -> Win:
        """A pattern pays the same in each of its places, so it is worked out once."""
        if (shared := self._wins.get(key := (payline.line, run, marks))) is None:
            shared = self._wins[key] = self._win(payline, run, marks)
        return Win(payline, *shared[1:])

    def _win(self, payline: Payline, run: Run, marks: tuple[str, ...]) -> Win:
        rules = self._build.rules
        operations: list[Operation] = []
        for mark_id in filter(None, marks):
            mark, source = rules.marks[mark_id], Source("mark", mark_id)
            if mark.add:
                operations.append(("add", source, mark.add))
            if mark.factor != ONE:
                operations.append(("multiply", source, mark.factor))
        for wanted, source, effect, read, known in self._for_groups:
            if takes(wanted, payline, run, marks):
                operations += known or operations_of(
                    source, effect, effect.times(_group_reader(read, run))
                )
        table_pay = self._build.table_pay(run.symbol, run.length, payline.multiplier)
        if not operations:
            return Win(payline, run, marks, table_pay, operations, table_pay, 1)
        operations.sort(key=lambda operation: STAGE_ORDER[operation[0]])
        repeats = sum([kind == "repeat" for kind, _, _ in operations])
        if (too_many := repeats - rules.run.retrigger_cap) > 0:
            del operations[-too_many:]
        summed = Sum(table_pay)
        return Win(
            payline, run, marks, table_pay, operations, summed.apply(operations), summed.payings
        )

    def _spin_operations(self, drums: StoppedReels, wins: Sequence[Win]) -> list[Operation]:
        operations: list[Operation] = []
        for source, effect, read, known in self._for_spin:
            operations += known or operations_of(
                source, effect, effect.times(window_reader(read, drums, wins))
            )
        return operations + self._from_items


def _steps(
    operations: Sequence[Operation], totals: Sequence[int], group: int | None, before: int
) -> list[Step]:
    return [
        Step(kind, source, amount, group, before + total)
        for (kind, source, amount), total in zip(operations, totals, strict=True)
    ]


def window_reader(
    read: Callable[[Measure], int], drums: StoppedReels, wins: Sequence[Win]
) -> Callable[[Measure], int]:
    """Adds the counts of a window to those that `read` knows."""
    return lambda measure: (
        window_count(measure, drums, wins) if measure.count in WINDOW_COUNTS else read(measure)
    )


def _group_reader(read: Callable[[Measure], int], run: Run) -> Callable[[Measure], int]:
    own = {"wilds": run.wilds, "extra_cells": run.length - SHORTEST_RUN}
    return lambda measure: own[measure.count] if measure.count in own else read(measure)
