"""What the planner expects of a build over the spins to come, from its cards alone."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cloverpit.core.descent.batch import Batch, BatchCounts, Floats, Values, times_of
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.effects import SPIN_TRIGGERS
from cloverpit.core.descent.parts import TRICKS
from cloverpit.core.fixed import ONE
from cloverpit.core.symbols import COLUMNS
from cloverpit.lab.descent.trials import NUDGES, ORIGIN, PLAIN, SIZE, STUDIED, VARIANTS, Trials

# Where each imagined spin falls, from 0 to 1: on its floor, in the time ahead and among streaks.
_ON_FLOOR, _AHEAD, _STREAK = ((ORIGIN + 0.5) * step % 1 for step in (0.618034, 0.414214, 0.732051))
_TRICKED = (np.arange(SIZE) >= PLAIN).astype(np.intp)
_ROLLED = _TRICKED * ((np.arange(SIZE) - PLAIN) // STUDIED == VARIANTS - 2)
_HELD = (COLUMNS - 1) * (np.arange(SIZE) >= SIZE - STUDIED)
_TRICK_COUNTS = {"tricks": _TRICKED, "rolls": _ROLLED, "held_reels": _HELD}
_USUAL = {"tricks": 0, "rolls": 0, "held_reels": 0, "wins": 3, "losses": 0}
_USUAL |= {"savings": 7, "shortfall": 4}
_SECOND_TRICK = 0.6  # of what a spin's first trick gains
_KEPT_BY_A_ROLL = 0.85
# How often a floor sets off each trigger that is not a spin's.
_EACH_FLOOR = {"floor": 1, "payment": 1, "purchase": 3, "sale": 1.2, "shortfall": 0.15}
_UNUSED_SPINS = 3


class Appraisal(NamedTuple):
    """For one spin, but `spins` and the shares of a debt, which are for one floor."""

    mean: float  # with tricks
    spread: float  # the variance over the square of the mean
    spins: float
    gained: float  # money from triggers
    owed: float  # added to the debt
    trick_gains: Floats  # for a charge, from the best to the worst
    keeps_charges: bool


def appraise(trials: Trials, build: Build, levels: Sequence[int], horizon: float) -> Appraisal:
    """The mean over the next `horizon` spins, in which charms may grow."""
    spending = _appraise(trials, build, levels, horizon, keeps_charges=False)
    if any("charges" in effect.reads for _, effect, _ in (*build.paying, *build.steering)):
        keeping = _appraise(trials, build, levels, horizon, keeps_charges=True)
        return max(spending, keeping, key=lambda its: its.mean)
    return spending


def _appraise(
    trials: Trials, build: Build, levels: Sequence[int], horizon: float, keeps_charges: bool
) -> Appraisal:
    spins, charges = build.spins, build.charges
    used = (_ON_FLOOR * spins).astype(np.intp)
    usual = _USUAL | {"charges": charges if keeps_charges else charges // 2}
    usual |= {"spins_used": spins // 2, "spins_left": spins // 2}
    typical = build.with_own_counts(usual, levels)
    batch = trials.batch(build, build.strips(typical))
    hit = min(max(np.count_nonzero(batch.has_won[:PLAIN]) / PLAIN, 0.05), 0.95)
    run = {
        **typical.run,
        **_TRICK_COUNTS,
        **_streaks(round(hit + (1 - hit) * (0 if keeps_charges else 0.25), 2)),
        **_progress(spins, charges, keeps_charges),
    }
    counts = BatchCounts(run, levels)
    pays = batch.pays(build, counts)

    tally = _Triggers(build, batch, counts, pays)
    if any(tally.growth):
        grown = [tally.levels_ahead(at, level, horizon, used) for at, level in enumerate(levels)]
        typical = build.with_own_counts(usual, [int(np.mean(level)) for level in grown])
        batch = trials.batch(build, build.strips(typical))
        pays = batch.pays(build, BatchCounts({**run, "luck": typical.run["luck"]}, grown))
    plain = pays[:PLAIN]
    mean = float(plain.mean()) + 1e-9
    spread = float((plain / mean).var())
    for _, effect, _ in build.steering:
        if effect.when:  # in force on some spins only, which the usual spin does not show
            mean *= _with_rare_reels(trials, build, effect, counts, typical, mean)

    spins = min(spins + tally.spins, build.rules.run.most_spins)
    gains, costs = _trick_gains(build, pays)
    if not keeps_charges:
        charges += tally.charges + batch.charges_from_marks() * spins
        mean *= 1 + _spent(build, gains, costs, charges / spins) / (pays[:STUDIED].mean() + 1e-9)
    return Appraisal(mean, spread, spins, tally.gained, tally.owed, gains, keeps_charges)


def _with_rare_reels(trials, build, effect, counts, typical, mean):
    count = effect.when.count
    values = np.broadcast_to(counts.run.get(count, 0), SIZE)[:PLAIN]
    holds = (values >= effect.when.at_least) & (values <= effect.when.at_most)
    if not holds.any() or effect.times(typical.reader(None)):
        return 1
    then = build.with_own_counts({**typical.run, count: int(values[holds][0])}, typical.levels)
    batch = trials.batch(build, build.strips(then))
    pays = batch.pays(build, BatchCounts({**counts.run, "luck": then.run["luck"]}, typical.levels))
    return 1 + holds.mean() * (pays[:PLAIN].mean() / mean - 1)


@cache
def _streaks(hit: float) -> dict[str, Values]:
    """A spin follows either wins or losses, and each streak is geometric."""
    after_win = hit > _STREAK
    wins = np.log(_STREAK) // np.log(hit)
    losses = np.log(1 - _STREAK) // np.log(1 - hit)
    return {
        "wins": (wins * after_win).astype(np.intp),
        "losses": (losses * ~after_win).astype(np.intp),
    }


@cache
def _progress(spins: int, charges: int, keeps_charges: bool) -> dict[str, Values]:
    used, savings = (_ON_FLOOR * spins).astype(np.intp), (2 + 13 * _ON_FLOOR).astype(np.intp)
    return {
        "spins_used": used,
        "spins_left": spins - 1 - used,
        "charges": charges if keeps_charges else (charges * (1 - _ON_FLOOR)).astype(np.intp),
        "savings": savings,
        "shortfall": np.maximum(0, 10 - savings),
    }


def _trick_gains(build: Build, pays: Floats) -> tuple[Floats, Floats]:
    """For each studied window, what its best trick gains for a charge, and the charges it takes."""
    if not build.rules.tricks.per_spin:
        return np.zeros(STUDIED), np.ones(STUDIED)
    tricked = pays[PLAIN:].reshape(VARIANTS, STUDIED)
    best = np.stack(
        [tricked[: len(NUDGES)].max(axis=0), tricked[-2] * _KEPT_BY_A_ROLL, tricked[-1]]
    )
    costs = np.array([build.trick_cost(trick, build.rules.tricks.per_spin) for trick in TRICKS])
    each = np.maximum(best - pays[:STUDIED], 0) / costs[:, None]
    gains = each.max(axis=0)
    order = np.argsort(-gains)
    return gains[order], costs[each.argmax(axis=0)][order]


def _spent(build: Build, gains: Floats, costs: Floats, charges_a_spin: float) -> float:
    """What tricks add to a spin, if the charges go where they gain most."""
    worth = gains * costs
    free = 0.0
    if build.change("free_tricks") > 0:
        free, worth = float(worth.mean()), worth * _SECOND_TRICK
    budget = charges_a_spin * STUDIED
    gained = np.concatenate([[0], worth, worth * _SECOND_TRICK]).cumsum()
    spent = np.concatenate([[0], costs, costs]).cumsum()
    return free + float(np.interp(budget, spent, gained)) / STUDIED


class _Triggers:
    """What a floor's triggers come to, on average."""

    def __init__(self, build: Build, batch: Batch, counts: BatchCounts, pays: Floats) -> None:
        hazard, self._spins = build.rules.hazard, build.spins
        won = pays[:PLAIN] > 0
        bitten = batch.cells(hazard.symbol)[:PLAIN] >= hazard.bites_at
        happens = {"spin": 1, "win": won, "loss": ~won, "bite": bitten}
        self.owed = float(bitten.mean()) * build.spins * hazard.bite * build.rate("bite") / ONE**2
        self.gained = self.charges = self.spins = 0.0
        self.growth = [0.0] * len(counts.levels)
        self._resets = [0.0] * len(counts.levels)
        for trigger, reactions in build.reactions.items():
            its_counts = counts
            if trigger not in SPIN_TRIGGERS:
                its_counts = BatchCounts({**counts.run, "spins_left": _UNUSED_SPINS}, counts.levels)
            for _, effect, holder in reactions:
                times = np.broadcast_to(times_of(effect, batch.reader(its_counts, holder)), SIZE)
                if trigger in SPIN_TRIGGERS:
                    often = float((times[:PLAIN] * happens[trigger]).mean()) * build.spins
                else:
                    often = float(times[:PLAIN].mean()) * _EACH_FLOOR[trigger]
                self._take(effect, holder, often)

    def _take(self, effect, holder, often):
        if effect.kind == "gain" and effect.what == "money":
            self.gained += often * effect.share / ONE
        elif effect.kind == "gain":
            self.owed += often * effect.share / ONE
        elif effect.kind == "grant" and effect.what == "charges":
            self.charges += often * effect.amount
        elif effect.kind == "grant":
            self.spins += often * effect.amount
        elif effect.kind == "grow" and holder is not None:
            self.growth[holder] += often * effect.by
        elif effect.kind == "reset" and holder is not None:
            self._resets[holder] += often

    def levels_ahead(self, slot: int, level: int, horizon: float, used: Values) -> Values:
        if not (growth := self.growth[slot]):
            return level
        if resets := self._resets[slot]:
            return (growth / resets * _AHEAD * 1.4).astype(np.intp)
        return np.maximum(0, level + growth / self._spins * horizon * _AHEAD + 0.5).astype(np.intp)
