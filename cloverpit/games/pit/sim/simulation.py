"""Many runs of Classic, under one or more setups."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.sim.runs import Setup, play_runs
from cloverpit.games.pit.sim.tally import Tally
from cloverpit.sim.workers import share_out

Batch: TypeAlias = tuple[int, range]  # a setup's place in the list, and run numbers

_BATCH_RUNS = 50


@dataclass(frozen=True)
class _Job:
    """The rules travel as JSON, since they cache things that cannot be pickled."""

    rules_json: str
    setups: Sequence[Setup]
    seed: str

    @cached_property
    def rules(self) -> PitRules:
        return PitRules.model_validate_json(self.rules_json)

    def __call__(self, batch: Batch) -> tuple[int, Tally]:
        at, numbers = batch
        return at, play_runs(self.rules, self.setups[at], self.seed, numbers)


def simulate(
    rules: PitRules,
    setups: Sequence[Setup],
    seed: str,
    runs: int,
    jobs: int = 1,
    keep_going: Callable[[int], bool] = lambda _done: True,
) -> list[Tally]:
    """One tally of `runs` runs for each setup. The result does not depend on `jobs`.

    `keep_going` is told how many runs are done in all, and can end the work early.
    """
    jobs = min(jobs, len(setups) * -(-runs // _BATCH_RUNS))
    size = _BATCH_RUNS if jobs > 1 else 5  # few, to stop at once when asked
    job = _Job(rules.model_dump_json(), setups, seed)
    results = share_out(job, _batches(setups, runs, size), jobs)
    tallies = [Tally() for _ in setups]
    done = 0
    with closing(results):
        for result in results:
            if result:
                at, tally = result
                tallies[at].add(tally)
                done += tally.runs
            if not keep_going(done):
                break
    return tallies


def _batches(setups: Sequence[Setup], runs: int, size: int) -> Iterator[Batch]:
    """Setups advance together, so that work which is cut short can still be compared."""
    for start in range(0, runs, size):
        for at in range(len(setups)):
            yield at, range(start, min(start + size, runs))
