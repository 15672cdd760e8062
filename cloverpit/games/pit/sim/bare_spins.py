"""Spins with no run around them, millions a second.

A row of five symbols is one number, drawn in one step. What a line reads in a grid is then the
sum of three table look-ups, and what it pays is one more.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.fixed import ONE
from cloverpit.core.paylines import RUN_LENGTHS, Cell
from cloverpit.core.pit.grid_odds import Ints
from cloverpit.core.pit.terms import Terms
from cloverpit.core.reel_chain import chain
from cloverpit.core.symbols import COLUMNS, ROWS

_BATCH = 16_384  # its arrays stay in the processor's cache
_WORD_BITS = 53  # the precision of a float
_GUIDE_SHIFT = _WORD_BITS - 16


class _Reader(NamedTuple):
    """Some cells, read as the digits of one number."""

    digits: list[tuple[int, Ints]]  # a grid row, and what each row number adds from there
    pays: NDArray[Any]


class BareSpins:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._base = len(terms.reels.symbols)
        self.row_symbols = self._fillings(COLUMNS)  # [row number, column]: a symbol's place

        first, step = chain(terms.reels)
        cells = self.row_symbols
        chances = first[cells[:, 0]] * step[cells[:, :-1], cells[:, 1:]].prod(axis=1)
        self._cuts = (chances.cumsum()[:-1] * 2.0**_WORD_BITS).astype(np.int64)
        # A word's first bits usually decide its row. -1 marks those that need a search.
        edges = np.arange((1 << _WORD_BITS - _GUIDE_SHIFT) + 1) << _GUIDE_SHIFT
        found = self._cuts.searchsorted(edges, side="right")
        self._guide = np.where(found[:-1] == found[1:], found[:-1], -1)

        self._numerator = terms.multiplier.numerator * terms.payout_tuning
        self._denominator = terms.multiplier.denominator * ONE
        readers = [*self._line_readers(), *self._column_readers()]
        largest = sum(reader.pays.max() for reader in readers) * self._numerator + self._denominator
        exact_type = np.int64 if largest < 1 << 61 else object
        self._readers = [_Reader(digits, pays.astype(exact_type)) for digits, pays in readers]

    def batches(self, seed: str, spins: int) -> Iterator[NDArray[Any]]:
        """The pays of `spins` spins. NumPy promises to keep a bit generator's raw output."""
        bits = np.random.PCG64(int.from_bytes(sha256(seed.encode()).digest()))
        for start in range(0, spins, _BATCH):
            raw = bits.random_raw(ROWS * min(_BATCH, spins - start))
            yield self.pays(self.draw((raw >> 64 - _WORD_BITS).view(np.int64)).reshape(ROWS, -1))

    def draw(self, words: Ints) -> Ints:
        """The row number that each random word stands for."""
        rows: Ints = self._guide.take(words >> _GUIDE_SHIFT)
        unsure = np.flatnonzero(rows < 0)
        rows[unsure] = self._cuts.searchsorted(words[unsure], side="right")
        return rows

    def pays(self, grids: Ints) -> NDArray[Any]:
        """`grids` is [row, spin]: row numbers."""
        sums: Any = 0
        for digits, pays in self._readers:
            sums += pays.take(sum(adds.take(grids[row]) for row, adds in digits))
        if self._numerator != self._denominator:
            sums = (2 * self._numerator * sums + self._denominator) // (2 * self._denominator)
        return np.asarray(sums)

    def _line_readers(self) -> Iterator[_Reader]:
        table, along = self._terms.table, self.row_symbols
        middle = along[:, COLUMNS // 2]
        same = along == middle[:, None]
        lengths = 1 + same[:, 1::-1].cumprod(axis=1).sum(axis=1)
        lengths += same[:, 3:].cumprod(axis=1).sum(axis=1)
        for line in table.lines.values():
            by_length = np.zeros((self._base, COLUMNS + 1), dtype=object)
            for (at, symbol), length in product(enumerate(table.column_pays), RUN_LENGTHS):
                pay = table.pay(symbol, length, line.multiplier)
                by_length[at, length] = max(pay, by_length[at, length - 1])
            cells = [(row, column) for column, row in enumerate(line.rows)]
            yield _Reader(self._digits(cells), by_length[middle, lengths])

    def _column_readers(self) -> Iterator[_Reader]:
        """Two columns at a time, as one larger table is quicker than two look-ups."""
        cells = self._fillings(ROWS)
        by_symbol = np.array(list(self._terms.table.column_pays.values()), dtype=object)
        one = by_symbol[cells[:, 0]] * (cells == cells[:, :1]).all(axis=1)
        for start in range(0, COLUMNS, 2):
            columns = range(start, min(start + 2, COLUMNS))
            pays = np.add.outer(one, one).ravel() if len(columns) == 2 else one
            yield _Reader(self._digits([(row, at) for at in columns for row in range(ROWS)]), pays)

    def _digits(self, cells: Sequence[Cell]) -> list[tuple[int, Ints]]:
        adds: dict[int, Ints] = {}
        for place, (row, column) in enumerate(reversed(cells)):
            adds[row] = adds.get(row, 0) + self.row_symbols[:, column] * self._base**place
        return list(adds.items())

    def _fillings(self, cells: int) -> Ints:
        return np.array(list(product(range(self._base), repeat=cells)), dtype=np.int64)


def count_pays(
    terms: Terms, seed: str, spins: int, keep_going: Callable[[int], bool] = lambda _done: True
) -> Counter[int]:
    """How often each pay came up."""
    counts: Counter[int] = Counter()
    for pays in BareSpins(terms).batches(seed, spins):
        values, times = np.unique(pays, return_counts=True)
        counts.update(dict(zip(values.tolist(), times.tolist(), strict=True)))
        if not keep_going(counts.total()):
            break
    return counts
