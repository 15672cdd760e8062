"""Totals over many runs.

They are whole numbers, so they add up to the same in any order, on any number of processes.
Their size does not grow with the number of runs.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from cloverpit.core.machine import Outline
from cloverpit.sim.estimates import Estimate, estimate, mean_of_counts, power_sum


@dataclass
class Totals:
    """What is counted in every game. A game may subclass it to count more."""

    lengths: Counter[int] = field(default_factory=Counter)  # spins played: runs
    rounds: Counter[int] = field(default_factory=Counter)  # rounds cleared: runs
    verdicts: Counter[bool | None] = field(default_factory=Counter)  # `Outline.won`: runs
    score_sum: int = 0
    score_squares: int = 0
    best_score: int = 0
    unfinished: int = 0  # runs that were stopped for their length

    def count_run(self, spins: int, score: int, outline: Outline, *, is_over: bool) -> None:
        self.lengths[spins] += 1
        self.rounds[outline.rounds_cleared] += 1
        self.verdicts[outline.won] += 1
        self.score_sum += score
        self.score_squares += score * score
        self.best_score = max(self.best_score, score)
        self.unfinished += not (is_over or outline.won)

    def add(self, other: Self) -> None:
        self.lengths.update(other.lengths)
        self.rounds.update(other.rounds)
        self.verdicts.update(other.verdicts)
        self.score_sum += other.score_sum
        self.score_squares += other.score_squares
        self.best_score = max(self.best_score, other.best_score)
        self.unfinished += other.unfinished

    @property
    def runs(self) -> int:
        return self.lengths.total()

    @property
    def spins(self) -> int:
        return power_sum(self.lengths, 1)

    @property
    def mean_score(self) -> Estimate:
        return estimate(self.runs, self.score_sum, self.score_squares)

    @property
    def mean_spins(self) -> Estimate:
        return mean_of_counts(self.lengths)

    @property
    def mean_rounds(self) -> Estimate:
        return mean_of_counts(self.rounds)

    def share_clearing(self, rounds: int) -> Estimate:
        cleared = sum(runs for count, runs in self.rounds.items() if count >= rounds)
        return estimate(self.runs, cleared, cleared)
