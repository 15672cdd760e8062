"""What the figures are made of. A figure is 20 units wide, in three bands 17 units tall.

Its front is y = 0. `out` brings a part that many units towards the viewer.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Point

Span = tuple[float, float]

WIDTH, BAND = 20, 17
WAIST, NECK = BAND, 2 * BAND
SIDES = (-1, 1)
_DEPTH = 5.0
_BEVEL = 0.28


def toy(colour: str, metallic: float = 0.0) -> Finish:
    return Finish(colour, 0.22 + 0.1 * metallic, metallic=metallic, specular=0.3, grime=0.05)


INK = Finish("#140c0a", 0.4, specular=0.15)
WHITE = Finish("#fffaf0", 0.25, specular=0.3, glow=0.1, grime=0.05)
RED = toy("#e00a14")
YELLOW = toy("#ffc814")
GOLD = toy("#ffc62e", 0.5)
STEEL = toy("#c4d0e0", 0.45)
BROWN = toy("#6a3412")
BLACK = toy("#24262e")


def brick(across: Span, up: Span, finish: Finish, out: float = 0, depth: float = _DEPTH) -> None:
    shapes.box((across[0], -out, up[0]), (across[1], depth - out, up[1]), finish, _BEVEL)


def centred(half: float, up: Span, finish: Finish, out: float = 0, depth: float = _DEPTH) -> None:
    brick((-half, half), up, finish, out, depth)


def pair(across: Span, up: Span, finish: Finish, out: float = 0, depth: float = _DEPTH) -> None:
    for side in SIDES:
        brick((side * across[0], side * across[1]), up, finish, out, depth)


def tile(across: Span, up: Span, finish: Finish, out: float = 0.4) -> None:
    brick(across, up, finish, out, 0.8)


def stack(across: Span, up: Span, *courses: Finish, out: float = 0) -> None:
    """Equal courses, from the bottom."""
    height = (up[1] - up[0]) / len(courses)
    for course, finish in enumerate(courses):
        brick(across, (up[0] + course * height, up[0] + (course + 1) * height), finish, out)


def wedge(outline: Outline, finish: Finish, out: float = 0.4, depth: float = 0.8) -> None:
    shapes.slab(outline, -out, depth - out, finish, 0.16)


def mirrored(outline: Outline, side: int) -> Outline:
    return [(side * x, z) for x, z in outline]


def dot(at: Point, radius: float, finish: Finish, out: float = 0.6) -> None:
    """A stud or a round tile, facing the viewer."""
    profile = [(radius, -0.9), (radius, -0.15), (radius - 0.15, 0), (0, 0)]
    shapes.lathe(profile, (at[0], -out, at[1]), finish, "-y")


def studs(places: tuple[float, ...], z: float, finish: Finish, y: float = 1.5) -> None:
    for x in places:
        shapes.lathe([(1.0, 0), (1.0, 0.75), (0.85, 0.9), (0, 0.9)], (x, y, z), finish)


def bar(path: Outline, radius: float, finish: Finish, out: float = 0.5) -> None:
    shapes.wire(path, -out, radius, finish, 3)


def star(at: Point, radius: float, finish: Finish, out: float = 0.5, points: int = 5) -> None:
    wedge(outlines.star(at, radius, radius * 0.48, points), finish, out)


@contextmanager
def hinged(at: Point, degrees: float) -> Iterator[None]:
    """Build about the origin; the part is then turned anticlockwise and moved to `at`."""
    with stage.placed((at[0], 0, at[1]), (0, -degrees, 0)):
        yield
