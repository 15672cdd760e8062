"""The next spin's mean pay, before any trick: exact where it can be, and else an estimate.

Strips are enumerated, unless they show too many different windows or chance changes their faces.
On loose reels a mean is a sum over paylines, and so is exact while nothing counts across the window
and no symbol is marked. An estimate always uses the same draws, so two differ only by their builds.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cloverpit.core import rng
from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.batch import Batch, BatchCounts, Floats, Windows
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.counts import WINDOW_COUNTS
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import WINDOW
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.strips import windows
from cloverpit.core.descent.windows import Words, enumeration, sample, stop_chances
from cloverpit.core.fixed import ONE
from cloverpit.core.reel_chain import chain
from cloverpit.core.symbols import COLUMNS, ROWS, Reels

ESTIMATE_SPINS = 12_000
MAX_ENUMERATED = 400_000  # windows, which take about a fifth of a second


class Mean(NamedTuple):
    """`value` is the mean before the spin's total is rounded."""

    value: float
    exact: bool


def mean_pay(run: DescentRun) -> Mean:
    build, counts, reels = run.build, BatchCounts(*run.counts()), run.reels()
    if isinstance(reels, LooseReels):
        if _adds_up(build):
            means = (_payline_mean(build, counts, reels.reels, line) for line in build.paylines)
            return Mean(sum(means), exact=True)
    elif (every := enumeration(run.rules, reels)) and every.size <= MAX_ENUMERATED:
        mean = wins = 0.0
        for shown, chances in every.chunks():
            pays = Batch(build, shown).pays(build, counts)
            mean, wins = mean + float(chances @ pays), wins + float(chances @ (pays > 0))
        return Mean(mean * _sure_win_factor(run, wins), exact=True)
    pays = Batch(build, sample(run.rules, reels, _estimate_words())).pays(build, counts)
    return Mean(float(pays.mean()) * _sure_win_factor(run, float((pays > 0).mean())), exact=False)


def _sure_win_factor(run: DescentRun, win_chance: float) -> float:
    """A sure win draws again after a loss, some number of times."""
    if not (run.build.items.sure_win and win_chance):
        return 1
    return (1 - (1 - win_chance) ** run.rules.reels.sure_win_draws) / win_chance


def mean_after(run: DescentRun, *actions: Action) -> Mean:
    """After trades or edits."""
    return mean_pay(previews.after(run, *actions))


def symbol_chances(run: DescentRun) -> dict[str, list[float]]:
    """For each symbol, its chance in a cell of each reel."""
    reels, chances = run.reels(), {name: [0.0] * COLUMNS for name in run.rules.symbols}
    if isinstance(reels, LooseReels):
        now, step = chain(reels.reels)
        for reel in range(COLUMNS):
            for symbol, chance in zip(reels.reels.symbols, now.tolist(), strict=True):
                chances[symbol][reel] = chance
            now = now @ step
        return chances
    now = np.ones(1)
    for reel, table in enumerate(stop_chances(reels)):
        now = now @ table
        for shown, chance in zip(windows(reels.strips[reel]), now.tolist(), strict=True):
            for symbol in shown:
                below = 0
                for lands, cut in reels.converting.get(symbol, [(symbol, ONE)]):
                    chances[lands][reel] += chance * (cut - below) / ONE / ROWS
                    below = cut
    return chances


@cache
def _estimate_words() -> Words:
    words = rng.words("odds", "estimate", 0, 3 * WINDOW * ESTIMATE_SPINS)
    return np.array(words, np.int64).reshape(3, ESTIMATE_SPINS, ROWS, COLUMNS)


def _adds_up(build: Build) -> bool:
    """Whether the mean is a sum over paylines. Money added to a whole spin is paid only once."""
    return not (build.marking or build.items.sure_win) and all(
        effect.each or (effect.stage != "add" and effect.reads.isdisjoint(WINDOW_COUNTS))
        for _, effect, _ in build.paying
    )


def _payline_mean(build: Build, counts: BatchCounts, reels: Reels, payline: Payline) -> float:
    """Over every way to fill the payline's cells."""
    fills = np.indices((len(reels.symbols),) * len(payline.cells)).reshape(len(payline.cells), -1)
    symbols = np.zeros((fills.shape[1], WINDOW), np.intp)
    first, step = chain(reels)
    chances: Floats = np.ones(len(symbols))
    last_in_row: dict[int, tuple[int, int]] = {}
    for at, (row, column) in sorted(enumerate(payline.cells), key=lambda entry: entry[1]):
        symbols[:, row * COLUMNS + column] = fills[at]
        if row in last_in_row:
            before, last_column = last_in_row[row]
            chances *= np.linalg.matrix_power(step, column - last_column)[fills[before], fills[at]]
        else:
            chances *= (first @ np.linalg.matrix_power(step, column))[fills[at]]
        last_in_row[row] = at, column
    pays = Batch(build, Windows(symbols), (payline,)).pays(build, counts)
    return float((chances * pays).sum())
