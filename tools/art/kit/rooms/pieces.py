"""Cuts a room's objects into pieces, each lit by a chart of the atlas or by vertex colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import bmesh
import bpy
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, finish_of
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Data, Object

_BROAD_AREA = 0.04
_BROAD_WIDTH = 0.07
_LONGEST_EDGE = 0.7  # Vertex colours cannot show light that changes along an edge.
_PLANES = ((1, 2), (0, 2), (0, 1))


@dataclass
class Piece:
    """Triangles of one object. Each array is shaped (triangle, corner, value)."""

    owner: str
    finish: Finish
    points: Pixels
    normals: Pixels
    mapped: bool
    flat: Pixels  # Metres across and up a mapped piece, in the object's own coordinates.
    rank: str | None  # See `rooms.ranked`.
    uv: Pixels = field(init=False)
    colours: Pixels = field(init=False)

    @property
    def areas(self) -> Pixels:
        areas: Pixels = np.linalg.norm(_crosses(self.points), axis=1) / 2
        return areas


def gather(things: Sequence[Object], eyes: Sequence[Vec], charts: bool = True) -> list[Piece]:
    for thing in things:
        if finish_of(thing.data.materials[0]).glow < 1 and not _is_broad(thing):
            _shorten_edges(thing.data)
    graph = bpy.context.evaluated_depsgraph_get()
    return [piece for thing in things for piece in _cut(thing.evaluated_get(graph), eyes, charts)]


def _crosses(points: Pixels) -> Pixels:
    return np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])


def _is_broad(thing: Object) -> bool:
    if finish_of(thing.data.materials[0]).picture:
        return True
    thickness = sorted(np.ptp(_read(thing.data.vertices, "co", 3), axis=0))
    return thickness[1] > _BROAD_WIDTH and any(f.area > _BROAD_AREA for f in thing.data.polygons)


def _shorten_edges(data: Data) -> None:
    points = _read(data.vertices, "co", 3)
    ends = points[_read(data.edges, "vertices", 2, np.int32)]
    for axis in np.flatnonzero(np.ptp(ends, axis=1).max(0) > _LONGEST_EDGE):
        low, high = points[:, axis].min(), points[:, axis].max()
        editable = bmesh.new()
        editable.from_mesh(data)
        for cut in np.linspace(low, high, int((high - low) / _LONGEST_EDGE) + 2)[1:-1]:
            everything = [*editable.verts, *editable.edges, *editable.faces]
            normal = np.eye(3)[axis]
            bmesh.ops.bisect_plane(
                editable, geom=everything, plane_co=normal * cut, plane_no=normal
            )
        editable.to_mesh(data)
        editable.free()
        data.update()


def _read(items: Data, name: str, width: int, kind: type = np.float32) -> NDArray[Any]:
    values: NDArray[Any] = np.empty(len(items) * width, kind)
    items.foreach_get(name, values)
    return values.reshape(-1, width)


def _cut(thing: Object, eyes: Sequence[Vec], charts: bool) -> Iterator[Piece]:
    data, matrix = thing.data, np.array(thing.matrix_world)
    finish, rank = finish_of(data.materials[0]), thing.get("rank")
    corners = _read(data.loop_triangles, "vertices", 3, np.int32)
    own = _read(data.vertices, "co", 3)[corners]
    points = own @ matrix[:3, :3].T + matrix[:3, 3]
    loops = _read(data.loop_triangles, "loops", 3, np.int32)
    normals = _read(data.corner_normals, "vector", 3)[loops] @ np.linalg.inv(matrix[:3, :3])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-9)
    crosses = _crosses(points)
    heights = crosses @ np.transpose(eyes) - (crosses * points[:, 0]).sum(1, keepdims=True)
    left = (heights > 0).any(1) & (np.linalg.norm(crosses, axis=1) > 1e-9)
    area = np.linalg.norm(crosses[left], axis=1).sum() / 2
    if charts and finish.glow < 1 and (finish.picture or area > _BROAD_AREA):
        for chosen, axis in _charts(own, corners, left):
            flat = own[chosen][..., _PLANES[axis]]
            piece = Piece(thing.name, finish, points[chosen], normals[chosen], True, flat, rank)
            if finish.picture or _deserves_chart(piece):
                left[chosen] = False
                yield piece
    if left.any():
        yield Piece(thing.name, finish, points[left], normals[left], False, np.empty(0), rank)


def _charts(
    own: Pixels, corners: NDArray[np.int32], among: NDArray[np.bool_]
) -> list[tuple[NDArray[np.intp], int]]:
    """Sets of joined triangles that face along the same axis, and that axis."""
    crosses = _crosses(own)
    axes = (np.abs(crosses) * (1, 1.001, 1.002)).argmax(1)
    facing = axes * 2 + (crosses[np.arange(len(axes)), axes] > 0)
    nodes = corners * 6 + facing[:, None]
    links = (nodes[among, :2].ravel(), nodes[among, 1:].ravel())
    graph = coo_matrix((np.ones(len(links[0])), links), shape=(nodes.max() + 1,) * 2)
    labels = connected_components(graph, directed=False)[1][nodes[:, 0]]
    sets = [np.flatnonzero(among & (labels == label)) for label in np.unique(labels[among])]
    return [(chosen, int(axes[chosen[0]])) for chosen in sets]


def _deserves_chart(piece: Piece) -> bool:
    area = piece.areas.sum()
    is_flat = np.linalg.norm(_crosses(piece.points).sum(0)) / 2 > 0.98 * area
    width = area / np.ptp(piece.flat, axis=(0, 1)).max()
    return bool(area > _BROAD_AREA and width > _BROAD_WIDTH and (is_flat or area > 1))
