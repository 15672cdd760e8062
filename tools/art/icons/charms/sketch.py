"""A shorthand for modelling icons on a grid that runs from -100 to 100.

A path is written "x,z x,z ...". `out` brings a part towards the viewer.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from mathutils import Matrix
from scipy.interpolate import CubicSpline

from tools.art.kit import lettering, outlines, shapes, stage
from tools.art.kit.inflate import cushion
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Point

Path = Outline | str
GRID = 100
SIDES = (-1, 1)


def points(path: Path, side: int = 1) -> Outline:
    """A `side` of -1 gives the mirror image."""
    if isinstance(path, str):
        path = [(float(x), float(z)) for x, z in (pair.split(",") for pair in path.split())]
    return [(side * x, z) for x, z in path]


def both(right_half: Path) -> Outline:
    return outlines.symmetric(points(right_half))


def curve(path: Path, closed: bool = False) -> Outline:
    """A smooth line through the points."""
    knots = points(path)
    knots += knots[:closed]
    along = np.cumsum([0, *(math.dist(a, b) ** 0.5 for a, b in pairwise(knots))])
    spline = CubicSpline(along, knots, bc_type="periodic" if closed else "natural")
    stops = np.linspace(0, along[-1], 8 * len(knots), endpoint=not closed)
    return [(x, z) for x, z in spline(stops)]


def blob(path: Path) -> Outline:
    return curve(path, closed=True)


def oval(at: Point, across: float, up: float | None = None) -> Outline:
    return outlines.arc(at, (across, up or across), 0, 360, 40)[:-1]


def arc(at: Point, radius: float, start: float, end: float) -> Outline:
    return outlines.arc(at, (radius, radius), start, end, 24)


def puff(path: Path, finish: Finish, out: float = 0, height: float = 18, soft: float = 0) -> None:
    """An outline blown up like a cushion, its corners rounded by `soft`."""
    outline = outlines.softened(points(path), soft) if soft else points(path)
    if sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]])) < 0:
        outline.reverse()
    cushion(outline, -out, height, finish)


def flat(path: Path, finish: Finish, out: float = 0, depth: float = 10, hole: Path = "") -> None:
    holes = [points(hole)] if hole else []
    shapes.slab(points(path), -out, depth - out, finish, min(2.5, depth / 4), holes)


def facets(path: Path, peak: Point, finish: Finish, out: float = 0, height: float = 25) -> None:
    shapes.pillow(points(path), peak, -out, height, finish, steps=1)


def box(corners: str, finish: Finish, out: float = 0, depth: float = 20, bevel: float = 4) -> None:
    (x0, z0), (x1, z1) = points(corners)
    shapes.box((x0, -out, z0), (x1, depth - out, z1), finish, bevel)


def spin(profile: Path, finish: Finish, at: Point = (0, 0), out: float = 0, reeds: int = 0) -> None:
    """A solid of revolution from "radius,z" points, bottom first."""
    shapes.lathe(points(profile), (at[0], -out, at[1]), finish, sides=36, reeds=reeds)


def ball(at: Point, radius: float, finish: Finish, out: float = 0) -> None:
    shapes.ball((at[0], -out, at[1]), radius, finish, 32 if radius > 15 else 12)


def balls(places: Path, radius: float, finish: Finish, out: float = 0) -> None:
    for at in points(places):
        ball(at, radius, finish, out)


def disc(at: Point, radius: float, finish: Finish, out: float = 0, depth: float = 6) -> None:
    flat(oval(at, radius), finish, out, depth)


def rod(path: Path, radius: float, finish: Finish, out: float = 0) -> None:
    line = points(path)
    shapes.wire(line, -out, radius, finish, 4)
    balls([line[0], line[-1]], radius, finish, out)


def rods(paths: str, radius: float, finish: Finish, out: float = 0) -> None:
    """Several rods, their paths parted by "/"."""
    for path in paths.split("/"):
        rod(path, radius, finish, out)


def loop(path: Path, radius: float, finish: Finish, out: float = 0) -> None:
    line = points(path)
    shapes.wire([*line, *line[:2]], -out, radius, finish, 4)


def hoop(z: float, radius: float, thickness: float, finish: Finish) -> None:
    """A level ring round the upright axis."""
    spin(outlines.arc((radius, z), (thickness, thickness), -180, 180, 10), finish)


def taper(path: Path, radii: tuple[float, ...], finish: Finish, out: float = 0) -> None:
    """A smooth limb whose thickness passes through `radii`."""
    line = np.array(curve(path))
    widths = np.interp(np.linspace(0, len(radii) - 1, len(line)), range(len(radii)), radii)
    ahead = np.gradient(line, axis=0)
    normals = ahead[:, ::-1] * (-1, 1) / np.linalg.norm(ahead, axis=1, keepdims=True)
    turn = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    rings = [
        np.insert(at + np.outer(np.cos(turn), normal) * width, 1, -out - np.sin(turn) * width, 1)
        for at, normal, width in zip(line, normals, widths, strict=True)
    ]
    shapes.skin(rings, finish, crease=80)
    for end in (0, -1):
        ball(tuple(line[end]), widths[end], finish, out)


def write(words: str, at: Point, height: float, finish: Finish, out: float = 0) -> None:
    made = lettering.text(words, (0, 0, 0), 1, finish, 0.04, bold=0.012, stretch=1.2)
    made.data.transform(Matrix.Translation((at[0], -out, at[1])) @ Matrix.Scale(height, 4))


@contextmanager
def turned(
    degrees: float = 0, at: Point = (0, 0), scale: float = 1, out: float = 0
) -> Iterator[None]:
    """Turn anticlockwise in the picture's plane, then move to `at`."""
    with stage.placed((at[0], -out, at[1]), (0, -degrees, 0), scale):
        yield


@contextmanager
def seen(above: float, right: float = 0) -> Iterator[None]:
    """Show the part from so many degrees above it, and to its right."""
    with stage.placed(turn=(above, 0, 0)), stage.placed(turn=(0, 0, -right)):
        yield
