"""Totals over many runs.

They are all whole numbers, so they add up to the same in any order, on any number of processes.
Their size does not grow with the number of runs.
"""

from collections import Counter
from dataclasses import dataclass, field
from math import floor, log2, sqrt
from typing import NamedTuple

from cloverpit.core.fixed import ONE, Fixed

_Z_95 = 1.959964
_ROUNDING_SLACK = 1e-9  # keeps an exact doubling out of the bin below
BINS_PER_DOUBLING = 16


class Estimate(NamedTuple):
    """`margin` is half the 95% confidence interval, or None after a single run."""

    mean: float
    margin: float | None

    def minus(self, other: "Estimate") -> "Estimate":
        """As if the two were independent. Sharing seeds only makes the true margin smaller."""
        if self.margin is None or other.margin is None:
            return Estimate(self.mean - other.mean, None)
        return Estimate(self.mean - other.mean, sqrt(self.margin**2 + other.margin**2))

    def text(self, form: str = ".3f") -> str:
        margin = "" if self.margin is None else f" ± {self.margin:{form.lstrip('+')}}"
        return f"{self.mean:{form}}{margin}"


@dataclass(slots=True)
class Tally:
    rounds: Counter[int] = field(default_factory=Counter)  # rounds cleared: runs
    lengths: Counter[int] = field(default_factory=Counter)  # spins played: runs
    endings: Counter[str] = field(default_factory=Counter)
    reward: Fixed = 0
    reward_squares: int = 0
    reward_by_spins: int = 0
    # Only for plots.
    bankrolls: Counter[tuple[int, int]] = field(default_factory=Counter)  # (spin, bin): runs
    pays: Counter[int | None] = field(default_factory=Counter)  # bin of pay ÷ cost, None for 0

    def count_run(self, rounds: int, spins: int, ending: str, reward: Fixed) -> None:
        self.rounds[rounds] += 1
        self.lengths[spins] += 1
        self.endings[ending] += 1
        self.reward += reward
        self.reward_squares += reward * reward
        self.reward_by_spins += reward * spins

    def count_spin(self, number: int, money: int, pay: int, cost: int) -> None:
        self.bankrolls[number, _bin(max(1, money), 1)] += 1
        self.pays[_bin(pay, cost) if pay else None] += 1

    def add(self, other: "Tally") -> None:
        self.rounds.update(other.rounds)
        self.lengths.update(other.lengths)
        self.endings.update(other.endings)
        self.bankrolls.update(other.bankrolls)
        self.pays.update(other.pays)
        self.reward += other.reward
        self.reward_squares += other.reward_squares
        self.reward_by_spins += other.reward_by_spins

    @property
    def runs(self) -> int:
        return self.rounds.total()

    @property
    def spins(self) -> int:
        return _power_sum(self.lengths, 1)

    @property
    def mean_rounds(self) -> Estimate:
        return mean_of_counts(self.rounds)

    @property
    def mean_spins(self) -> Estimate:
        return mean_of_counts(self.lengths)

    @property
    def reward_per_run(self) -> Estimate:
        return estimate(self.runs, self.reward, self.reward_squares, unit=ONE)

    @property
    def reward_per_spin(self) -> Estimate:
        """Spins of one run are not independent, so the margin is a ratio estimator's, over runs."""
        runs, spins, reward = self.runs, max(1, self.spins), self.reward
        residuals = (
            self.reward_squares * spins**2
            - 2 * self.reward_by_spins * reward * spins
            + _power_sum(self.lengths, 2) * reward**2
        )
        margin = _Z_95 * sqrt(residuals * runs / (runs - 1) / spins**4) / ONE if runs > 1 else None
        return Estimate(reward / spins / ONE, margin)

    def share_clearing(self, rounds: int) -> Estimate:
        cleared = sum(runs for count, runs in self.rounds.items() if count >= rounds)
        return estimate(self.runs, cleared, cleared)


def estimate(count: int, total: int, squares: int, unit: int = 1) -> Estimate:
    if count < 2:
        return Estimate(total / unit, None)
    variance_of_mean = (count * squares - total * total) / (count * count * (count - 1))
    return Estimate(total / count / unit, _Z_95 * sqrt(variance_of_mean) / unit)


def mean_of_counts(counts: Counter[int]) -> Estimate:
    return estimate(counts.total(), _power_sum(counts, 1), _power_sum(counts, 2))


def _power_sum(counts: Counter[int], power: int) -> int:
    return int(sum(value**power * count for value, count in counts.items()))


def _bin(amount: int, unit: int) -> int:
    """Logarithms are taken apart, as a mod's money can be too large for a float."""
    return floor((log2(amount) - log2(unit)) * BINS_PER_DOUBLING + _ROUNDING_SLACK)
