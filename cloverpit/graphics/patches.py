"""Turns the scattered changes of a frame into a few rectangles to draw again."""

from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.graphics.tiles import COLUMNS, ROWS, Tiles

MAX_PATCHES = 4
_PATCH_COST = 200  # in tiles: each patch walks the scene and sends its triangles again

_Marked: TypeAlias = NDArray[np.bool_]


class Patch(NamedTuple):
    """In tiles. The right and the top are just outside it."""

    left: int
    bottom: int
    right: int
    top: int

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.top - self.bottom)

    def pixels(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """Its edges, in the same order. Neighbours meet exactly."""
        x0, x1 = (edge * size[0] // COLUMNS for edge in (self.left, self.right))
        y0, y1 = (edge * size[1] // ROWS for edge in (self.bottom, self.top))
        return x0, y0, x1, y1


WHOLE = Patch(0, 0, COLUMNS, ROWS)


def patches_over(tiles: Tiles) -> tuple[Patch, ...]:
    """Patches that cover the marked tiles, and do not overlap."""
    return _patches_over(tiles.marked.tobytes())


@lru_cache(maxsize=64)  # the same bulbs and reels change in frame after frame
def _patches_over(marked: bytes) -> tuple[Patch, ...]:
    tiles = np.frombuffer(marked, bool).reshape(ROWS, COLUMNS)
    rows, columns = (np.flatnonzero(tiles.any(axis=axis)).tolist() for axis in (1, 0))
    if not rows:
        return ()
    patches = [Patch(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)]
    cut = cache(partial(_best_cut, tiles))
    while len(patches) < MAX_PATCHES:
        patch = max(patches, key=cut)
        saving, halves = cut(patch)
        if saving <= _PATCH_COST:
            break
        patches.remove(patch)
        patches += halves
    return tuple(patches)


def _best_cut(tiles: _Marked, patch: Patch) -> tuple[int, list[Patch]]:
    """The tiles saved by cutting it in two and trimming both parts, and those parts."""
    left, bottom, right, top = patch
    inside = tiles[bottom:top, left:right]
    if patch.area - np.count_nonzero(inside) <= _PATCH_COST:
        return 0, []
    across = [Patch(*box) for box in _cut_between_rows(inside, left, bottom)]
    down = [Patch(x0, y0, x1, y1) for y0, x0, y1, x1 in _cut_between_rows(inside.T, bottom, left)]
    return max(
        ((patch.area - cut[0].area - cut[1].area, cut) for cut in (across, down) if cut),
        default=(0, []),
    )


def _cut_between_rows(tiles: _Marked, x: int, y: int) -> list[tuple[int, int, int, int]]:
    """The two boxes of least area, for tiles whose corner is at `x`, `y`. A single row has none."""
    rows = np.flatnonzero(tiles.any(axis=1))
    if len(rows) < 2:
        return []
    marked = tiles[rows]
    # Each row's start is negated, so that one running maximum widens both ends.
    ends = np.array([-marked.argmax(axis=1), tiles.shape[1] - marked[:, ::-1].argmax(axis=1)])
    below = np.maximum.accumulate(ends[:, :-1], axis=1)
    above = np.maximum.accumulate(ends[:, :0:-1], axis=1)[:, ::-1]
    areas = (below[0] + below[1]) * (rows[:-1] + 1) + (above[0] + above[1]) * (
        len(tiles) - rows[1:]
    )
    at = int(areas.argmin())
    (low, high), (start, end) = below[:, at].tolist(), above[:, at].tolist()
    return [
        (x - low, y, x + high, y + int(rows[at]) + 1),
        (x - start, y + int(rows[at + 1]), x + end, y + len(tiles)),
    ]
