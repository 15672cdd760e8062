"""How the board's gems travel. Distances are in cells, rightward and upward."""

import math
from collections.abc import Callable, Collection
from typing import TypeAlias

import numpy as np

from cloverpit.core.gems.board import SIDE, Arrow, Cell

# Given the seconds since a move began: each gem's offset from its cell, and its stretch.
Path: TypeAlias = Callable[[float], tuple[np.ndarray, np.ndarray]]

_COUNT = SIDE * SIDE
_ROWS, _COLUMNS = np.divmod(np.arange(_COUNT), SIDE)
_RIPPLE = 0.07 * _COLUMNS + 0.06 * (SIDE - 1 - _ROWS)  # the bottom left gem sets off first
_BOUNCE_SHARE = 0.4  # of the fall's time
_BOUNCE_HEIGHT = 0.13
_OVERSHOOT = 0.12
ROLL_TRAVEL = 0.8  # the share of a roll's time before it settles back


def drops_after(gone: Collection[Cell]) -> np.ndarray:
    """For each cell, how far the gem that ends there must fall."""
    drops = np.zeros((SIDE, SIDE))
    for column in range(SIDE):
        kept = [row for row in range(SIDE) if (row, column) not in gone]
        came_from = [*range(len(kept) - SIDE, 0), *kept]
        drops[:, column] = np.arange(SIDE) - came_from
    return drops.ravel()


def fall(drops: np.ndarray, seconds: float, bounces: bool) -> Path:
    """All gems fall under the same gravity, set so that the last lands after `seconds`."""
    moving = drops > 0
    ripple = _RIPPLE - _RIPPLE[moving].min()
    lasts = np.sqrt(np.maximum(drops, 1) / SIDE)
    unit = seconds / (ripple + lasts)[moving].max()

    def path(elapsed: float) -> tuple[np.ndarray, np.ndarray]:
        since = elapsed / unit - ripple
        offsets, stretch = np.zeros((_COUNT, 2)), np.ones((_COUNT, 2))
        offsets[:, 1] = drops * (1 - _share(since / lasts) ** 2)
        if bounces:
            after = _share((since - lasts) * unit / (_BOUNCE_SHARE * seconds)) * moving
            offsets[:, 1] += _BOUNCE_HEIGHT * 4 * after * (1 - after)
            squash = 0.14 * np.maximum(0, 1 - 4 * after) * (after > 0)
            stretch += squash[:, None] * (0.6, -1)
        return offsets, stretch

    return path


def drop(seconds: float) -> Path:
    """All gems fall out through the bottom, within `seconds`."""

    def path(elapsed: float) -> tuple[np.ndarray, np.ndarray]:
        offsets = np.zeros((_COUNT, 2))
        share = np.maximum(0, elapsed / seconds * (1 + _RIPPLE.max()) - _RIPPLE)
        offsets[:, 1] = -SIDE * share**2
        return offsets, np.ones((_COUNT, 2))

    return path


def roll(arrow: Arrow, shift: int, seconds: float, overshoots: bool) -> Path:
    """One line slides. A gem that reaches one edge of the board comes in at the other."""
    places = [row * SIDE + column for row, column in arrow.cells]
    along = np.arange(SIDE)
    beyond = _OVERSHOOT * overshoots

    def path(elapsed: float) -> tuple[np.ndarray, np.ndarray]:
        share = min(1.0, elapsed / seconds)
        if share < ROLL_TRAVEL:
            ahead = (shift + beyond) * _smooth(share / ROLL_TRAVEL) - shift
        else:
            ahead = beyond * (1 - _smooth((share - ROLL_TRAVEL) / (1 - ROLL_TRAVEL)))
        moved = (along + ahead + 0.5) % SIDE - 0.5 - along
        offsets = np.zeros((_COUNT, 2))
        offsets[places] = np.outer(moved, (1, 0) if arrow.is_row else (0, -1))
        return offsets, np.ones((_COUNT, 2))

    return path


def _share(values: np.ndarray) -> np.ndarray:
    """Clamped between 0 and 1. On so few values, `np.clip` is several times slower."""
    return np.asarray(np.minimum(1, np.maximum(0, values)))


def _smooth(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2
