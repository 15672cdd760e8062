"""A model as plain arrays of triangles."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, TypeAlias

import bpy
import numpy as np
from numpy.typing import NDArray

from tools.art.kit.camera import Pixels
from tools.art.kit.untyped import Data, Object

Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

_NEAR_CORNERS = 0.06 + 0.82 * np.eye(3)
_MOST_SAMPLES = 400


@dataclass(frozen=True)
class Triangles:
    points: Pixels  # (triangle, corner, axis)
    normals: Pixels
    part: Indices  # The object that each came from.
    lining: Mask  # Whether it lines a bay for live parts.

    @classmethod
    def joined(cls, groups: Sequence["Triangles"]) -> "Triangles":
        columns = ([getattr(each, field.name) for each in groups] for field in fields(cls))
        return cls(*map(np.concatenate, columns))

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, chosen: Indices | Mask) -> "Triangles":
        return Triangles(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @cached_property
    def _crosses(self) -> Pixels:
        first, second, third = self.points.transpose(1, 0, 2)
        return np.cross(second - first, third - first)

    @cached_property
    def areas(self) -> Pixels:
        return lengths(self._crosses) / 2

    @cached_property
    def facing(self) -> Pixels:
        return unit(self._crosses)

    def flipped(self, chosen: Mask) -> "Triangles":
        turn = chosen[:, None, None]
        points = np.where(turn, self.points[:, ::-1], self.points)
        normals = np.where(turn, -self.normals[:, ::-1], self.normals)
        return replace(self, points=points, normals=normals)

    def vertices(self, groups: NDArray[Any]) -> Indices:
        """A number for each corner, shared where triangles of one part and one group meet."""
        owners = np.column_stack([self.part, groups]).repeat(3, axis=0)
        keys = np.hstack([owners, np.round(self.points.reshape(-1, 3) * 20000)]).astype(int)
        return np.unique(keys, axis=0, return_inverse=True)[1].reshape(-1, 3)

    def samples(self, spacing: float) -> tuple[Indices, Pixels]:
        """Points near every corner and scattered between them, and the triangle of each."""
        longest = lengths(self.points - np.roll(self.points, 1, axis=1)).max(1)
        wanted = np.maximum(self.areas / spacing**2, longest / spacing)
        scattered = np.repeat(np.arange(len(self)), wanted.clip(0, _MOST_SAMPLES).astype(int))
        weights = np.random.default_rng(0).dirichlet((1, 1, 1), len(scattered))
        inner = np.einsum("nc,ncx->nx", weights, self.points[scattered])
        owners = np.concatenate([np.repeat(np.arange(len(self)), 3), scattered])
        return owners, np.concatenate([(_NEAR_CORNERS @ self.points).reshape(-1, 3), inner])

    def share(self, owners: Indices, chosen: Mask) -> Pixels:
        """For each triangle, the share of its samples that are chosen."""
        counts = np.bincount(owners, minlength=len(self)).clip(1)
        shares: Pixels = np.bincount(owners, chosen, len(self)) / counts
        return shares


def lengths(vectors: Pixels) -> Pixels:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Pixels) -> Pixels:
    return np.asarray(vectors / lengths(vectors).clip(1e-12)[..., None])


def dot(first: Pixels, second: Pixels) -> Pixels:
    return np.asarray(np.sum(first * second, axis=-1))


def _read(items: Data, name: str, kind: type = np.float32) -> NDArray[Any]:
    values: NDArray[Any] = np.empty(len(items) * 3, kind)
    items.foreach_get(name, values)
    return values.reshape(-1, 3)


def gather(things: Sequence[Object]) -> Triangles:
    """In world coordinates, with modifiers applied. `part` counts through `things`."""
    graph = bpy.context.evaluated_depsgraph_get()
    points, normals = [], []
    for thing in things:
        evaluated = thing.evaluated_get(graph)
        mesh, matrix = evaluated.data, np.array(evaluated.matrix_world)
        corners = _read(mesh.vertices, "co")[_read(mesh.loop_triangles, "vertices", np.int32)]
        turned = _read(mesh.corner_normals, "vector") @ np.linalg.inv(matrix[:3, :3])
        points.append(corners @ matrix[:3, :3].T + matrix[:3, 3])
        normals.append(unit(turned)[_read(mesh.loop_triangles, "loops", np.int32)])
    part = np.repeat(np.arange(len(things)), [len(each) for each in points])
    lining = np.array(["opening" in thing for thing in things])[part]
    every = Triangles(np.concatenate(points), np.concatenate(normals), part, lining)
    return every[every.areas > 1e-9]
