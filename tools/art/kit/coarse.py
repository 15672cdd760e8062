"""A mode in which the shapes are made without bevels and with few sides, for reduced models."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

import numpy as np
from numpy.typing import NDArray

from tools.art.kit.space import Outline

_tolerance = ContextVar("tolerance", default=0.0)


@contextmanager
def within(metres: float) -> Iterator[None]:
    """Shapes made inside the block may stray this far from their true form."""
    token = _tolerance.set(metres)
    try:
        yield
    finally:
        _tolerance.reset(token)


def shrunk(scale: float) -> AbstractContextManager[None]:
    """For shapes that will be scaled by this much."""
    return within(_tolerance.get() / scale)


def wanted() -> bool:
    return _tolerance.get() > 0


def outline(points: Outline) -> Outline:
    return [points[index] for index in _needed(np.array(points)[:, None], closed=True)]


def grid(rings: NDArray[np.float64], closed: bool) -> NDArray[np.float64]:
    """The rows and columns that give a surface its form."""
    needed = set(_needed(rings, closed=False))
    if np.ptp(rings, axis=1).max() < 3 * _tolerance.get() and len(rings) > 3:
        # A thin rod would shrink to a line between the middles of its ends.
        needed = {0, *(1 + row for row in _needed(rings[1:-1], closed=False)), len(rings) - 1}
    rows = rings[sorted(needed)]
    return rows[:, _needed(rows.transpose(1, 0, 2), closed)]


def _needed(lines: NDArray[np.float64], closed: bool) -> list[int]:
    """Douglas and Peucker's simplification, of several lines at once: (place, line, axis)."""
    if not wanted():
        return list(range(len(lines)))
    # However thin it is, a loop must not collapse.
    size = np.linalg.norm(lines - lines[0], axis=-1).max()
    tolerance = min(_tolerance.get(), size / 5) if closed else _tolerance.get()
    path = np.concatenate([lines, lines[:1]]) if closed else lines

    def between(first: int, last: int) -> list[int]:
        if last - first < 2:
            return []
        chord, offsets = path[last] - path[first], path[first + 1 : last] - path[first]
        along = ((offsets * chord).sum(-1) / (chord * chord).sum(-1).clip(1e-12)).clip(0, 1)
        strays = np.linalg.norm(offsets - along[..., None] * chord, axis=-1).max(1)
        worst = first + 1 + int(strays.argmax())
        if strays.max() <= tolerance:
            return []
        return [*between(first, worst), worst, *between(worst, last)]

    return [0, *between(0, len(path) - 1), *([] if closed else [len(path) - 1])]
