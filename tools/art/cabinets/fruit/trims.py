"""Fairground carving: barley twists, scrolls, stars, lifebuoys and drapes."""

import math

import numpy as np

from tools.art.cabinets.fruit.paints import CANVAS_RED, CANVAS_WHITE, CURTAIN, GILT, ROPE
from tools.art.kit import coarse, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Point, Vec


def barley_twist(foot: Vec, height: float, radius: float, strands: tuple[Finish, Finish]) -> None:
    """Two strands wound together. Those left and right of the middle mirror each other."""
    x, y, z = foot
    if coarse.wanted():
        shapes.lathe([(0.92 * radius, 0), (0.92 * radius, height)], foot, strands[0])
        return
    turns = height / (5.2 * radius)
    along = np.linspace(0, 1, round(turns * 10) + 1)[:, None]
    across = np.linspace(0, math.pi, 5)
    for half, finish in enumerate(strands):
        angle = math.copysign(2 * math.pi, x) * turns * along + math.pi * half + across
        reach = radius * (0.74 + 0.26 * np.sin(across))
        heights = np.broadcast_to(z + height * along, angle.shape)
        rings = np.dstack([x + reach * np.cos(angle), y + reach * np.sin(angle), heights])
        shapes.skin(rings, finish, closed=False, crease=80)


def scroll(centre: Point, radius: float, y: float, start: float, way: int, tail: Point) -> None:
    """A gilt volute that unwinds to the angle `start`, and runs on to `tail`."""
    shares = np.linspace(0.12, 1, 16)
    path = [outlines.polar(centre, radius * s, start - way * 480 * (1 - s)) for s in shares]
    pull = outlines.polar(path[-1], 0.55 * math.dist(path[-1], tail), start + way * 90)
    shapes.wire(path + outlines.bezier(path[-1], pull, tail, 6)[1:], y, radius * 0.17, GILT)
    shapes.ball((centre[0], y - radius * 0.1, centre[1]), radius * 0.3, GILT, 8)


def star(at: Vec, radius: float, finish: Finish = GILT) -> None:
    x, y, z = at
    shapes.pillow(outlines.star((x, z), radius, radius * 0.45), (x, z), y, radius / 3, finish, 1)


def lifebuoy(at: Vec, hole: float, thickness: float) -> None:
    x, y, z = at
    tube = np.radians(np.linspace(-20, 200, 7))[:, None]
    reach, depth = hole + thickness / 2 * (1 + np.cos(tube)), y - thickness / 2 * np.sin(tube)
    for eighth in range(8):
        red = eighth % 2
        angle = np.radians(45 * eighth + (18 if red else 27) * np.linspace(-1, 1, 5))
        xs, zs = x + reach * np.cos(angle), z + reach * np.sin(angle)
        rings = np.dstack([xs, np.broadcast_to(depth, xs.shape), zs])
        shapes.skin(rings, CANVAS_RED if red else CANVAS_WHITE, closed=False, crease=80)
    shapes.bead(outlines.circle((x, z), hole, 24), y - 0.002, thickness / 9, GILT)
    shapes.bead(outlines.circle((x, z), hole + thickness * 1.06, 24), y, thickness / 9, ROPE)


def drape(side: int, edge: float, foot: float, top: float, y: float) -> None:
    """A curtain that hangs from `top` at x = `edge`, gathered by a cord."""
    waist = foot + 0.3 * (top - foot)
    heights = np.linspace(foot, top, 15)[:, None]
    above = ((heights - waist) / (top - waist)).clip(0)
    below = ((waist - heights) / (waist - foot)).clip(0)
    widths = 0.05 + 0.095 * above**0.62 + 0.045 * below**0.6
    across = np.linspace(0, 1, 25)[::-side]
    folds = y - 0.004 - widths * 0.17 * np.abs(np.sin(across * 4 * math.pi)) ** 0.8
    xs = side * (edge - widths * across)
    shapes.skin(np.dstack([xs, folds, np.broadcast_to(heights, xs.shape)]), CURTAIN, False, 80)
    cord = outlines.bezier(
        (edge, waist + 0.025), (edge - 0.02, waist - 0.008), (edge - 0.056, waist), 4
    )
    shapes.wire([(side * x, z) for x, z in cord], y - 0.018, 0.006, GILT)
    tassel = [
        (0.013, 0),
        (0.008, 0.036),
        (0.005, 0.04),
        (0.009, 0.048),
        (0.002, 0.058),
        (0.002, 0.08),
    ]
    shapes.lathe(tassel, (side * (edge - 0.035), y - 0.024, waist - 0.08), GILT, sides=8)
