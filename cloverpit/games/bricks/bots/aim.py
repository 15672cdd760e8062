"""Where a player with a known timing error should aim, and what a spin is worth to them.

A table has a row for each of the 512 ways to stop, and a column for each option compared.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.bricks.odds import STOPS
from cloverpit.core.bricks.rules import PARTS, REELS
from cloverpit.core.fixed import ONE, Fixed

Floats: TypeAlias = NDArray[np.float64]

CUBE = (PARTS,) * REELS
# For each arrow, the row that it leads to from each row.
_NUDGED = np.array(
    [
        np.roll(np.arange(STOPS).reshape(CUBE), step, reel).ravel()
        for reel, step in product(range(REELS), (-1, 1))
    ]
)


@lru_cache(maxsize=4096)
def landings(error_ms: float, speed: Fixed) -> Floats:
    """The chance of each [part landed on, part aimed at], for a normal error in the press."""
    spread = max(error_ms * speed / (1000 * ONE), 1e-6)
    if spread > PARTS:
        return np.full((PARTS, PARTS), 1 / PARTS)
    missed_by = np.zeros(PARTS)
    for miss in range(-6 * PARTS, 6 * PARTS + 1):
        low, high = (math.erf((miss + edge) / spread / math.sqrt(2)) for edge in (-0.5, 0.5))
        missed_by[miss % PARTS] += (high - low) / 2
    return np.array([np.roll(missed_by, aim) for aim in range(PARTS)])


def with_best_nudges(collected: Sequence[Floats]) -> Floats:
    """The worth of each stop, given a table for collecting after no nudge, one, and so on."""
    best = collected[-1]
    for table in collected[-2::-1]:
        best = np.maximum(table, best[_NUDGED].max(axis=0))
    return best


def by_aim(worth: Floats, chances: Sequence[Floats], aims: Sequence[int] | None = None) -> Floats:
    """The worth of each aim at the next reel, as [option, aim], working back from the last stop.

    `worth` has an axis for the options, then one for each running reel, in the order of the stops.
    Each reel has its `landings` as [option, speed that it may draw, ...], and may have a set aim.
    """
    options = len(worth)
    for reel in range(len(chances) - 1, 0, -1):
        each = worth.reshape(options, 1, -1, PARTS) @ chances[reel]
        worth = (each[..., aims[reel]] if aims else _best(each)).mean(axis=1)
    first: Floats = (worth.reshape(options, 1, 1, PARTS) @ chances[0]).mean(axis=1)[:, 0]
    return first


def _best(each: Floats) -> Floats:
    """NumPy is slow to reduce a short last axis."""
    best: Floats = np.ascontiguousarray(np.moveaxis(each, -1, 0)).max(axis=0)
    return best
