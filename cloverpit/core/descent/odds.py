"""The next spin's mean pay, before any trick: exact where it can be, and else an estimate.

A mean is a sum over paylines, so it is exact while nothing counts across the window and no symbol
is marked. The estimate always uses the same draws, so two builds differ only by what they hold.
"""

from copy import deepcopy
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cloverpit.core import rng
from cloverpit.core.descent import shop
from cloverpit.core.descent.actions import Buy, Sell
from cloverpit.core.descent.batch import Batch, BatchCounts, Floats, Windows
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.counts import WINDOW_COUNTS
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import WINDOW, Strips
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.fixed import ONE
from cloverpit.core.reel_chain import chain
from cloverpit.core.symbols import COLUMNS, ROWS, Reels

ESTIMATE_SPINS = 12_000


class Mean(NamedTuple):
    """`value` is the mean before the spin's total is rounded."""

    value: float
    exact: bool


def mean_pay(run: DescentRun) -> Mean:
    build, counts = run.build, BatchCounts(*run.counts())
    strips = run.strips()
    if _adds_up(build):
        means = (_payline_mean(build, counts, strips.reels, payline) for payline in build.paylines)
        return Mean(sum(means), exact=True)
    pays = Batch(build, draw(run.rules, strips, _estimate_words())).pays(build, counts)
    if build.items.sure_win and pays.any():
        pays = pays[pays > 0]
    return Mean(float(pays.mean()), exact=False)


def offer_effect(run: DescentRun, slot: int, selling: int | None = None) -> tuple[Mean, Mean]:
    """Before and after buying an offer, and first selling the charm in `selling`, if any."""
    after = DescentRun(run.rules, deepcopy(run.state))
    if selling is not None:
        shop.apply(after, Sell(selling))
    after.state.money = max(after.state.money, after.price(slot))
    shop.apply(after, Buy(slot))
    return mean_pay(run), mean_pay(after)


def sale_effect(run: DescentRun, slot: int) -> tuple[Mean, Mean]:
    after = DescentRun(run.rules, deepcopy(run.state))
    shop.apply(after, Sell(slot))
    return mean_pay(run), mean_pay(after)


def draw(rules: DescentRules, strips: Strips, words: NDArray[np.int64]) -> Windows:
    """`words` has the shape (2, COLUMNS, spins, rows): first for symbols, and then for marks."""
    reels, columns = strips.reels, list[NDArray[np.intp]]()
    cuts_after = np.array(reels.cuts_after).T[:-1]
    for at, column in enumerate(words[0]):
        if at:
            left = columns[-1]
            columns.append(sum((column >= cuts[left] for cuts in cuts_after), np.zeros_like(left)))
        else:
            columns.append(np.searchsorted(reels.first_cuts, column, side="right"))
    symbols = np.stack(columns, axis=-1).reshape(words.shape[2], -1)
    if not strips.marking:
        return Windows(symbols)
    draws = np.moveaxis(words[1], 0, -1).reshape(symbols.shape) * ONE // rng.WORD
    marks, numbers = np.zeros_like(symbols), sorted(rules.marks)
    for symbol, marking in strips.marking.items():
        is_it = symbols == reels.symbols.index(symbol)
        for mark, cut in reversed(marking):
            marks[is_it & (draws < cut)] = numbers.index(mark) + 1
    return Windows(symbols, marks)


@cache
def _estimate_words() -> NDArray[np.int64]:
    words = rng.words("odds", "estimate", 0, 2 * WINDOW * ESTIMATE_SPINS)
    return np.array(words, np.int64).reshape(2, COLUMNS, ESTIMATE_SPINS, ROWS)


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
