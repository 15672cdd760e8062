"""What Classic counts beyond the totals of every game: endings, reward, and counts for plots."""

from collections import Counter
from dataclasses import dataclass, field
from math import floor, log2, sqrt
from typing import Self

from cloverpit.core.fixed import ONE, Fixed
from cloverpit.sim.estimates import Z_95, Estimate, estimate, power_sum
from cloverpit.sim.totals import Totals

_ROUNDING_SLACK = 1e-9  # keeps an exact doubling out of the bin below
BINS_PER_DOUBLING = 16


@dataclass
class PitTotals(Totals):
    endings: Counter[str] = field(default_factory=Counter)
    reward: Fixed = 0
    reward_squares: int = 0
    reward_by_spins: int = 0
    # Only for plots.
    bankrolls: Counter[tuple[int, int]] = field(default_factory=Counter)  # (spin, bin): runs
    pays: Counter[int | None] = field(default_factory=Counter)  # bin of pay ÷ cost, None for 0

    def count_reward(self, reward: Fixed, spins: int) -> None:
        """For one whole run."""
        self.reward += reward
        self.reward_squares += reward * reward
        self.reward_by_spins += reward * spins

    def count_spin(self, number: int, money: int, pay: int, cost: int) -> None:
        self.bankrolls[number, _bin(max(1, money), 1)] += 1
        self.pays[_bin(pay, cost) if pay else None] += 1

    def add(self, other: Self) -> None:
        super().add(other)
        self.endings.update(other.endings)
        self.bankrolls.update(other.bankrolls)
        self.pays.update(other.pays)
        self.reward += other.reward
        self.reward_squares += other.reward_squares
        self.reward_by_spins += other.reward_by_spins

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


def _bin(amount: int, unit: int) -> int:
    """Each logarithm is taken separately, as a mod's money can be too large for a float."""
    return floor((log2(amount) - log2(unit)) * BINS_PER_DOUBLING + _ROUNDING_SLACK)
