"""Flat outlines as (x, z) points. Closed ones run anticlockwise, as the viewer sees them."""

import math
from itertools import pairwise

import numpy as np

from tools.art.kit.space import Outline, Point, Rect


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def arc(centre: Point, radii: Point, start: float, end: float, steps: int = 16) -> Outline:
    angles = np.radians(np.linspace(start, end, steps + 1))
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] + radii[1] * math.sin(a)) for a in angles
    ]


def circle(centre: Point, radius: float, steps: int = 32) -> Outline:
    return arc(centre, (radius, radius), 90, 450, steps)[:-1]


def rounded(rect: Rect, radius: float, steps: int = 4) -> Outline:
    """A rectangle with round corners. One step cuts the corners off instead."""
    x0, z0, x1, z1 = rect.grown(-radius)
    corners = [(x1, z1), (x0, z1), (x0, z0), (x1, z0)]
    return [
        point
        for turn, corner in enumerate(corners)
        for point in arc(corner, (radius, radius), 90 * turn, 90 * turn + 90, steps)
    ]


def corners(rect: Rect) -> Outline:
    return [(rect.x0, rect.z0), (rect.x1, rect.z0), (rect.x1, rect.z1), (rect.x0, rect.z1)]


def arch(rect: Rect, rise: float, steps: int = 32) -> Outline:
    """A rectangle whose top `rise` metres are half an ellipse."""
    top = arc((rect.centre[0], rect.z1 - rise), (rect.width / 2, rise), 0, 180, steps)
    return [(rect.x1, rect.z0), *top, (rect.x0, rect.z0)]


def star(centre: Point, outer: float, inner: float, points: int = 5) -> Outline:
    return [
        polar(centre, inner if index % 2 else outer, 90 + 180 * index / points)
        for index in range(2 * points)
    ]


def heart(length: float, steps: int = 36) -> Outline:
    """A clover leaf with its tip at the origin and its lobes up."""
    unit = length / 28.5
    points = []
    for t in np.linspace(0, -2 * math.pi, steps, endpoint=False):
        z = 13 * math.cos(t) - 4.7 * math.cos(2 * t) - 1.8 * math.cos(3 * t) - 0.9 * math.cos(4 * t)
        points.append((15.2 * math.sin(t) ** 3 * unit, (z + 16.8) * unit))
    return points


def moved(outline: Outline, to: Point = (0, 0), turn: float = 0, scale: float = 1) -> Outline:
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return [(to[0] + x * cos - z * sin, to[1] + x * sin + z * cos) for x, z in outline]


def symmetric(right_half: Outline) -> Outline:
    """Close an outline from its right half, given bottom to top."""
    return right_half + [(-x, z) for x, z in reversed(right_half) if x]


def softened(outline: Outline, radius: float, steps: int = 4) -> Outline:
    """Round every corner, reaching at most `radius` along each edge."""
    points = np.array(outline)
    result: Outline = []
    for before, at, after in zip(
        np.roll(points, 1, 0), points, np.roll(points, -1, 0), strict=True
    ):
        start, end = (
            at + (other - at) * min(0.45, radius / math.dist(other, at))
            for other in (before, after)
        )
        result += bezier(tuple(start), tuple(at), tuple(end), steps)
    return result


def bezier(start: Point, pull: Point, end: Point, steps: int = 12) -> Outline:
    t = np.linspace(0, 1, steps + 1)[:, None]
    curve = (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * np.array(pull) + t**2 * np.array(end)
    return [(x, z) for x, z in curve]


def spaced(path: Outline, count: int) -> Outline:
    """`count` points at equal distances along an open path, both ends included."""
    along = np.cumsum([0.0, *(math.dist(a, b) for a, b in pairwise(path))])
    stops = np.linspace(0, along[-1], count)
    xs, zs = (np.interp(stops, along, axis) for axis in zip(*path, strict=True))
    return [(float(x), float(z)) for x, z in zip(xs, zs, strict=True)]
