"""Many windows at once, with NumPy: all that strips can show, or a sample of any reels'."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core import rng
from cloverpit.core.descent.batch import Floats, Windows
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.reels import UNMARKED, Chances, Face, outcome
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.strip_reels import StripReels
from cloverpit.core.descent.strips import Strip
from cloverpit.core.fixed import ONE
from cloverpit.core.symbols import COLUMNS, ROWS

Ints: TypeAlias = NDArray[np.intp]
# Random words, in the shape (3, spins, rows, COLUMNS): for symbols or stops, marks and conversions.
# After the window's rows may come the one below it, and then the one above.
Words: TypeAlias = NDArray[np.int64]

_ROW_OFFSETS = np.array([*range(ROWS + 1), -1])
_CHUNK = 20_000  # windows at a time, which stay in the processor's cache


def stop_chances(reels: StripReels) -> list[Floats]:
    """For each reel, a row of chances for each stop of the reel to its left."""
    tables = []
    for reel in range(COLUMNS):
        lefts = range(len(reels.strips[reel - 1])) if reel and reels.repeat != ONE else [None]
        rows = (reels.stop_weights(reel, left) for left in lefts)
        table = np.array(
            [[weight / total for weight in row] for row in rows for total in [sum(row)]]
        )
        tables.append(
            np.broadcast_to(table, (len(reels.strips[reel - 1]) if reel else 1, table.shape[1]))
        )
    return tables


def sample(rules: DescentRules, reels: LooseReels | StripReels, words: Words) -> Windows:
    if isinstance(reels, LooseReels):
        symbols = _loose_symbols(reels, words[0])
        return landed(rules, Windows(symbols), {}, reels.marking, words[1:])
    stops, left = [], np.zeros(words.shape[1], np.intp)
    for reel, table in enumerate(stop_chances(reels)):
        cuts = table.cumsum(axis=1)[left, :-1] * rng.WORD
        stops.append(left := (words[0, :, :1, reel] >= cuts).sum(axis=1))
    shown = _at_stops([_coded(rules, strip, words.shape[2]) for strip in reels.strips], stops)
    return landed(rules, shown, reels.converting, reels.marking, words[1:])


def _loose_symbols(loose: LooseReels, words: Words) -> Ints:
    reels = loose.reels
    columns = [np.searchsorted(reels.first_cuts, words[..., 0], side="right")]
    cuts_after = np.array(reels.cuts_after)[:, :-1]
    for reel in range(1, COLUMNS):
        columns.append((words[..., reel, None] >= cuts_after[columns[-1]]).sum(axis=-1))
    return np.stack(columns, axis=-1).reshape(len(words), -1)


def landed(
    rules: DescentRules, shown: Windows, converting: Chances, marking: Chances, words: Words
) -> Windows:
    """What landing does to the faces. `words` has one layer for marks, and one for conversions."""
    symbols, marks = shown
    names, mark_names = list(rules.sorted_symbols), [UNMARKED, *sorted(rules.marks)]
    if converting:
        symbols = _outcomes(names, names, converting, symbols, symbols, words[1])
    if marking:
        drawn = _outcomes(names, mark_names, marking, symbols, np.zeros_like(symbols), words[0])
        marks = drawn if marks is None else np.where(marks > 0, marks, drawn)
    return Windows(symbols, marks)


def _outcomes(
    names: list[str], results: list[str], chances: Chances, symbols: Ints, usual: Ints, words: Words
) -> Ints:
    draws, found = words.reshape(symbols.shape) * ONE // rng.WORD, usual.copy()
    for symbol, cuts in chances.items():
        is_it = symbols == names.index(symbol)
        for result, cut in reversed(cuts):
            found[is_it & (draws < cut)] = results.index(result)
    return found


def _coded(rules: DescentRules, strip: Strip, rows: int = ROWS) -> Ints:
    """In the shape (2, stops, rows): each stop's symbols, and its marks."""
    names, marks = list(rules.sorted_symbols), [UNMARKED, *sorted(rules.marks)]
    faces = np.array([(names.index(symbol), marks.index(mark)) for symbol, mark in strip], np.intp)
    return faces.T[:, (np.arange(len(strip))[:, None] + _ROW_OFFSETS[:rows]) % len(strip)]


def _at_stops(coded: list[Ints], stops: list[Ints]) -> Windows:
    def layer(at: int) -> Ints:
        columns = [reel[at][stop] for reel, stop in zip(coded, stops, strict=True)]
        return np.stack(columns, axis=-1).reshape(len(stops[0]), -1)

    return Windows(layer(0), layer(1) if any(reel[1].any() for reel in coded) else None)


class Enumeration(NamedTuple):
    """Every window that the strips can show. Stops that show the same faces count as one."""

    coded: list[Ints]
    chances: list[Floats]

    @property
    def size(self) -> int:
        return prod(table.shape[1] for table in self.chances)

    def chunks(self) -> Iterator[tuple[Windows, Floats]]:
        shape = [table.shape[1] for table in self.chances]
        for start in range(0, self.size, _CHUNK):
            stops = list(np.unravel_index(np.arange(start, min(start + _CHUNK, self.size)), shape))
            chances = self.chances[0][0, stops[0]]
            for reel in range(1, COLUMNS):
                chances = chances * self.chances[reel][stops[reel - 1], stops[reel]]
            yield _at_stops(self.coded, stops), chances


def enumeration(rules: DescentRules, reels: StripReels) -> Enumeration | None:
    """None if chance can change a face as it lands."""
    coded, tables, kept = [], [], np.zeros(1, np.intp)
    for strip, table in zip(reels.strips, stop_chances(reels), strict=True):
        lowest, highest = (
            tuple(_lands(reels, face, word) for face in strip) for word in (0, rng.WORD - 1)
        )
        if lowest != highest:
            return None
        # Luck reads the strip's own faces, so stops are merged by those.
        own = np.hstack(list(_coded(rules, strip)))
        _, first, same = np.unique(own, axis=0, return_index=True, return_inverse=True)
        merged = table[kept] @ (same.reshape(-1, 1) == np.arange(len(first)))
        is_possible = merged.any(axis=0)
        kept = first[is_possible]
        tables.append(merged[:, is_possible])
        coded.append(_coded(rules, lowest)[:, kept])
    return Enumeration(coded, tables)


def _lands(reels: StripReels, face: Face, word: int) -> Face:
    symbol = outcome(reels.converting, face.symbol, word, face.symbol)
    return Face(symbol, face.mark or outcome(reels.marking, symbol, word, UNMARKED))
