"""How the runs of a simulation are started, played and counted."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from cloverpit.core.machine import Machine, Ruleset, Setup, SomeRules, SomeRun
from cloverpit.sim.reports import Report, standard_report
from cloverpit.sim.totals import Totals

TotalsT = TypeVar("TotalsT", bound=Totals)


class RunObserver(Protocol):
    """Counts a game's own figures during one run."""

    def after_spin(self) -> None: ...
    def after_run(self) -> None: ...


@dataclass(frozen=True)
class Plan(ABC, Generic[TotalsT]):
    """Subclass it to start runs in a game's own way, or to count more. It is pickled."""

    bots: tuple[str, ...]  # they take turns, run by run

    max_spins: ClassVar[int] = 10_000  # a mod may let a run go on for ever
    min_batch_runs: ClassVar[int] = 1  # the fewest that are worth sending to a worker

    @abstractmethod
    def new_totals(self) -> TotalsT: ...

    @abstractmethod
    def start_run(
        self, ruleset: Ruleset[Any, Any, Any], rules: SomeRules, seed: str
    ) -> Machine: ...

    def observer(self, machine: SomeRun, totals: TotalsT) -> RunObserver | None:
        return None


@dataclass(frozen=True)
class StandardPlan(Plan[Totals]):
    """For any game: it needs only the ruleset."""

    setup: Setup = field(default_factory=dict)

    def new_totals(self) -> Totals:
        return Totals()

    def report(self, totals: Totals) -> Report:
        return standard_report(totals)

    def start_run(self, ruleset: Ruleset[Any, Any, Any], rules: SomeRules, seed: str) -> Machine:
        machine: Machine = ruleset.machine(rules, ruleset.new_run(rules, seed, self.setup))
        return machine
