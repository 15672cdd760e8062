"""The winning groups of many windows at once. `paylines.Runs` does the same for one."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.descent.build import Build
from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.reels import WINDOW
from cloverpit.core.paylines import RUN_LENGTHS, SHORTEST_RUN
from cloverpit.core.symbols import COLUMNS

Ints: TypeAlias = NDArray[np.intp]


class Matches(NamedTuple):
    """One entry for each winning group."""

    window: Ints
    payline: Ints
    symbol: Ints
    length: Ints
    wilds: Ints
    cells: Ints  # one bit for each cell of the window
    place: Ints  # in a table by payline, symbol and length


class _RunTable(NamedTuple):
    """By the code of five symbols. A length of 0 is no run."""

    symbol: Ints
    length: NDArray[np.int8]
    wilds: Ints
    stretch: Ints  # one bit for each cell of the payline


class _Coder(NamedTuple):
    digits: NDArray[np.float32]  # what each cell adds to each payline's code
    padding: NDArray[np.float32]  # a short payline ends in blanks, which match nothing
    shortest: NDArray[np.int8]
    cells: Ints  # by payline and stretch


def find_matches(build: Build, paylines: tuple[Payline, ...], symbols: Ints) -> Matches:
    rules = build.rules
    ids, pays = (
        list(rules.sorted_symbols),
        [symbol.pays for symbol in rules.sorted_symbols.values()],
    )
    unpaid = None if build.is_tamed else ids.index(rules.hazard.symbol)
    runs = _run_table(tuple(pays), ids.index(rules.wild), unpaid)
    coder = _coder(paylines, len(ids))
    # Floats multiply fastest, and hold these codes exactly.
    codes = (symbols.astype(np.float32) @ coder.digits + coder.padding).astype(np.intp)
    found = np.flatnonzero(runs.length[codes] >= coder.shortest)
    window, payline = np.divmod(found, max(1, len(paylines)))
    code = codes.ravel()[found]
    symbol, length = runs.symbol[code], runs.length[code].astype(np.intp)
    place = (payline * len(ids) + symbol) * len(RUN_LENGTHS) + length - SHORTEST_RUN
    cells = coder.cells[payline, runs.stretch[code]]
    return Matches(window, payline, symbol, length, runs.wilds[code], cells, place)


@cache
def popcount() -> Ints:
    """The number of bits set in each mask of a window's cells."""
    counts = np.zeros(1, np.intp)
    for _ in range(WINDOW):
        counts = np.concatenate([counts, counts + 1])
    return counts


@lru_cache(maxsize=256)
def _coder(paylines: tuple[Payline, ...], blank: int) -> _Coder:
    digits = np.zeros((WINDOW, len(paylines)), np.float32)
    padding = np.zeros(len(paylines), np.float32)
    bits = np.zeros((len(paylines), COLUMNS), np.intp)
    worth = (blank + 1) ** np.arange(COLUMNS)[::-1]
    for at, payline in enumerate(paylines):
        places = [row * COLUMNS + column for row, column in payline.cells]
        digits[places, at] = worth[: len(places)]
        padding[at] = blank * worth[len(places) :].sum()
        bits[at, : len(places)] = 1 << np.array(places)
    in_stretch = np.arange(1 << COLUMNS) >> np.arange(COLUMNS)[:, None] & 1
    shortest = np.array([payline.shortest for payline in paylines], np.int8)
    return _Coder(digits, padding, shortest, bits @ in_stretch)


@lru_cache(maxsize=8)
def _run_table(pays: tuple[tuple[int, ...], ...], wild: int, unpaid: int | None) -> _RunTable:
    cells = np.indices((len(pays) + 1,) * COLUMNS, np.int8).reshape(COLUMNS, -1)
    symbol, wilds, stretch = np.zeros((3, cells.shape[1]), np.intp)
    table = _RunTable(symbol, np.zeros(len(symbol), np.int8), wilds, stretch)
    # From the worst run to the best, so that a better one overwrites.
    runs = sorted(
        (length, listed[length - SHORTEST_RUN], -start, at)
        for at, listed in enumerate(pays)
        if at != unpaid
        for length in RUN_LENGTHS
        for start in range(COLUMNS - length + 1)
    )
    for length, _, minus_start, at in runs:
        part = cells[-minus_start : length - minus_start]
        is_it, is_wild = part == at, part == wild
        found = (is_it | is_wild).all(axis=0) & is_it.any(axis=0)
        symbol[found], table.length[found] = at, length
        wilds[found] = is_wild[:, found].sum(axis=0)
        stretch[found] = (1 << length) - 1 << -minus_start
    return table
