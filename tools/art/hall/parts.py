"""Shapes with few triangles: the whole hall must cost less than one cabinet."""

from collections.abc import Callable, Sequence

import numpy as np
from mathutils import Vector
from PIL import Image

from tools.art.kit import outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.rooms import tiles
from tools.art.kit.space import Outline, Rect, Vec
from tools.art.kit.untyped import Object


def board(low: Vec, high: Vec, finish: Finish) -> Object:
    return shapes.box(low, high, finish, 0)


def sheet(rect: Rect, y: float, finish: Finish) -> Object:
    rows = [[(rect.x0, y, z), (rect.x1, y, z)] for z in (rect.z0, rect.z1)]
    return shapes.skin(rows, finish, closed=False)


def painted(paint: Callable[[], Image.Image], rect: Rect, y: float, glow: float = 0) -> Object:
    return sheet(rect, y, tiles.as_painted(paint, rect, glow))


def rod(path: Sequence[Vec], radius: float, finish: Finish, sides: int = 6) -> Object:
    """A tube with open ends and mitred bends."""
    points = [Vector(point) for point in path]
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    across = (points[1] - points[0]).orthogonal()
    rings = []
    for index, point in enumerate(points):
        before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
        along = ((point - before).normalized() + (after - point).normalized()).normalized()
        across = (across - across.project(along)).normalized()
        up = along.cross(across)
        rings.append([point + (across * np.cos(a) + up * np.sin(a)) * radius for a in angles])
    return shapes.skin(rings, finish, crease=125)


def wire(path: Outline, y: float, radius: float, finish: Finish, sides: int = 4) -> Object:
    return rod([(x, y, z) for x, z in path], radius, finish, sides)


def turned(profile: Outline, at: Vec, finish: Finish, sides: int = 10) -> Object:
    """A lathe that stays smooth with few sides."""
    thing = shapes.lathe(profile, at, finish, sides=sides)
    thing.data.set_sharp_from_angle(angle=np.radians(max(50, 365 / sides)))
    return thing


def frame(outline: Outline, y: float, width: float, finish: Finish) -> Object:
    profile = [(1, -0.6), (1, 0.45), (0.7, 0.65), (0, 0.25), (0, -0.3)]
    return shapes.moulding(outline, [(out * width, y - up * width) for out, up in profile], finish)


def rail(x0: float, x1: float, profile: Outline, finish: Finish) -> Object:
    """A straight moulding. Its profile is (y, z) points, from the bottom up."""
    rows = [[(x0, y, z), (x1, y, z)] for y, z in profile]
    return shapes.skin(rows, finish, closed=False, crease=20)


def sag(start: Vec, end: Vec, drop: float, steps: int = 8) -> list[Vec]:
    """The curve of a cord between two hooks."""
    share = np.linspace(0, 1, steps + 1)[:, None]
    line = start + share * np.subtract(end, start) - 4 * share * (1 - share) * (0, 0, drop)
    return [(x, y, z) for x, y, z in line]


def closed(outline: Outline) -> Outline:
    return [*outline, outline[0]]


def disc(x: float, z: float, radius: float, y: float, finish: Finish, sides: int = 20) -> Object:
    rim = [(across, y, up) for across, up in outlines.circle((x, z), radius, sides)]
    return shapes.skin([rim, [(x, y, z)] * sides], finish)
