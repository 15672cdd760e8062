"""Exact odds, calculated and not sampled.

A mean adds up line by line, however the lines overlap, so it takes microseconds. Figures that
need the whole grid at once come from `grid_odds`.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.effects import Modifiers
from cloverpit.core.fixed import ONE
from cloverpit.core.paylines import COLUMN, PayTable
from cloverpit.core.pit import grid_odds
from cloverpit.core.pit.grid_odds import Floats, Spread
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.terms import Terms
from cloverpit.core.reel_chain import chain
from cloverpit.core.store import Inventory
from cloverpit.core.symbols import COLUMNS, ROWS, Reels

# The stretches of a line that a run can fill, and how their chances add up to the chance of a
# run of at least 3, 4 and 5. Neighbouring stretches overlap in a longer one, which comes off.
_STRETCHES = (range(3), range(1, 4), range(2, 5), range(4), range(1, 5), range(5))
_AT_LEAST = np.array([[1, 1, 1, -1, -1, 0], [0, 0, 0, 1, 1, -1], [0, 0, 0, 0, 0, 1]])


class Odds(NamedTuple):
    """The last three are None under rules too large for `grid_odds.spread`."""

    mean_pay: float
    hit_rate: float
    symbol_shares: dict[str, float]
    line_shares: dict[str, float]
    symbol_chances: dict[str, float]
    beats_cost: float | None
    jackpot: float | None
    spread: Spread | None


def mean_pay(run: PitRun, modifiers: Modifiers | None = None) -> float:
    """The next spin's mean pay. A sure win is left out."""
    return mean_of(run.terms(run.modifiers if modifiers is None else modifiers))


def next_spin_odds(run: PitRun) -> Odds:
    jackpot = run.rules.economy.jackpot(run.state.round)
    return odds_of(run.terms(run.modifiers), run.spin_cost, jackpot)


def added_pay(run: PitRun, item_id: str) -> float:
    """What an item that runs out should add in all, as those running end. No sure win is counted.

    A second copy starts when the first has ended.
    """
    inventory, item = run.state.inventory, run.rules.store.items[item_id]
    lasting = Inventory(inventory.owned).active()
    start = inventory.running.get(item_id, 0)
    end = start + (item.spins or 0)
    edges = {start, end, *(left for left in inventory.running.values() if start < left < end)}
    total = item.free_spins * mean_pay(run, run.modifiers_with(item_id))
    for first, last in pairwise(sorted(edges)):
        held = (*lasting, *(other for other, left in inventory.running.items() if left > first))
        before, after = (
            run.rules.modifiers(tuple(sorted(ids))) for ids in (held, (*held, item_id))
        )
        total += (last - first) * (mean_pay(run, after) - mean_pay(run, before))
    return total


def sure_means(run: PitRun) -> dict[str | None, float]:
    """The next spin's mean pay wherever that is a sure win: now (None), and with each offer.

    One whose rules are too large for `grid_odds.spread` is left out.
    """
    offered = {item: run.modifiers_with(item) for item, sold in run.state.offers if not sold}
    means: dict[str | None, float] = {}
    for item, modifiers in ((None, run.modifiers), *offered.items()):
        if modifiers.sure_win and (spread := grid_odds.spread(run.terms(modifiers))):
            means[item] = spread.redrawn(run.spin_cost, run.rules.reels.sure_win_draws).mean
    return means


def mean_of(terms: Terms) -> float:
    """The mean before the spin's total is rounded, which only a fractional multiplier needs."""
    factor = float(terms.multiplier) * terms.payout_tuning / ONE
    return _mean_of_groups(terms.reels, terms.table) * factor


def odds_of(terms: Terms, cost: int, jackpot: int) -> Odds:
    symbols = terms.reels.symbols
    parts = _mean_parts(terms.reels, terms.table)
    shares = parts / parts.sum()
    in_a_cell = _chain_factors(terms.reels)[:COLUMNS].mean(axis=0)
    spread = grid_odds.spread(terms)
    return Odds(
        mean_pay=mean_of(terms),
        hit_rate=grid_odds.hit_rate(terms),
        symbol_shares=dict(zip(symbols, shares.sum(axis=0).tolist(), strict=True)),
        line_shares=dict(
            zip([*terms.table.lines, COLUMN], shares.sum(axis=1).tolist(), strict=True)
        ),
        symbol_chances=dict(zip(symbols, in_a_cell.tolist(), strict=True)),
        beats_cost=spread.at_least(cost + 1) if spread else None,
        jackpot=spread.at_least(jackpot) if spread else None,
        spread=spread,
    )


@lru_cache(maxsize=4096)
def _mean_of_groups(reels: Reels, table: PayTable) -> float:
    return float(_mean_parts(reels, table).sum())


def _mean_parts(reels: Reels, table: PayTable) -> Floats:
    """What each line, and last the columns, adds to the mean with each symbol."""
    factors = _chain_factors(reels)
    picks, stretch_pays, column_pays = _stretch_tables(table)
    lines = (factors[picks].prod(axis=2) * stretch_pays).sum(axis=1)
    columns = (factors[:COLUMNS] ** ROWS).sum(axis=0) * column_pays
    return np.vstack([lines, columns])


def _chain_factors(reels: Reels) -> Floats:
    """For each symbol: its chance in each column, then of recurring 1 to 4 cells on, then 1."""
    first, step = chain(reels)
    factors = np.ones((2 * COLUMNS, len(first)))
    factors[0] = first
    steps = step
    for gap in range(1, COLUMNS):
        factors[gap] = first @ steps
        factors[COLUMNS - 1 + gap] = steps.diagonal()
        steps = steps @ step
    return factors


@lru_cache(maxsize=256)
def _stretch_tables(table: PayTable) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Which chain factors multiply to each stretch's chance, and what that chance is worth."""
    picks = np.full((len(table.lines), len(_STRETCHES), COLUMNS), -1)
    for line_at, line in enumerate(table.lines.values()):
        for stretch_at, stretch in enumerate(_STRETCHES):
            last_seen: dict[int, int] = {}
            for column in stretch:
                row = line.rows[column]
                factor = COLUMNS - 1 + column - last_seen[row] if row in last_seen else column
                picks[line_at, stretch_at, column] = factor
                last_seen[row] = column
    gains = np.diff(grid_odds.pays_by_length(table))[:, :, -len(_AT_LEAST) :]
    stretch_pays = (gains @ _AT_LEAST).transpose(0, 2, 1)
    return picks, stretch_pays, np.array(list(table.column_pays.values()), dtype=float)
