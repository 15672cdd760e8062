"""Exact odds that depend on the whole grid: the chance of any pay, and of each pay.

Rows are independent Markov chains, so whole columns are a Markov chain too, with one state for
each way to fill a column. Both calculations walk that chain in small NumPy steps.
"""

from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.paylines import RUN_LENGTHS, PayTable
from cloverpit.core.pit.terms import Terms
from cloverpit.core.reel_chain import chain
from cloverpit.core.symbols import COLUMNS, ROWS, Reels

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Paths: TypeAlias = tuple[tuple[int, ...], ...]  # each line's rows

_MIDDLE = COLUMNS // 2
# Past these, the chance of each pay would take more than about a second, or tens of megabytes.
_MAX_SYMBOLS = 5
_MAX_STEPS = 300_000_000
_LARGEST_SUM = 1 << 20


class Spread(NamedTuple):
    """Every possible pay in rising order, with its chance."""

    pays: Floats
    chances: Floats

    @property
    def mean(self) -> float:
        return float((self.pays * self.chances).sum())

    @property
    def deviation(self) -> float:
        return float(np.sqrt(((self.pays - self.mean) ** 2 * self.chances).sum()))

    def at_least(self, pay: int) -> float:
        return float(self.chances[self.pays >= pay].sum()) if pay <= float(self.pays[-1]) else 0.0

    def redrawn(self, above: int, draws: int) -> "Spread":
        """The first of `draws` spins to pay more than `above`, or else the best of them."""
        low = self.pays <= min(above, int(self.pays[-1]))
        best_is_at_most = self.chances[low].cumsum() ** draws
        high = self.chances[~low]
        all_low = best_is_at_most[-1] if low.any() else 0
        chances = [np.diff(best_is_at_most, prepend=0), high * (1 - all_low) / (high.sum() or 1)]
        return Spread(self.pays, np.concatenate(chances))


def pays_by_length(table: PayTable) -> Floats:
    """What [line, symbol, length] pays, where a run may also count as a shorter one."""
    pays = np.zeros((len(table.lines), len(table.column_pays), COLUMNS + 1))
    for (line_at, line), (symbol_at, symbol), length in product(
        enumerate(table.lines.values()), enumerate(table.column_pays), RUN_LENGTHS
    ):
        pays[line_at, symbol_at, length] = table.pay(symbol, length, line.multiplier)
    return np.maximum.accumulate(pays, axis=2)


def hit_rate(terms: Terms) -> float:
    """Follows the chance that nothing has paid yet, for each filling of the last two columns."""
    first, step = _column_chain(terms.reels)
    symbols = len(terms.reels.symbols)
    links = _links(symbols, _paths(terms.table))
    mixed = _column_symbols(symbols) < 0
    step = step * mixed
    unpaid = (first * mixed)[:, None] * step
    for before, after in pairwise(links):
        following = np.empty_like(unpaid)
        for shared in range(len(first)):
            # Fillings that link the same lines act alike, and there are few such kinds.
            masks, kinds = np.unique(before[:, shared], return_inverse=True)
            no_run = masks[:, None] & after[shared] == 0
            following[shared] = np.bincount(kinds, unpaid[:, shared]) @ no_run
        unpaid = following * step
    return 1 - float(unpaid.sum())


def spread(terms: Terms) -> Spread | None:
    """The chance of each pay, or None where the rules are too large to do it quickly.

    Every run passes through the middle column. Given that column, the two sides are independent,
    and all that matters of a side is how far it extends each line and what its columns pay.
    """
    symbols, paths = len(terms.reels.symbols), _paths(terms.table)
    line_pays = pays_by_length(terms.table)
    column_pays = np.array([*terms.table.column_pays.values(), 0], dtype=float)
    largest = int(line_pays.max(axis=(1, 2)).sum() + COLUMNS * column_pays.max())
    if symbols > _MAX_SYMBOLS or largest > _LARGEST_SUM:
        return None
    sides = _sides(symbols, paths)
    pairs = sum(len(left.columns) * len(right.columns) for left, right in sides)
    if pairs * (len(paths) + 1) > _MAX_STEPS:
        return None

    first, step = _column_chain(terms.reels)
    line_sums, column_sums = line_pays.astype(np.int64), column_pays.astype(np.int64)
    lengths = 1 + np.arange(_MIDDLE + 1)[:, None]
    chances = np.zeros(largest + 1)
    for middle, (cells, (left, right)) in enumerate(zip(_fillings(symbols), sides, strict=True)):
        sums = np.add.outer(
            column_sums[left.columns].sum(axis=1) + column_sums[_column_symbols(symbols)[middle]],
            column_sums[right.columns].sum(axis=1),
        )
        for line, rows in enumerate(paths):
            by_length = line_sums[line, cells[rows[_MIDDLE]]]
            sums += by_length[lengths + right.reach[line]][left.reach[line]]
        left_chances = np.bincount(left.kinds, (first[:, None] * step * step[:, middle]).ravel())
        right_chances = np.bincount(right.kinds, (step.T * step[middle]).ravel())
        found = np.bincount(sums.ravel(), np.outer(left_chances, right_chances).ravel())
        chances[: len(found)] += found
    possible = np.flatnonzero(chances)
    totals = np.array([terms.total(total) for total in possible.tolist()], dtype=float)
    pays, merged = np.unique(totals, return_inverse=True)
    return Spread(pays, np.bincount(merged, chances[possible]).astype(float))


class _Side(NamedTuple):
    """The two columns on one side of a given middle column, sorted into kinds that pay alike."""

    kinds: NDArray[np.int16]  # the kind of each [outer, inner] pair of fillings, flattened
    reach: NDArray[np.int8]  # [line, kind]: cells that extend the middle one, from 0 to 2
    columns: NDArray[np.int8]  # [kind, 2]: the symbol that fills each column, or -1


@lru_cache(maxsize=2)
def _sides(symbols: int, paths: Paths) -> list[tuple[_Side, _Side]]:
    links, filled = _links(symbols, paths), _column_symbols(symbols)
    pairs = np.sort(list(product(filled, filled)))
    pair_keys = (pairs + 1) @ (symbols + 1, 1)
    bits = np.arange(len(paths))[:, None]

    def side(outer_links: Ints, inner_links: Ints) -> _Side:
        near = np.tile(inner_links, len(filled))
        far = outer_links.ravel() & near
        keys = (pair_keys << len(paths) | near) << len(paths) | far
        _, sample, kinds = np.unique(keys, return_index=True, return_inverse=True)
        reach = (near[sample] >> bits & 1) + (far[sample] >> bits & 1)
        return _Side(kinds.astype(np.int16), reach.astype(np.int8), pairs[sample].astype(np.int8))

    return [
        (side(links[0], links[1][:, middle]), side(links[3].T, links[2][middle]))
        for middle in range(len(filled))
    ]


@lru_cache(maxsize=2)
def _links(symbols: int, paths: Paths) -> list[Ints]:
    """For each two neighbouring columns and their fillings, a bit for each line that matches."""
    cells = _fillings(symbols)
    links = [np.zeros((len(cells), len(cells)), dtype=np.int64) for _ in range(COLUMNS - 1)]
    for (bit, rows), (column, link) in product(enumerate(paths), enumerate(links)):
        link |= np.equal.outer(cells[:, rows[column]], cells[:, rows[column + 1]]) << bit
    return links


@lru_cache(maxsize=8)
def _fillings(symbols: int) -> Ints:
    return np.array(list(product(range(symbols), repeat=ROWS)))


@lru_cache(maxsize=8)
def _column_symbols(symbols: int) -> Ints:
    """For each filling, the one symbol that it is made of, or -1."""
    cells = _fillings(symbols)
    return np.where((cells == cells[:, :1]).all(axis=1), cells[:, 0], -1)


def _column_chain(reels: Reels) -> tuple[Floats, Floats]:
    first, step = chain(reels)
    cells = _fillings(len(first))
    return first[cells].prod(axis=1), step[cells[:, None], cells].prod(axis=2)


def _paths(table: PayTable) -> Paths:
    return tuple(line.rows for line in table.lines.values())
