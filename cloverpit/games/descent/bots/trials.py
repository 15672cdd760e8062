"""A bot's own imagined spins. Every build is tried on the same draws, so comparisons are fair."""

import random
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.descent.batch import Batch, Windows
from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.odds import draw
from cloverpit.core.descent.reels import WINDOW, StoppedReels
from cloverpit.core.symbols import COLUMNS, ROWS

PLAIN = 512  # windows as they stop
STUDIED = 64  # the first of those, which are also tried with each trick
NUDGES = [(reel, step) for reel in range(COLUMNS) for step in (-1, 1)]
# After the plain windows come STUDIED more for each nudge, for a roll and for a hold. The last two
# leave the window as it is, and only show what charms give for the trick itself.
VARIANTS = len(NUDGES) + 2
SIZE = PLAIN + VARIANTS * STUDIED
# The plain window that each of them comes from.
ORIGIN = np.concatenate([np.arange(PLAIN), np.tile(np.arange(STUDIED), VARIANTS)])

_ROWS = ROWS * PLAIN // 2  # each row serves in two windows, as drawing costs more than paying
_KEPT = 64


class Trials:
    def __init__(self, seed: str) -> None:
        raw = random.Random(seed).randbytes(4 * 2 * COLUMNS * _ROWS)
        self._words = np.frombuffer(raw, "<u4").astype(np.int64).reshape(2, COLUMNS, 1, _ROWS)
        self._batches: dict[object, Batch] = {}

    def batch(self, build: Build, counts: Counts) -> Batch:
        strips = build.strips(counts)
        marking = tuple((symbol, tuple(cuts)) for symbol, cuts in strips.marking.items())
        key = (strips.reels, marking, build.lines, build.is_tamed)
        if (batch := self._batches.get(key)) is None:
            if len(self._batches) > _KEPT:
                self._batches.clear()
            symbols, marks = draw(build.rules, strips, self._words)
            cells = _cells()
            windows = Windows(symbols[0][cells], None if marks is None else marks[0][cells])
            batch = self._batches[key] = Batch(build, windows)
        return batch


@cache
def _cells() -> NDArray[np.intp]:
    """For each window, where its cells are among the drawn rows."""
    seen = ROWS + 2
    rows = (ROWS * np.arange(PLAIN // 2)[:, None] + np.arange(seen)) % _ROWS
    rows = np.concatenate([rows, (rows * 7 + 1) % _ROWS])
    faces = (rows[:, :, None] * COLUMNS + np.arange(COLUMNS)).reshape(PLAIN, -1)
    places = tuple(map(str, range(seen * COLUMNS)))
    moves = [StoppedReels(places, places).nudged(*nudge).symbols for nudge in NUDGES] + [places] * 2
    tricked = [faces[:STUDIED, [int(place) for place in move[:WINDOW]]] for move in moves]
    return np.concatenate([faces[:, :WINDOW], *tricked])
