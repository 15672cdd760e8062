"""What `cloverpit simulate` counts in Descent, beyond what it counts in every game."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple, Self

from cloverpit.core.descent.run import DescentRun
from cloverpit.sim.plan import RunObserver, StandardPlan
from cloverpit.sim.reports import Report
from cloverpit.sim.totals import Totals


@dataclass
class DescentTotals(Totals):
    """These are of won runs."""

    later_floors: int = 0  # after the first
    opened_covered: int = 0
    final_spins: Counter[int] = field(default_factory=Counter)

    def add(self, other: Self) -> None:
        super().add(other)
        self.later_floors += other.later_floors
        self.opened_covered += other.opened_covered
        self.final_spins.update(other.final_spins)


class _Observer(NamedTuple):
    run: DescentRun
    totals: DescentTotals

    def after_spin(self) -> None:
        """The run keeps all that is wanted."""

    def after_run(self) -> None:
        if self.run.is_won:
            self.totals.later_floors += self.run.last_floor - 1
            self.totals.opened_covered += self.run.state.opened_covered
            self.totals.final_spins[self.run.state.spins_used] += 1


@dataclass(frozen=True)
class DescentPlan(StandardPlan):
    def new_totals(self) -> DescentTotals:
        return DescentTotals()

    def observer(self, machine: DescentRun, totals: Totals) -> RunObserver:
        assert isinstance(totals, DescentTotals)
        return _Observer(machine, totals)

    def report(self, totals: Totals) -> Report:
        assert isinstance(totals, DescentTotals)
        figures, tables = super().report(totals)
        share = spins = None
        if totals.final_spins:
            share = totals.opened_covered / max(1, totals.later_floors)
            spins = median(totals.final_spins.elements())
            tables[0].append(["Floors of won runs that opened covered", f"{share:.2%}"])
            tables[0].append(["Median spins on a won run's last floor", f"{spins:g}"])
        return Report(figures | {"opened_covered": share, "final_floor_spins": spins}, tables)
