"""The reels as a Markov chain, for working out odds with NumPy."""

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.symbols import Reels


def chain(reels: Reels) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each symbol's chance in column 0, and after each symbol."""
    weights = np.array([reels.weights, *reels.weights_after], dtype=float)
    chances = weights / weights.sum(axis=1, keepdims=True)
    return chances[0], chances[1:]
