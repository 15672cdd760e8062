"""The part of Descent's balance report that has a line for each charm."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from cloverpit.core.descent.rules import DescentRules
from cloverpit.games.descent.bots.study import Result, Start, Study
from cloverpit.sim.workers import map_unordered

MIN_PAIRS = 20  # with fewer, the normal interval cannot be trusted


class Gain(NamedTuple):
    """A geometric mean, as charms multiply, and its 95% interval."""

    mean: float
    low: float
    high: float


def mean_gain(factors: Sequence[float]) -> Gain | None:
    if len(factors) < MIN_PAIRS:
        return None
    logs = [math.log(factor) for factor in factors]
    mean, margin = statistics.fmean(logs), 1.96 * statistics.stdev(logs) / math.sqrt(len(logs))
    return Gain(math.exp(mean), math.exp(mean - margin), math.exp(mean + margin))


def measure_gains(
    study: Study, results: Sequence[Result], pairs: int, jobs: int
) -> dict[str, list[float]]:
    charms = sorted({charm for result in results for charm in result.income})
    tasks = ((charm, start) for charm in charms for start in islice(_starts(results, charm), pairs))
    gains = defaultdict(list)
    with closing(map_unordered(study.gain, tasks, jobs)) as finished:
        for charm, factor in filter(None, finished):
            gains[charm].append(factor)
    return gains


def _starts(results: Sequence[Result], charm: str) -> Iterator[Start]:
    """One floor from each run that held it, so that the pairs are independent."""
    for number, result in enumerate(results):
        if held := [start for start in result.starts if charm in start.charms]:
            yield held[number % len(held)]


def charm_report(
    rules: DescentRules, results: Sequence[Result], gains: Mapping[str, Sequence[float]]
) -> dict[str, bool]:
    won = [result for result in results if result.won]
    shares, unproven, idle = {}, [], []
    print(
        f"\n{'Charm':20}{'bought':>7}{'then won':>10}{'of winning shelves':>20}{'of income':>11}"
        f"{'pairs':>7}  gain (95%)"
    )
    for charm_id, charm in rules.charms.items():
        bought = [result for result in results if charm_id in result.income]
        then_won = sum(result.won for result in bought) / max(1, len(bought))
        shares[charm.name] = sum(charm_id in result.shelf for result in won) / max(1, len(won))
        income = [result.income[charm_id] / max(1, result.score) for result in bought] or [0]
        factors = gains.get(charm_id, ())
        gain = mean_gain(factors)
        print(
            f"{charm.name:20}{len(bought):7}{then_won:10.0%}{shares[charm.name]:20.1%}"
            f"{statistics.mean(income):11.0%}{len(factors):7}  "
            + (f"x{gain.mean:.2f} ({gain.low:.2f} to {gain.high:.2f})" if gain else "too few")
        )
        if not (gain and gain.low > 1):
            unproven.append(charm.name)
            if not any(result.won for result in bought):
                idle.append(charm.name)
    top = max(shares, key=shares.__getitem__)
    print(f"One floor's replays are too few, or too alike, for: {', '.join(unproven) or 'none'}.")
    but = f" but {', '.join(idle)}" if idle else ""
    return {
        f"no charm is on 30% of winning shelves: {top}, {shares[top]:.1%}": shares[top] < 0.3,
        f"each charm raises a floor's cover, or else is bought in a won run: all{but}": not idle,
    }
