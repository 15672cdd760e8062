"""Solids with few triangles, for scenery that is seen from metres away and from one side."""

from collections.abc import Sequence

import bpy
import numpy as np
from mathutils import Vector

from tools.art.kit import outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Rect, Vec
from tools.art.kit.untyped import Object


def faces(points: Sequence[Vec], loops: Sequence[Sequence[int]], finish: Finish) -> Object:
    data = bpy.data.meshes.new("mesh")
    data.from_pydata(points, [], loops)
    return shapes.finished(data, finish, crease=35)


def sheet(points: Sequence[Vec], finish: Finish) -> Object:
    """One face, which is seen from where its points run anticlockwise."""
    return faces(points, [range(len(points))], finish)


def flat(outline: Outline, y: float, finish: Finish) -> Object:
    return sheet([(x, y, z) for x, z in outline], finish)


def prism(outline: Outline, front: float, back: float, finish: Finish, bevel: float = 0) -> Object:
    """An outline with sides and a chamfered front, and no back."""
    edge = np.array(outline)
    runs = np.roll(edge, -1, 0) - edge
    normals = runs[:, ::-1] * (1, -1) / np.linalg.norm(runs, axis=1, keepdims=True)
    before = np.roll(normals, 1, 0)
    mitres = (normals + before) / (1 + (normals * before).sum(1, keepdims=True)).clip(0.5)
    rings = [(edge, back), (edge, front + bevel)]
    if bevel:
        rings.append((edge - mitres * bevel, front))
    count, last = len(edge), (len(rings) - 1) * len(edge)
    sides = [
        (start + at, start + (at + 1) % count, start + count + (at + 1) % count, start + count + at)
        for start in range(0, last, count)
        for at in range(count)
    ]
    points = [(x, y, z) for ring, y in rings for x, z in ring]
    return faces(points, [*sides, range(last, last + count)], finish)


def block(rect: Rect, front: float, back: float, finish: Finish, bevel: float = 0.02) -> Object:
    return prism(outlines.corners(rect), front, back, finish, bevel)


def limb(
    path: Sequence[Vec], radii: float | Sequence[float], finish: Finish, sides: int = 5
) -> Object:
    """An open-ended rod. Several radii are spread evenly along its path."""
    points, stops = [Vector(point) for point in path], np.atleast_1d(radii)
    sizes = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(stops)), stops)
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    across, rings = Vector((0.02, -1, 0.03)), []
    for index, (point, size) in enumerate(zip(points, sizes, strict=True)):
        along = (points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]).normalized()
        across = (across - across.project(along)).normalized()
        up = along.cross(across)
        rings.append([point + (across * np.cos(a) + up * np.sin(a)) * float(size) for a in angles])
    return shapes.skin(rings, finish, crease=100)


def strap(path: Outline, y: float, radius: float, finish: Finish, sides: int = 3) -> Object:
    """A rod that stays at one depth, with a ridge towards the viewer."""
    return limb([(x, y, z) for x, z in path], radius, finish, sides)


def ring(at: Vec, radius: float, thickness: float, finish: Finish, sides: int = 12) -> Object:
    """The near half of a ring that faces the viewer."""
    profile = [
        (radius + thickness, -thickness),
        (radius, thickness),
        (radius - thickness, -thickness),
    ]
    return shapes.lathe(profile, at, finish, "-y", sides)


def disc(at: Vec, radius: float, finish: Finish, sides: int = 12) -> Object:
    return flat(outlines.circle((at[0], at[2]), radius, sides), at[1], finish)


def stud(at: Vec, radius: float, finish: Finish) -> Object:
    return shapes.lathe([(radius, 0), (0, 0.7 * radius)], at, finish, "-y", 5)
