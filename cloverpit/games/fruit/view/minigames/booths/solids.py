"""A booth's models, lit and put in perspective with NumPy, and drawn in one call."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BoundingBox,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
)

from cloverpit.games.fruit.view.minigames.booths.eye import Eye, Vec
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, HEIGHT
from cloverpit.games.fruit.view.minigames.fruit_models import paint_solid
from cloverpit.graphics.mesh import Floats, Node

Turn: TypeAlias = tuple[float, float, float, float]  # a quaternion
UPRIGHT: Turn = (1, 0, 0, 0)
# In the eye's own axes, so that every booth is lit from the upper left, as the icons are.
_KEY = np.array((-0.45, -0.62, 0.64), np.float32)
_GLEAM = np.array((-0.25, -0.9, 0.36), np.float32)
# Distance is squeezed into this share of itself, which keeps it inside the cabinet's opening.
_FLATTENED = 0.012
_VERTEX = np.dtype([("at", np.float32, 3), ("colour", np.uint8, 4)])


class Solid(NamedTuple):
    points: Floats
    normals: Floats  # zero where the colour is already lit
    colours: Floats
    triangles: NDArray[np.uint16]
    gloss: float = 0.0


def turned(degrees: float, axis: Vec) -> Turn:
    cos, sin = math.cos(math.radians(degrees) / 2), math.sin(math.radians(degrees) / 2)
    return cos, sin * axis[0], sin * axis[1], sin * axis[2]


class SolidBatch:
    """`draw` what the frame has, in any order, then `flush`."""

    def __init__(self, parent: Node, eye: Eye, model: Callable[[str], Solid]) -> None:
        self._eye, self._model = eye, model
        self._rows: defaultdict[str, list[tuple[float, ...]]] = defaultdict(list)
        self._counts: list[tuple[str, int]] = []
        self._geoms = GeomNode("solids")
        self._geoms.add_geom(Geom(GeomVertexData("", GeomVertexFormat.get_v3c4(), Geom.UH_dynamic)))
        self._geoms.set_bounds(BoundingBox((-HALF_WIDTH, -0.5, 0), (HALF_WIDTH, 0.5, HEIGHT)))
        self._geoms.set_final(True)
        paint_solid(parent.attach_new_node(self._geoms))

    def draw(self, model: str, at: Vec, turn: Turn = UPRIGHT, size: float | Vec = 1) -> None:
        self._rows[model].append((*at, *turn, *(size if isinstance(size, tuple) else (size,) * 3)))

    def flush(self) -> None:
        counts = [(name, len(rows)) for name, rows in self._rows.items()]
        parts = [self._placed(self._model(name), rows) for name, rows in self._rows.items()]
        self._rows.clear()
        geom = self._geoms.modify_geom(0)
        if counts != self._counts:
            geom.clear_primitives()
        array = geom.modify_vertex_data().modify_array(0)
        array.modify_handle().set_data(b"".join(part.tobytes() for part in parts))
        if counts and counts != self._counts:
            geom.add_primitive(self._triangles(counts))
        self._counts = counts

    def _placed(self, solid: Solid, placings: Sequence[Sequence[float]]) -> NDArray[np.void]:
        rows, eye = np.array(placings, np.float32), self._eye
        turns = _matrices(rows[:, 3:7]) @ eye.axes
        origins = (rows[:, None, :3] - np.array(eye.at, np.float32)) @ eye.axes
        seen = solid.points @ (rows[:, 7:, None] * turns) + origins
        scale = eye.focal / seen[..., 1].clip(1)
        vertices = np.empty(scale.shape, _VERTEX)
        vertices["at"][..., 0] = (seen[..., 0] * scale).clip(-HALF_WIDTH, HALF_WIDTH)
        vertices["at"][..., 1] = (seen[..., 1] - eye.focal) * _FLATTENED
        vertices["at"][..., 2] = (seen[..., 2] * scale + HEIGHT / 2).clip(0, HEIGHT)
        key, gleam = ((turns @ way) @ solid.normals.T for way in (_KEY, _GLEAM))
        light = np.where(solid.normals.any(1), 0.7 + 0.36 * key, 1)[..., None]
        shine = solid.gloss * gleam.clip(0.5)[..., None] ** 18
        vertices["colour"][..., :3] = (255 * (solid.colours * light + shine)).clip(0, 255)
        vertices["colour"][..., 3] = 255
        return vertices

    def _triangles(self, counts: list[tuple[str, int]]) -> GeomTriangles:
        indices, start = [], 0
        for name, count in counts:
            solid = self._model(name)
            firsts = start + len(solid.points) * np.arange(count, dtype=np.uint32)
            indices.append((firsts[:, None] + solid.triangles.ravel()).ravel())
            start += count * len(solid.points)
        triangles = GeomTriangles(Geom.UH_dynamic)
        triangles.set_index_type(Geom.NT_uint32)
        triangles.modify_vertices().modify_handle().set_data(np.concatenate(indices).tobytes())
        return triangles


def _matrices(turns: Floats) -> Floats:
    """For row vectors."""
    w, x, y, z = turns.T
    halves = [
        (0.5 - y * y - z * z, x * y + w * z, x * z - w * y),
        (x * y - w * z, 0.5 - x * x - z * z, y * z + w * x),
        (x * z + w * y, y * z - w * x, 0.5 - x * x - y * y),
    ]
    return 2 * np.array(halves, np.float32).transpose(2, 0, 1)
