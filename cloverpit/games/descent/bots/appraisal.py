"""What the planner expects of a build over the spins to come, from its cards alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cloverpit.core.descent.batch import BatchCounts, Floats
from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.changes.base import Change
from cloverpit.core.descent.counts import When
from cloverpit.core.descent.effects.pay import Multiply
from cloverpit.core.descent.parts import TRICKS
from cloverpit.core.descent.strips import Strips
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots.forecast import Forecast
from cloverpit.games.descent.bots.moments import moments, usual_moment
from cloverpit.games.descent.bots.rules_of_thumb import change_spins
from cloverpit.games.descent.bots.trials import NUDGES, PLAIN, STUDIED, VARIANTS, Trials

_SECOND_TRICK = 0.6  # of what a spin's first trick gains
_KEPT_BY_A_ROLL = 0.85
_LOSSES_MENDED = 0.25  # the share of losses that tricks turn into wins
_OUTLIER_FACTOR, _OUTLIER_RANK = 1.5, 8  # a pay is cut to this many times the eighth best
_TINY = 1e-9


class Appraisal(NamedTuple):
    """`spins`, `gained` and `owed` are for one floor, and the rest for one spin."""

    mean: float  # with tricks
    spread: float  # the variance over the square of the mean
    spins: float
    gained: float  # money from triggers, as a share of the debt
    owed: float  # added to the debt
    trick_gains: list[float]  # for a charge, on each studied spin from the best to the worst
    keeps_charges: bool
    changes: list[tuple[Change, float]]  # that its charms make, and how often on a floor


class Reeling(NamedTuple):
    strips: Strips | None
    stops: tuple[int, ...]  # for a welded reel
    edits: int


def appraise(
    trials: Trials, build: Build, levels: Sequence[int], reeling: Reeling, horizon: float
) -> Appraisal:
    """The mean over the next `horizon` spins, in which charms may grow."""
    spending = _appraise(trials, build, levels, reeling, horizon, keeps_charges=False)
    if "charges" in build.reads:
        keeping = _appraise(trials, build, levels, reeling, horizon, keeps_charges=True)
        return max(spending, keeping, key=lambda appraisal: appraisal.mean)
    return spending


def _appraise(
    trials: Trials,
    build: Build,
    levels: Sequence[int],
    reeling: Reeling,
    horizon: float,
    keeps_charges: bool,
) -> Appraisal:
    spins, charges = build.spins, build.charges
    strips, stops, edits = reeling
    moment = usual_moment(spins, charges, keeps_charges) | {"edits": edits}
    usual = build.with_own_counts(moment, levels, strips)
    batch = trials.batch(build, usual, strips, stops)
    hit_rate = np.count_nonzero(batch.has_won[:PLAIN]) / PLAIN
    hit_rate += (1 - hit_rate) * _LOSSES_MENDED * (not keeps_charges)
    each = moments(spins, charges, keeps_charges, min(max(round(hit_rate * 20), 1), 19) / 20)
    counts = BatchCounts({**usual.run, **each}, levels)
    forecast = Forecast(build, batch, counts)
    if any(forecast.growth):
        grown = [forecast.levels(slot, level, horizon) for slot, level in enumerate(levels)]
        usual = build.with_own_counts(usual.run, [level for level, _ in grown], strips)
        batch = trials.batch(build, usual, strips, stops)
        counts = BatchCounts({**usual.run, **each}, [levels for _, levels in grown])

    pays = batch.pays(build, counts)
    # A huge pay is too rare to rely on, and would swamp so small a sample.
    pays = np.minimum(
        pays, _OUTLIER_FACTOR * np.partition(pays[:PLAIN], -_OUTLIER_RANK)[-_OUTLIER_RANK]
    )
    mean = float(pays[:PLAIN].sum()) / PLAIN + _TINY
    relative = pays[:PLAIN] / mean
    spread = max(0.0, float(relative @ relative) / PLAIN - 1)
    for _, effect, holder in build.steering:
        if effect.when and not effect.times(usual.reader(holder)):
            mean += _from_rare_reels(trials, build, reeling, effect.when, usual, counts, mean)

    floor_spins = min(spins + forecast.spins, build.rules.run.most_spins)
    tricks = _best_tricks(build, pays)
    if not keeps_charges:
        more = forecast.charges + batch.charges_from_marks() * floor_spins
        gain = _spent(build, tricks, (charges + more) / floor_spins, _second_trick(build))
        # The studied spins are few, so only their ratio of gain to pay is trusted.
        mean *= 1 + gain / (float(pays[:STUDIED].sum()) / STUDIED + mean) * 2
    mean *= (
        1 + sum(change_spins(change) * times for change, times in forecast.changes) / floor_spins
    )
    gains = [gain for gain, _ in tricks]
    return Appraisal(
        mean,
        spread,
        floor_spins,
        forecast.gained,
        forecast.owed,
        gains,
        keeps_charges,
        forecast.changes,
    )


def _from_rare_reels(
    trials: Trials,
    build: Build,
    reeling: Reeling,
    when: When,
    usual: Counts,
    counts: BatchCounts,
    mean: float,
) -> float:
    """What is added by reels that are changed on some spins, but not on the usual one."""
    values = np.atleast_1d(counts.run.get(when.count, 0))[:PLAIN]
    holds = (values >= when.at_least) & (values <= when.at_most)
    if not holds.any():
        return 0
    moment = {**usual.run, when.count: int(values[holds][0])}
    then = build.with_own_counts(moment, usual.levels, reeling.strips)
    counts_then = BatchCounts({**counts.run, "luck": then.run["luck"]}, counts.levels)
    pays = trials.batch(build, then, reeling.strips, reeling.stops).pays(build, counts_then)
    return float(holds.mean() * (pays[:PLAIN].mean() - mean))


def _best_tricks(build: Build, pays: Floats) -> list[tuple[float, int]]:
    """For each studied spin, what its best trick gains for a charge, and the charges it takes."""
    if not (per_spin := build.tricks):
        return [(0.0, 1)] * STUDIED
    tricked, plain = pays[PLAIN:].reshape(VARIANTS, STUDIED), pays[:STUDIED]
    nudge, roll, hold = (build.trick_cost(trick, per_spin) for trick in TRICKS)
    nudged = np.maximum(tricked[: len(NUDGES)].max(axis=0) - plain, 0) / nudge
    best = [(gain, nudge) for gain in nudged.tolist()]
    for count, cost, after in (
        ("rolls", roll, tricked[-2] * _KEPT_BY_A_ROLL),
        ("held_reels", hold, tricked[-1]),
    ):
        if count in build.reads or "tricks" in build.reads:
            gains = ((after - plain) / cost).tolist()
            best = [max(so_far, (gain, cost)) for so_far, gain in zip(best, gains, strict=True)]
    return sorted(best, reverse=True)


def _second_trick(build: Build) -> float:
    """What a spin's second trick gains, as a share of what its first does."""
    for _, effect, _ in build.paying:
        if effect.per and effect.per.count == "tricks" and isinstance(effect, Multiply):
            return effect.factor / ONE
    return _SECOND_TRICK


def _spent(
    build: Build, tricks: list[tuple[float, int]], charges_a_spin: float, second: float
) -> float:
    """What tricks add to a spin, if the charges go where they gain most."""
    budget, gained, share = charges_a_spin * STUDIED, 0.0, 1.0
    if build.change("free_tricks") > 0:
        gained, share = sum(gain * cost for gain, cost in tricks), second
    if second > 1:  # it is better to play two tricks on one spin than one on each of two
        tricks = [(gain * (1 + second) / 2, 2 * cost) for gain, cost in tricks]
    for trick_share in (share, share * min(second, _SECOND_TRICK)):
        for gain, cost in tricks:
            if budget <= 0:
                break
            gained += gain * cost * trick_share
            budget -= cost
    return gained / STUDIED
