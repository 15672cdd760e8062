"""Blows any flat outline up like a cushion, which is what makes an icon look glossy."""

import math

import bpy
import numpy as np
from mathutils.geometry import delaunay_2d_cdt
from scipy.spatial.distance import cdist

from tools.art.kit import outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline
from tools.art.kit.untyped import Object

_CELLS = 90  # Across the outline's longer side.
_INSIDE_ONLY = 1  # The triangulator's mode.


def cushion(outline: Outline, y: float, height: float, finish: Finish) -> Object:
    low, high = np.min(outline, 0), np.max(outline, 0)
    cell = (high - low).max() / _CELLS
    loop = [*outline, outline[0]]
    rim = np.array(
        outlines.spaced(loop, round(2 * sum(map(math.dist, loop, loop[1:])) / cell))[:-1]
    )
    grid = np.mgrid[low[0] : high[0] : cell, low[1] : high[1] : cell].reshape(2, -1).T
    grid = grid[cdist(grid, rim).min(1) > cell / 2]
    seeds = np.vstack([rim, grid]).tolist()
    found, _, faces, *_ = delaunay_2d_cdt(seeds, [], [list(range(len(rim)))], _INSIDE_ONLY, 1e-6)
    used, faces = np.unique(faces, return_inverse=True)
    points = np.array(found)[used]
    # A soft distance to the rim: the true distance would leave a crease down the middle.
    depth = (cdist(points, rim).clip(1e-9) ** -3).sum(1) ** -0.5
    lift = height * (1 - (1 - depth / depth.max()) ** 2) ** 0.75
    mesh = bpy.data.meshes.new("cushion")
    mesh.from_pydata(
        np.insert(points, 1, y - lift, axis=1).tolist(), [], faces.reshape(-1, 3).tolist()
    )
    return shapes.finished(mesh, finish, crease=180)
