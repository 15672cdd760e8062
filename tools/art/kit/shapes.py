"""Bevelled solids. Each function adds one mesh to the scene and returns it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import bmesh
import bpy
import numpy as np
from mathutils import Matrix, Vector
from numpy.typing import ArrayLike

from tools.art.kit import coarse, outlines, stage
from tools.art.kit.materials import Finish, material
from tools.art.kit.space import Outline, Point, Rect, Vec
from tools.art.kit.untyped import Data, Object

Axis = Literal["x", "-y", "z"]
_UPRIGHT = Matrix.Rotation(math.pi / 2, 4, "X")  # Takes +Z to -Y, and +Y to +Z.
_TURN_Z_TO = {"z": Matrix(), "-y": _UPRIGHT, "x": Matrix.Rotation(math.pi / 2, 4, "Y")}


def finished(data: Data, finish: Finish, crease: float = 50) -> Object:
    data.materials.clear()
    data.materials.append(material(finish))
    data.shade_smooth()
    data.set_sharp_from_angle(angle=math.radians(crease))
    return stage.add(data)


def _flat_faced(thing: Object) -> Object:
    """Keep large faces flat, and leave all the curvature to the bevels."""
    modifier = thing.modifiers.new("normals", "WEIGHTED_NORMAL")
    modifier.keep_sharp, modifier.weight = True, 100
    return thing


def to_mesh(editable: Data) -> Data:
    data = bpy.data.meshes.new("mesh")
    editable.to_mesh(data)
    editable.free()
    return data


def from_curve(curve: Data, finish: Finish, y: float) -> Object:
    holder = stage.add(curve)
    editable = bmesh.new()
    editable.from_mesh(holder.to_mesh())
    bpy.data.objects.remove(holder)
    bmesh.ops.remove_doubles(editable, verts=editable.verts, dist=1e-6)
    editable.transform(Matrix.Translation((0, y, 0)) @ _UPRIGHT)
    return finished(to_mesh(editable), finish)


def skin(rings: ArrayLike, finish: Finish, closed: bool = True, crease: float = 50) -> Object:
    """Join successive rings of points. Rings that run anticlockwise advance towards you."""
    points = coarse.grid(np.asarray(rings, float), closed)
    rows, columns = points.shape[:2]
    editable = bmesh.new()
    grid = [[editable.verts.new(point) for point in ring] for ring in points]
    for row in range(rows - 1):
        for column in range(columns if closed else columns - 1):
            after = (column + 1) % columns
            low, high = grid[row], grid[row + 1]
            editable.faces.new((low[column], low[after], high[after], high[column]))
    bmesh.ops.remove_doubles(editable, verts=editable.verts, dist=1e-6)
    return finished(to_mesh(editable), finish, crease)


def box(low: Vec, high: Vec, finish: Finish, bevel: float = 0.004) -> Object:
    size = np.abs(np.subtract(high, low))
    editable = bmesh.new()
    matrix = Matrix.LocRotScale(np.add(low, high) / 2, None, size)
    bmesh.ops.create_cube(editable, size=1, matrix=matrix)
    if bevel and not coarse.wanted():
        offset = min(bevel, size.min() * 0.48)
        editable.normal_update()
        bmesh.ops.bevel(
            editable, geom=editable.edges[:], offset=offset, segments=2, profile=0.5, affect="EDGES"
        )
    return _flat_faced(finished(to_mesh(editable), finish))


def block(rect: Rect, front: float, back: float, finish: Finish, bevel: float = 0.004) -> Object:
    return box((rect.x0, front, rect.z0), (rect.x1, back, rect.z1), finish, bevel)


def slab(
    outline: Outline,
    front: float,
    back: float,
    finish: Finish,
    bevel: float = 0.002,
    holes: Sequence[Outline] = (),
) -> Object:
    """An outline given thickness between two depths."""
    curve = bpy.data.curves.new("slab", "CURVE")
    curve.dimensions, curve.fill_mode = "2D", "BOTH"
    bevel = 0 if coarse.wanted() else bevel
    for loop in map(coarse.outline, (outline, *holes)):
        spline = curve.splines.new("POLY")
        spline.points.add(len(loop) - 1)
        spline.points.foreach_set("co", [value for x, z in loop for value in (x, z, 0, 1)])
        spline.use_cyclic_u = True
    curve.bevel_depth, curve.offset = bevel, -bevel
    curve.bevel_resolution = 1 if bevel < 0.008 else 4
    curve.extrude = max(0, (back - front) / 2 - bevel)
    return _flat_faced(from_curve(curve, finish, (front + back) / 2))


def moulding(outline: Outline, profile: Outline, finish: Finish) -> Object:
    """Sweep (outward offset, y) points round an outline, with mitred corners.

    The profile starts at the outer edge and ends at the inner one.
    """
    points = np.array(outline)
    edges = np.roll(points, -1, 0) - points
    normals = edges[:, ::-1] * (1, -1) / np.linalg.norm(edges, axis=1, keepdims=True)
    before = np.roll(normals, 1, 0)
    mitres = (normals + before) / (1 + (normals * before).sum(1, keepdims=True)).clip(0.3)
    rings = [np.insert(points + mitres * offset, 1, y, axis=1) for offset, y in profile]
    return skin(rings, finish)


def bay(rect: Rect, front: float, back: float, finish: Finish) -> Object:
    """The inside of a box that is open towards the viewer."""
    edge = outlines.corners(rect)
    rings = [[(x, y, z) for x, z in edge] for y in (front, back)]
    return skin([*rings, [(rect.centre[0], back, rect.centre[1])] * 4], finish)


def bead(outline: Outline, y: float, radius: float, finish: Finish, offset: float = 0) -> Object:
    """A half-round trim that lies on the surface at depth `y`."""
    return moulding(outline, outlines.arc((offset, y), (radius, -radius), 0, 180, 4), finish)


def lathe(
    profile: Outline, at: Vec, finish: Finish, axis: Axis = "z", sides: int = 20, reeds: int = 0
) -> Object:
    """Spin (radius, height) points, bottom first, about an axis. `reeds` ribs the surface."""
    if coarse.wanted():  # Sixteen halves evenly, as far as the tolerance allows.
        sides, reeds = 16, 0
    angles = np.linspace(0, 2 * math.pi, reeds * 4 or sides, endpoint=False)
    swell = 0.87 + 0.13 * np.abs(np.sin(angles * reeds / 2)) if reeds else np.ones_like(angles)
    around = np.stack([swell * np.cos(angles), swell * np.sin(angles)], axis=1)
    thing = skin([np.insert(around * radius, 2, z, axis=1) for radius, z in profile], finish)
    thing.data.transform(Matrix.Translation(at) @ _TURN_Z_TO[axis])
    return thing


def ball(at: Vec, radius: float, finish: Finish, sides: int = 14) -> Object:
    return lathe(
        outlines.arc((0, 0), (radius, radius), -90, 90, sides // 2), at, finish, "z", sides
    )


def tube(path: Sequence[Vec], radius: float, finish: Finish, roundness: int = 1) -> Object:
    """A rod along `path`, with blunt ends. Each step of `roundness` adds two sides."""
    points = [Vector(path[0])]
    for start, end in pairwise(map(Vector, path)):
        # A ring just short of each bend keeps the straight runs at full thickness.
        if len(path) > 2 and (end - start).length > 6 * radius:
            step = (end - start).normalized() * radius * 1.5
            points += [start + step, end - step]
        points.append(end)
    sides = 4 if coarse.wanted() else 4 + 2 * roundness
    angles = np.linspace(0, 2 * math.pi, sides, endpoint=False)
    across = (points[1] - points[0]).orthogonal()
    rings = []
    for index, point in enumerate(points):
        before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
        along = ((point - before).normalized() + (after - point).normalized()).normalized()
        across = (across - across.project(along)).normalized()
        up = along.cross(across)
        rings.append([point + (across * math.cos(a) + up * math.sin(a)) * radius for a in angles])
    caps = [[end] * len(angles) for end in (points[0], points[-1])]
    return skin([caps[0], *rings, caps[1]], finish, crease=75)


def wire(path: Outline, y: float, radius: float, finish: Finish, roundness: int = 1) -> Object:
    """A tube that stays at one depth."""
    return tube([(x, y, z) for x, z in path], radius, finish, roundness)


def pillow(
    outline: Outline, peak: Point, y: float, height: float, finish: Finish, steps: int = 4
) -> Object:
    """Swell an outline towards the viewer. One step gives flat facets that meet at `peak`."""
    spokes = np.array(outline) - peak
    rings = [
        np.insert(peak + spokes * reach, 1, y - height * lift, axis=1)
        for reach, lift in outlines.arc((0, 0), (1, 1), 0, 90, steps)
    ]
    return skin(rings, finish, crease=10 if steps == 1 else 75)
