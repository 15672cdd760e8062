"""Toy bricks in their true proportions, and walls and mosaics built from them."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from tools.art.cabinets.bricks.measurements import COURSE, PLATE, STUD, across, area
from tools.art.cabinets.bricks.plastic import RED
from tools.art.kit import coarse, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Point, Rect, Vec

Paint = Callable[[int, int], Finish | None]  # The brick at a stud and a course; None is a gap.

_SEAM = 0.0005
_BEVEL = 0.0018
_STUD_RADIUS = 0.3 * STUD
_STUD_HEIGHT = 0.22 * STUD


def _batch(finish: Finish, seed: str) -> Finish:
    """No two batches of plastic are the same shade, which keeps a wall from looking printed."""
    shade = random.Random(seed).choice((0.88, 0.95, 1.0))
    colour = bytes(round(byte * shade) for byte in bytes.fromhex(finish.colour[1:]))
    return replace(finish, colour=f"#{colour.hex()}")


def stud(at: Vec, finish: Finish, axis: shapes.Axis = "z") -> None:
    if coarse.wanted():
        return
    rim = _STUD_RADIUS - _BEVEL
    profile = [(_STUD_RADIUS, 0), (_STUD_RADIUS, _STUD_HEIGHT - _BEVEL), (rim, _STUD_HEIGHT)]
    made = shapes.lathe([*profile, (0, _STUD_HEIGHT)], at, finish, axis, sides=10)
    made.data.set_sharp_from_angle(angle=0.7)


def piece(outline: Outline, front: float, back: float, finish: Finish) -> None:
    """One convex moulding, a hair smaller than its place so that its seams show."""
    if coarse.wanted():
        shapes.slab(outline, front, back, finish, bevel=0)
        return
    profile = [(-_SEAM, back), (-_SEAM, front + _BEVEL), (-_SEAM - _BEVEL, front)]
    shell = shapes.moulding(outline, profile, finish).data
    points = np.array([vertex.co for vertex in shell.vertices])
    faces = [tuple(face.vertices) for face in shell.polygons]
    faces.append(tuple(range(len(points) - len(outline), len(points))))
    shell.clear_geometry()
    shell.from_pydata(points.tolist(), [], faces, shade_flat=True)


def tile(rect: Rect, front: float, finish: Finish, depth: float = PLATE) -> None:
    piece(outlines.corners(rect), front, front + depth, finish)


def _centres(start: float, end: float) -> Iterator[float]:
    count = round((end - start) / STUD)
    return ((start + end) / 2 + (index - (count - 1) / 2) * STUD for index in range(count))


def studded(rect: Rect, front: float, finish: Finish, depth: float = PLATE) -> None:
    """A plate on its side, with its studs to the viewer."""
    tile(rect, front, finish, depth)
    for x in _centres(rect.x0, rect.x1):
        for z in _centres(rect.z0, rect.z1):
            stud((x, front, z), finish, "-y")


def top_studs(rect: Rect, front: float, rows: int, finish: Finish) -> None:
    for x in _centres(rect.x0, rect.x1):
        for y in _centres(front, front + rows * STUD):
            stud((x, y, rect.z1), finish)


def _bond(left: int, right: int, course: int) -> Iterator[tuple[int, int]]:
    """Split a run into bricks of up to five studs, whose joints miss the course below."""
    joints = [at for at in range(left + 2, right - 1) if (at + 2 * course) % 4 == 0]
    return zip([left, *joints], [*joints, right], strict=True)


def wall(
    studs: tuple[int, int],
    courses: tuple[int, int],
    front: float,
    paint: Paint | Finish,
    depth: int = 1,
    ledge: int = 0,
) -> None:
    """Bricks in a running bond. The top course shows `ledge` rows of studs."""
    if coarse.wanted():
        _solid_wall(studs, courses, front, paint, depth)
        return
    for course in range(*courses):
        row = [paint(at, course) if callable(paint) else paint for at in range(*studs)]
        left = studs[0]
        for finish, run in groupby(row):
            right = left + len(list(run))
            for start, end in _bond(left, right, course) if finish else ():
                assert finish
                rect, batch = (
                    area(start, course, end, course + 1),
                    _batch(finish, f"{start},{course}"),
                )
                tile(rect, front, batch, depth * STUD)
                if course == courses[1] - 1:
                    top_studs(rect, front, ledge, batch)
            left = right


def _solid_wall(
    studs: tuple[int, int],
    courses: tuple[int, int],
    front: float,
    paint: Paint | Finish,
    depth: int,
) -> None:
    """The same wall in as few blocks as its gaps allow."""

    def filled(course: int) -> list[bool]:
        return [not callable(paint) or bool(paint(at, course)) for at in range(*studs)]

    for row, alike in groupby(range(*courses), filled):
        band, left = list(alike), studs[0]
        for solid, run in groupby(row):
            right = left + len(list(run))
            if solid:
                tile(area(left, band[0], right, band[-1] + 1), front, RED, depth * STUD)
            left = right


def slope(
    foot: int,
    course: int,
    way: int,
    front: float,
    finish: Finish,
    hung: bool = False,
    depth: int = 3,
) -> None:
    """A roof brick two studs long that rises from `foot`, to the right if `way` is 1."""
    shape = [(0, 0), (2, 0), (2, 1), (1, 1), (0, 0.18)]
    outline = [
        (across(foot + way * x), (course + (1 - z if hung else z)) * COURSE) for x, z in shape
    ]
    piece(outline[:: -way if hung else way], front, front + depth * STUD, finish)


def mosaic(rows: Sequence[str], centre: Point, front: float, finish: Finish, depth: float) -> None:
    """A picture in plates with their studs out: one plate for each run of "#"."""
    left, top = centre[0] - len(rows[0]) * STUD / 2, centre[1] + len(rows) * STUD / 2
    for down, row in enumerate(rows):
        x = left
        for mark, run in groupby(row):
            end = x + len(list(run)) * STUD
            if mark == "#":
                rect = Rect(x, top - (down + 1) * STUD, end, top - down * STUD)
                studded(rect, front, finish, depth)
            x = end
