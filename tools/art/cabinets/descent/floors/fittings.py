"""Things that several floors have. Each is modelled against a wall at y = 0."""

from itertools import pairwise
from random import Random

from tools.art.cabinets.descent.floors import solids, surfaces
from tools.art.cabinets.descent.floors.plan import STOREY
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Outline, Rect, Vec

IRON = Finish("#3c3c42", 0.5, 0.3)
BRASS = Finish("#d9a04a", 0.6, 0.15)
OAK = surfaces.wood("#74492c")
BONE = Finish("#d8ccb0", 0.6, stain=0.3, grain=(5, 5, 5))
RED_PAINT = Finish("#c42a1c", 0.4, stain=0.3)
BLACK = Finish("#080606", 1.0, specular=0)


def lantern(at: Vec, colour: str, watts: float, top: float = STOREY) -> None:
    """It hangs from `top`, and its light is just below it, where its own glass casts no shadow."""
    x, y, z = at
    shapes.lathe([(0, -0.13), (0.065, -0.12), (0.1, 0.1)], at, glowing(colour, 2), sides=6)
    shapes.lathe([(0, 0.1), (0.15, 0.09), (0.04, 0.19), (0, 0.26)], at, IRON, sides=6)
    solids.limb([(x, y, z + 0.2), (x, y, top)], 0.012, IRON, 3)
    stage.point_light((x, y, z - 0.26), colour, watts, 0.1)


def candle(at: Vec, height: float, flame: str) -> None:
    x, y, z = at
    wax = Finish("#e8d0a8", glow=0.16)
    shapes.lathe([(0.04, 0), (0.032, height), (0, height)], at, wax, sides=5)
    tongue = [(0, 0), (0.03, 0.04), (0, 0.15)]
    shapes.lathe(tongue, (x, y, z + height), glowing(flame, 2.5), sides=4)


def wheel(at: Vec, radius: float, finish: Finish, spokes: int = 3) -> None:
    """`spokes` run right across it."""
    x, y, z = at
    solids.ring(at, radius, radius / 9, finish, 14)
    for spoke in range(spokes):
        ends = [outlines.polar((x, z), radius, 20 + 180 * spoke / spokes + end) for end in (0, 180)]
        solids.strap(ends, y + radius / 12, radius / 12, finish)
    solids.stud(at, radius / 4, finish)


def stone_arch(opening: Rect, finish: Finish, dice: Random, width: float = 0.24) -> Outline:
    """Dressed stones round a round-headed opening, whose outline it returns."""
    radius = opening.width / 2
    centre = (opening.centre[0], opening.z1 - radius)
    for step in range(7):
        start, end, key = 180 / 7 * step + 0.6, 180 / 7 * (step + 1) - 0.6, 0.1 * (step == 3)
        outer = outlines.arc(centre, (radius + width + key,) * 2, start, end, 1)
        inner = outlines.arc(centre, (radius, radius), end, start, 1)
        solids.prism(outer + inner, -dice.uniform(0.16, 0.2) - key / 2, 0, finish, 0.025)
    for x0 in (opening.x0 - width, opening.x1):
        jamb = Rect(x0, opening.z0, x0 + width, centre[1] - 0.14)
        solids.block(jamb, -0.15, 0, finish, 0.03)
        solids.block(Rect(x0 - 0.04, jamb.z1, jamb.x1 + 0.04, centre[1]), -0.22, 0, finish)
    return outlines.arch(opening, radius, 7)


def column(radius: float, shaft: Finish, trim: Finish) -> None:
    at, top = (0.0, -0.1, 0.0), STOREY - 0.75
    shapes.lathe([(radius, 0.45), (0.88 * radius, top)], at, shaft, sides=10)
    base = [(1.45 * radius, 0), (1.45 * radius, 0.3), (radius, 0.45)]
    capital = [(0.88 * radius, top), (1.15 * radius, top + 0.05), (radius, top + 0.14)]
    shapes.lathe(base, at, trim, sides=10)
    shapes.lathe([*capital, (1.8 * radius, top + 0.5), (1.8 * radius, STOREY)], at, trim, sides=10)


def buttress(finish: Finish) -> None:
    solids.block(Rect(-0.24, 0, 0.24, STOREY), -0.3, 0.1, finish, 0.05)
    for low, high in ((0, 0.55), (3.3, 3.5)):
        solids.block(Rect(-0.32, low, 0.32, high), -0.4, 0.15, finish, 0.05)


def girder(finish: Finish) -> None:
    """A riveted iron upright."""
    solids.block(Rect(-0.2, 0, 0.2, STOREY), -0.24, 0.1, finish, 0.03)
    for z in (0.2, 1.7, 3.2):
        solids.block(Rect.around(0, z, 0.52, 0.4), -0.29, 0.12, finish)
        for x in (-0.16, 0.16):
            solids.stud((x, -0.29, z), 0.05, finish)


def pipe(path: list[Vec], radius: float, finish: Finish) -> None:
    """With a collar half way along each long run."""
    solids.limb(path, radius, finish, 8)
    for start, end in pairwise(path):
        run = [b - a for a, b in zip(start, end, strict=True)]
        length = sum(part**2 for part in run) ** 0.5
        if length > 1:
            shares = [0.5 + offset / length for offset in (-0.07, -0.05, 0.05, 0.07)]
            x, y, z = start
            collar = [(x + run[0] * s, y + run[1] * s, z + run[2] * s) for s in shares]
            solids.limb(collar, [radius * swell for swell in (1, 1.35, 1.35, 1)], finish, 8)
