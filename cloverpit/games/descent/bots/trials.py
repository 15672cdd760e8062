"""A bot's own imagined spins. Every build is tried on the same draws, so comparisons are fair."""

import random
from functools import cache

import numpy as np

from cloverpit.core import rng
from cloverpit.core.descent.batch import Batch, Windows
from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.loose_reels import LooseReels
from cloverpit.core.descent.reels import WINDOW, StoppedReels
from cloverpit.core.descent.strips import Strips
from cloverpit.core.descent.windows import Ints, sample
from cloverpit.core.symbols import COLUMNS, ROWS

PLAIN = 512  # windows as they stop
STUDIED = 48  # the first of those, which are also tried with each trick
NUDGES = [(reel, step) for reel in range(COLUMNS) for step in (-1, 1)]
# After the plain windows come STUDIED more for each nudge, for a roll and for a hold. The last two
# leave the window as it is, and only show what charms give for the trick itself.
VARIANTS = len(NUDGES) + 2
SIZE = PLAIN + VARIANTS * STUDIED
# The plain window that each of them comes from.
ORIGIN = np.concatenate([np.arange(PLAIN), np.tile(np.arange(STUDIED), VARIANTS)])

_SEEN = ROWS + 2  # the window, and the rows below and above it
_KEPT = 64


class Trials:
    def __init__(self, seed: str) -> None:
        dice = np.random.RandomState(random.Random(seed).getrandbits(32))
        # Each cell's draws are spread evenly, so that every stop gets its share of so few spins.
        ranks = dice.random_sample((3, PLAIN, _SEEN, COLUMNS)).argsort(axis=1)
        self._words = (2 * ranks.astype(np.int64) + 1) * (rng.WORD // (2 * PLAIN))
        self._windows: dict[object, Windows] = {}
        self._batches: dict[object, Batch] = {}

    def batch(
        self, build: Build, counts: Counts, strips: Strips | None, stops: tuple[int, ...]
    ) -> Batch:
        reels = build.reels(counts, strips, stops)
        drawn = reels.reels if isinstance(reels, LooseReels) else (strips, repr(reels[1:]))
        key = drawn, repr(reels.marking)
        if (batch := self._batches.get((key, build.lines, build.is_tamed))) is None:
            if len(self._batches) > _KEPT:
                self._batches.clear()
                self._windows.clear()
            if key not in self._windows:
                symbols, marks = sample(build.rules, reels, self._words)
                marks = None if marks is None else marks.take(_cells())
                self._windows[key] = Windows(symbols.take(_cells()), marks)
            batch = Batch(build, self._windows[key])
            self._batches[key, build.lines, build.is_tamed] = batch
        return batch


@cache
def _cells() -> Ints:
    """For each window, where its cells are among the drawn faces."""
    faces = np.arange(PLAIN * _SEEN * COLUMNS).reshape(PLAIN, -1)
    places = tuple(map(str, range(_SEEN * COLUMNS)))
    moves = [StoppedReels(places, places).nudged(*nudge).symbols for nudge in NUDGES] + [places] * 2
    tricked = [faces[:STUDIED, [int(place) for place in move[:WINDOW]]] for move in moves]
    return np.concatenate([faces[:, :WINDOW], *tricked])
