"""Small solids lofted through rounded rectangles, with their light painted on. They face -Y."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.art.kit.camera import Pixels
from tools.art.kit.export import Mesh, Surface
from tools.art.kit.space import Rect

_LIGHT = np.array([-0.25, -0.62, 0.74])  # toward the marquee
_FOOT_SHADE = 0.82  # of the brightness at a ring's top


class Paint(NamedTuple):
    """Colours as seen: turned from the light, facing the viewer, and facing the light."""

    dark: str
    middle: str
    bright: str
    surface: Surface = "enamel"


class Ring(NamedTuple):
    rect: Rect
    y: float
    tilt: float  # of its normals: 0 is toward the viewer, 90 outward and -90 inward
    shade: float = 1.0  # under 1 in a crevice


class Loft(NamedTuple):
    """Arrays shaped (triangle, corner, value)."""

    points: Pixels
    normals: Pixels
    colours: Pixels


def loft(rings: Sequence[Ring], radius: float, paint: Paint, capped: bool = False) -> Loft:
    """From the outside in. `radius` is that of the first ring's corners, which are chamfers."""
    vertices = np.concatenate([_vertices(ring, rings[0], radius, paint) for ring in rings])
    triangles = []
    for start in range(0, len(vertices) - 8, 8):
        for step in range(8):
            a, b = start + step, start + (step + 1) % 8
            triangles += [(a, b, b + 8), (a, b + 8, a + 8)]
    if capped:
        last = len(vertices) - 8
        triangles += [(last, last + step, last + step + 1) for step in range(1, 7)]
    return Loft(*np.split(vertices[np.array(triangles)], 3, axis=-1))


def joined(name: str, lofts: Sequence[Loft], surface: Surface) -> Mesh:
    points, normals, colours = (np.concatenate(arrays) for arrays in zip(*lofts, strict=True))
    return Mesh(name, points, normals, surface, colours)


def _vertices(ring: Ring, first: Ring, radius: float, paint: Paint) -> Pixels:
    """Two for each side, anticlockwise from the bottom."""
    x0, z0, x1, z1 = ring.rect
    cut = max(0.001, radius - 0.3 * (first.rect.width - ring.rect.width))
    xs = np.array([x0 + cut, x1 - cut, x1, x1, x1 - cut, x0 + cut, x0, x0])
    zs = np.array([z0, z0, z0 + cut, z1 - cut, z1, z1, z1 - cut, z0 + cut])
    outward = np.repeat([(0, 0, -1), (1, 0, 0), (0, 0, 1), (-1, 0, 0)], 2, axis=0)
    tilt = np.radians(ring.tilt)
    normals = outward * np.sin(tilt) + np.array([0, -np.cos(tilt), 0])
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in paint[:3]]) / 255
    lit = normals @ _LIGHT
    colours = np.stack([np.interp(lit, (-0.3, -_LIGHT[1], 0.95), stop) for stop in stops.T], -1)
    colours *= ring.shade * np.interp(zs, (z0, z1), (_FOOT_SHADE, 1))[:, None]
    points = np.stack([xs, np.full(8, ring.y), zs], -1)
    return np.hstack([points, normals, colours]).astype(np.float32)
