"""Totals over many runs.

They are all whole numbers, so they add up to the same in any order, on any number of processes.
Their size does not grow with the number of runs.
"""

from collections import Counter
from dataclasses import dataclass, field
from math import floor, log2, sqrt

from cloverpit.core.fixed import ONE, Fixed
from cloverpit.sim.estimates import Z_95, Estimate, estimate, mean_of_counts, power_sum

_ROUNDING_SLACK = 1e-9  # keeps an exact doubling out of the bin below
BINS_PER_DOUBLING = 16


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
        return power_sum(self.lengths, 1)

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
            + power_sum(self.lengths, 2) * reward**2
        )
        margin = Z_95 * sqrt(residuals * runs / (runs - 1) / spins**4) / ONE if runs > 1 else None
        return Estimate(reward / spins / ONE, margin)

    def share_clearing(self, rounds: int) -> Estimate:
        cleared = sum(runs for count, runs in self.rounds.items() if count >= rounds)
        return estimate(self.runs, cleared, cleared)


def _bin(amount: int, unit: int) -> int:
    """Logarithms are taken apart, as a mod's money can be too large for a float."""
    return floor((log2(amount) - log2(unit)) * BINS_PER_DOUBLING + _ROUNDING_SLACK)
