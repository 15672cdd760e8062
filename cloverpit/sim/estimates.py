"""Means with their margins of error, from whole-number totals."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

Z_95 = 1.959964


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


def estimate(count: int, total: int, squares: int, unit: int = 1) -> Estimate:
    if count < 2:
        return Estimate(total / unit, None)
    variance_of_mean = (count * squares - total * total) / (count * count * (count - 1))
    return Estimate(total / count / unit, Z_95 * sqrt(variance_of_mean) / unit)


def mean_of_counts(counts: Counter[int]) -> Estimate:
    return estimate(counts.total(), power_sum(counts, 1), power_sum(counts, 2))


def power_sum(counts: Counter[int], power: int) -> int:
    return int(sum(value**power * count for value, count in counts.items()))
