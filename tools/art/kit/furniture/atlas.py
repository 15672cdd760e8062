"""Cuts triangles into flat charts, and packs those into one picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage, sparse

from tools.art.kit.camera import Pixels
from tools.art.kit.furniture.triangles import Indices, Mask, Triangles, lengths

_MARGIN = 2
_FEWEST_TEXELS = 2
_FRONTAL = 0.5  # A face that turns this much to the front is charted as seen from there.
_WELL_FILLED = 0.62
_CHART_COST = 0.012  # Metres that margins add to each side of a chart, roughly.
_PLANES = np.array([(1, 2), (0, 2), (0, 1)])  # The axes across each axis.


@dataclass(frozen=True)
class Texels:
    """The texels whose centres lie on a triangle."""

    covered: Mask  # (row, column), top row first.
    triangle: Indices
    points: Pixels


@dataclass(frozen=True)
class Atlas:
    triangles: Triangles
    corners: Pixels  # In texels from the top left.
    cells: Indices  # Each chart's left, top, width and height, with its margin.
    width: int
    height: int
    texels_per_metre: float  # For a weight of 1.

    @property
    def uv(self) -> Pixels:
        return np.asarray(self.corners / (self.width, -self.height) + (0, 1))

    @cached_property
    def texels(self) -> Texels:
        owner = np.full((self.height, self.width), -1)
        points = np.zeros((self.height, self.width, 3))
        for index, corners in enumerate(self.corners):
            (left, top), (right, bottom) = corners.min(0).astype(int), corners.max(0).astype(int)
            edges = corners[1:] - corners[0]
            if abs(np.linalg.det(edges)) < 1e-9:
                continue
            window = np.s_[top : bottom + 1, left : right + 1]
            centres = np.mgrid[window].transpose(1, 2, 0)[..., ::-1] + 0.5
            shares = (centres - corners[0]) @ np.linalg.inv(edges)
            inside = (shares.min(-1) > -1e-6) & (shares.sum(-1) < 1 + 1e-6)
            solid = self.triangles.points[index]
            owner[window][inside] = index
            points[window][inside] = solid[0] + shares[inside] @ (solid[1:] - solid[0])
        covered = owner >= 0
        return Texels(covered, owner[covered], points[covered])

    def picture(self, values: Pixels) -> Pixels:
        """A picture with one of `values` on each of `texels`."""
        picture = np.zeros((self.height, self.width, *values.shape[1:]), np.float32)
        picture[self.texels.covered] = values
        return self.extended(picture, self.texels.covered)

    def extended(self, picture: Pixels, known: Mask) -> Pixels:
        """Spread each chart's edge to fill its cell."""
        filled = np.where(known.reshape(known.shape + (1,) * (picture.ndim - 2)), picture, 0)
        for left, top, width, height in self.cells:
            cell = np.s_[top : top + height, left : left + width]
            if known[cell].any():
                nearest = ndimage.distance_transform_edt(
                    ~known[cell], return_distances=False, return_indices=True
                )
                filled[cell] = picture[cell][tuple(nearest)]
        return filled


def lay_out(triangles: Triangles, weights: Pixels, texels: int) -> Atlas:
    """Fit into this many texels. A chart's density follows the greatest of its `weights`."""
    charts = list(_charts(triangles, weights))
    spans = np.array([flat.max((0, 1)) * weights[faces].max() for faces, flat in charts])
    density = np.sqrt(texels / spans.prod(1).sum())
    while True:
        sizes = np.ceil(spans * density).clip(_FEWEST_TEXELS).astype(int)
        cells = sizes + 2 * _MARGIN
        if cells.prod(1).sum() < texels:
            places, width, height = _pack(cells)
            if width * height <= texels:
                break
        density *= 0.98
    corners = np.zeros((len(triangles), 3, 2))
    for (faces, flat), size, place in zip(charts, sizes, places, strict=True):
        corners[faces] = flat / flat.max((0, 1)).clip(1e-9) * size + place + _MARGIN
    return Atlas(triangles, corners, np.hstack([places, cells]), width, height, density)


def _charts(triangles: Triangles, weights: Pixels) -> Iterator[tuple[Indices, Pixels]]:
    """Triangles of one part that touch and face the same way, with their flat corners."""
    facing = triangles.facing
    axis = np.where(facing[:, 1] < -_FRONTAL, 1, np.abs(facing).argmax(1))
    way = 2 * axis + (facing[np.arange(len(axis)), axis] > 0)
    vertex = triangles.vertices(np.stack([way, weights < 0.1], 1))
    links = np.ones(vertex.size), (vertex.ravel(), np.roll(vertex, 1, axis=1).ravel())
    graph = sparse.coo_array(links, shape=(vertex.size, vertex.size))
    chart = sparse.csgraph.connected_components(graph, directed=False)[1][vertex[:, 0]]
    order = np.argsort(chart, kind="stable")
    for faces in np.split(order, np.flatnonzero(np.diff(chart[order])) + 1):
        yield from _compact(faces, triangles.points[faces][..., _PLANES[axis[faces[0]]]])


def _compact(faces: Indices, flat: Pixels) -> list[tuple[Indices, Pixels]]:
    """Cut up a chart that leaves most of its rectangle empty, as a frame does."""
    whole = [(faces, _upright(flat))]
    area = np.abs(np.linalg.det(flat[:, 1:] - flat[:, :1])).sum() / 2
    if len(faces) == 1 or area > _WELL_FILLED * whole[0][1].max((0, 1)).prod():
        return whole
    middles = flat.mean(1)
    order = np.argsort(middles[:, np.ptp(middles, axis=0).argmax()], kind="stable")
    pieces = [
        piece for half in np.array_split(order, 2) for piece in _compact(faces[half], flat[half])
    ]
    return pieces if _cost(pieces) < 0.8 * _cost(whole) else whole


def _cost(charts: list[tuple[Indices, Pixels]]) -> float:
    return float(sum((flat.max((0, 1)) + _CHART_COST).prod() for _, flat in charts))


def _upright(flat: Pixels) -> Pixels:
    """From the origin, wider than tall, and along its longest edge if that saves room."""
    edges = (flat - np.roll(flat, 1, axis=1)).reshape(-1, 2)
    x, y = edges[lengths(edges).argmax()] / lengths(edges).max().clip(1e-12)
    turned = flat @ np.array([(x, -y), (y, x)])
    if np.ptp(turned, axis=(0, 1)).prod() < 0.9 * np.ptp(flat, axis=(0, 1)).prod():
        flat = turned
    flat = flat - flat.min((0, 1))
    return np.take(flat, np.argsort(-flat.max((0, 1))), axis=-1)


def _pack(cells: Indices) -> tuple[Indices, int, int]:
    """Each goes in the tightest gap, tallest first. The sides are odd, so never a power of two."""
    width = int(max(cells[:, 0].max(), np.sqrt(cells.prod(1).sum()))) | 1
    gaps = np.zeros((len(cells) + 1, 4), int)
    gaps[0] = 0, 0, width, cells[:, 1].sum()
    places = np.zeros_like(cells)
    for count, index in enumerate(np.lexsort(-cells.T), 1):
        across, down = cells[index]
        fitting = np.flatnonzero((gaps[:count, 2] >= across) & (gaps[:count, 3] >= down))
        best = fitting[gaps[fitting, 3].argmin()]
        left, top, wide, tall = gaps[best]
        places[index] = left, top
        gaps[best] = left, top + down, wide, tall - down
        gaps[count] = left + across, top, wide - across, down
    return places, width, int((places + cells)[:, 1].max()) | 1
