"""A grid over the picture, on which the places that need drawing again are marked."""

from functools import lru_cache, reduce

import numpy as np
from panda3d.core import BoundingBox, BoundingVolume, LMatrix4f, LVecBase3f, PTA_LMatrix4f

from cloverpit.graphics.mesh import POSITION, Floats

COLUMNS, ROWS = 64, 36  # at any size of window
_GRID = np.array([[COLUMNS], [ROWS]], np.float32)
# In tiles, for rounding. A tile starts at a whole pixel, so up to a pixel early.
_MARGIN = 0.15


class Tiles:
    def __init__(self) -> None:
        self.marked = np.zeros((ROWS, COLUMNS), bool)  # from the bottom left

    def mark_all(self) -> None:
        self.marked[:] = True

    def mark_bounds(self, projection: LMatrix4f, *volumes: BoundingVolume) -> None:
        """`projection` takes their coordinates to clip space."""
        box = BoundingBox()
        for volume in volumes:
            box.extend_by(volume)  # type: ignore[call-overload]
        if box.is_infinite():
            self.mark_all()
        elif not box.is_empty():
            corners = list(map(projection.xform_point_general, box.get_points()))
            low, high = reduce(LVecBase3f.fmin, corners), reduce(LVecBase3f.fmax, corners)
            if high.z <= 1:
                self.marked[_span(low.y, high.y, ROWS), _span(low.x, high.x, COLUMNS)] = True
            elif low.z <= 1:  # it reaches behind the eye
                self.mark_all()

    def mark_quads(self, projection: LMatrix4f, old: Floats, new: Floats) -> None:
        """Only those that differ, as a string of bulbs or a shower of sparks is spread wide."""
        differing = (old != new).reshape(len(new), -1).any(axis=1)
        corners = np.concatenate((old[differing], new[differing]))[..., POSITION]
        matrix = PTA_LMatrix4f()  # NumPy would read a matrix a number at a time
        matrix.push_back(projection)
        self.marked |= _under_quads(corners.tobytes(), matrix.get_data())


def _span(low: float, high: float, tiles: int) -> slice:
    start, end = (low + 1) * tiles / 2 - _MARGIN, (high + 1) * tiles / 2 + _MARGIN
    return slice(max(0, int(start)), max(0, int(end + 1)))


@lru_cache(maxsize=32)  # most change only their colours
def _under_quads(corners: bytes, projection: bytes) -> np.ndarray:
    quads = np.frombuffer(corners, np.float32).reshape(-1, 4, 3)
    quads = quads[(quads[:, 0] != quads[:, 2]).any(axis=1)]  # unused sprites have no size
    matrix = np.frombuffer(projection, np.float32).reshape(4, 4)
    # Shaped (axis, corner, quad), as NumPy is slow to reduce a short last axis.
    clip = (matrix[:3].T @ quads.T.reshape(3, -1) + matrix[3:].T).reshape(4, 4, len(quads))
    clip = clip[..., clip[3].max(axis=0) > 0]
    if (clip[3] <= 0).any():  # it reaches behind the eye
        return np.ones((ROWS, COLUMNS), bool)
    places = clip[:2] / clip[3] + 1
    low, high = places.min(axis=1) * _GRID / 2 - _MARGIN, places.max(axis=1) * _GRID / 2 + _MARGIN
    marked = np.zeros((ROWS, COLUMNS), bool)
    edges = np.clip(np.concatenate((low, high + 1)), 0, COLUMNS).astype(int).tolist()
    for left, bottom, right, top in set(zip(*edges, strict=True)):
        marked[bottom:top, left:right] = True
    return marked
