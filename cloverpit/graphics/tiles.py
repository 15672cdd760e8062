"""A grid over the picture, on which the places that need drawing again are marked."""

import struct
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from panda3d.core import BoundingBox, BoundingVolume, LMatrix4f, LVecBase3f, PTA_LMatrix4f

from cloverpit.graphics.mesh import POSITION, Floats

# A set of tiles: one bit for each, row by row from the bottom left. `|` and `&` combine sets.
Tiles: TypeAlias = int

COLUMNS, ROWS = 64, 36  # at any size of window
NONE: Tiles = 0
ALL: Tiles = (1 << COLUMNS * ROWS) - 1
_FIRST_COLUMN: Tiles = ALL // ((1 << COLUMNS) - 1)
_ROW_WORDS = struct.Struct(f"<{ROWS}Q")
_GRID = np.array([[COLUMNS], [ROWS]], np.float32)
# In tiles, for rounding. A tile starts at a whole pixel, so up to a pixel early.
_MARGIN = 0.15


class Block(NamedTuple):
    """A rectangle of tiles. The right and the top are just outside it."""

    left: int
    bottom: int
    right: int
    top: int

    @property
    def tiles(self) -> Tiles:
        return _between(*self)

    def pixels(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """Its edges, in the same order. Neighbours meet exactly."""
        (x0, y0, x1, y1), (width, height) = self, size
        return (
            x0 * width // COLUMNS,
            y0 * height // ROWS,
            x1 * width // COLUMNS,
            y1 * height // ROWS,
        )


@lru_cache(maxsize=1024)
def _between(left: int, bottom: int, right: int, top: int) -> Tiles:
    """The edges may be off the grid."""
    left, bottom, right, top = max(0, left), max(0, bottom), min(COLUMNS, right), min(ROWS, top)
    if left >= right or bottom >= top:
        return NONE
    rows = (1 << COLUMNS * top) - (1 << COLUMNS * bottom)
    return ((1 << right) - (1 << left)) * (_FIRST_COLUMN & rows)


def _rows(tiles: Tiles) -> tuple[int, ...]:
    return _ROW_WORDS.unpack(tiles.to_bytes(_ROW_WORDS.size, "little"))


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def extent(tiles: Tiles) -> Block:
    """The least block that holds them. There must be some."""
    columns = reduce(int.__or__, _rows(tiles))
    bottom, top = _lowest(tiles) // COLUMNS, (tiles.bit_length() - 1) // COLUMNS + 1
    return Block(_lowest(columns), bottom, columns.bit_length(), top)


@lru_cache(maxsize=16)  # the same bulbs and reels change in frame after frame
def blocks(tiles: Tiles) -> tuple[Block, ...]:
    """Blocks that hold these tiles and no others, and do not overlap."""
    found = []
    while tiles:
        bottom, left = divmod(_lowest(tiles), COLUMNS)
        above = tiles >> COLUMNS * bottom + left
        width = min(COLUMNS - left, _lowest(~above))
        run, top = (1 << width) - 1, bottom + 1
        while (above := above >> COLUMNS) & run == run:
            top += 1
        found.append(Block(left, bottom, left + width, top))
        tiles ^= found[-1].tiles
    return tuple(found)


def under_bounds(bounds: BoundingVolume, projection: LMatrix4f) -> Tiles:
    """`projection` takes their coordinates to clip space."""
    box = BoundingBox()
    box.extend_by(bounds)  # type: ignore[call-overload]
    if box.is_infinite() or box.is_empty():
        return ALL if box.is_infinite() else NONE
    corners = list(map(projection.xform_point_general, box.get_points()))
    left, bottom, nearest = reduce(LVecBase3f.fmin, corners)
    right, top, furthest = reduce(LVecBase3f.fmax, corners)
    if not furthest <= 1:  # it reaches behind the eye
        return ALL if nearest <= 1 else NONE
    return _between(
        int((left + 1) * COLUMNS / 2 - _MARGIN),
        int((bottom + 1) * ROWS / 2 - _MARGIN),
        int((right + 1) * COLUMNS / 2 + _MARGIN + 1),
        int((top + 1) * ROWS / 2 + _MARGIN + 1),
    )


def under_quads(quads: Floats, projection: LMatrix4f) -> list[Tiles]:
    """For each quad, as a string of bulbs or a shower of sparks is spread wide."""
    matrix = PTA_LMatrix4f()  # NumPy would read a matrix a number at a time
    matrix.push_back(projection)
    rows = np.frombuffer(matrix.get_data(), np.float32).reshape(4, 4)
    # Shaped (axis, corner, quad), as NumPy is slow to reduce a short last axis.
    corners = quads[..., POSITION].T.reshape(3, -1)
    clip = (rows[:3].T @ corners + rows[3:].T).reshape(4, 4, len(quads))
    in_front = clip[3] > 0
    places = clip[:2] / np.where(in_front, clip[3], 1) + 1
    low, high = places.min(axis=1) * _GRID / 2, places.max(axis=1) * _GRID / 2
    edges = np.concatenate((low - _MARGIN, high + _MARGIN + 1)).clip(0, COLUMNS).astype(int)
    if not in_front.all():  # one that reaches behind the eye may be anywhere, unless wholly aside
        edges[:, ~in_front.all(axis=0)] = [[0], [0], [COLUMNS], [ROWS]]
        aside = np.concatenate((clip[:2] > clip[3], clip[:2] < -clip[3], [~in_front]))
        edges *= ~aside.all(axis=1).any(axis=0)
    edges *= (clip[0, 0] != clip[0, 2]) | (clip[1, 0] != clip[1, 2])  # unused sprites have no size
    return list(map(_between, *edges.tolist()))
