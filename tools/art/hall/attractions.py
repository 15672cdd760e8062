"""What comes to the hall once stars have been earned: two models, and where the lights go."""

from itertools import pairwise

import numpy as np

from tools.art.files import MODELS, write_json
from tools.art.hall import parts, plan
from tools.art.kit import export, miniature, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Vec
from tools.art.scene.palette import BRASS

_BAY = (plan.NORTH_WEST_WALL, plan.NORTH_WALL, plan.NORTH_EAST_WALL)
_STARS = 240
_FESTOON_HOOKS, _FESTOON_DROP = 2.68, 0.14  # The fairy lights are wound round its cord.
_CREAM = Finish("#fff0d4", 0.5)
_RED = Finish("#e01824", 0.35)
_LIT = Finish("#ffe070", glow=1.3)


def airship() -> None:
    """One unit long, with its nose toward +X."""
    green = Finish("#18a058", 0.35)
    ends = (-0.5, -0.3, -0.2, 0.2, 0.3, 0.5)
    for start, end, finish in zip(
        ends, ends[1:], (_RED, _CREAM, green, _CREAM, _RED), strict=False
    ):
        hull = [(0.36 * np.sqrt(0.25 - x * x), x) for x in np.linspace(start, end, 4)]
        shapes.lathe([(0, start), *hull, (0, end)], (0, 0, 0), finish, "x", 12)
    for side in (-1, 1):
        fin = [(-0.3, side * 0.1), (-0.52, side * 0.02), (-0.56, side * 0.22), (-0.45, side * 0.22)]
        shapes.slab(fin, -0.012, 0.012, _CREAM, 0)
    shapes.box((-0.13, -0.05, -0.26), (0.15, 0.05, -0.16), BRASS, 0)
    for x in (-0.07, 0.01, 0.09):
        shapes.box((x - 0.025, -0.055, -0.23), (x + 0.025, 0.055, -0.195), _LIT, 0)


def balloon() -> None:
    """Pale, so that the game can tint it. Its string is tied at the origin, one unit below."""
    rubber = Finish("#ffffff", 0.2)
    profile = [
        (0, 0.98),
        (0.02, 0.99),
        (0.008, 1.01),
        *outlines.arc((0, 1.14), (0.1, 0.12), -65, 90, 7),
    ]
    shapes.lathe(profile, (0, 0, 0), rubber, sides=10)
    shapes.lathe([(0, 0), (0.003, 0), (0.003, 0.99), (0, 0.99)], (0, 0, 0), rubber, sides=3)


def _stars() -> list[Vec]:
    """Over the bay, in an order that spreads any number of them evenly."""
    places = []
    for index in range(_STARS):
        wall = _BAY[(index + 1) % 3]
        across, up = (0.3 + index // 3 * step % 1 for step in (0.7549, 0.5698))
        x, y = wall.middle.point((2 * (across % 1) - 1) * (wall.half - 0.15), -0.3)
        places.append((x, y, 2.8 + 0.85 * (up % 1)))
    return places


def _fairy_lights() -> list[Vec]:
    places = []
    for wall in (*_BAY, plan.EAST_WALL):
        for ends in pairwise(np.linspace(-wall.half, wall.half, round(wall.half) + 1)):
            start, end = ((*wall.middle.point(x, -0.24), _FESTOON_HOOKS - 0.02) for x in ends)
            places += parts.sag(start, end, _FESTOON_DROP, 12)[1::2]
    return places


def _footlights() -> list[Vec]:
    """Along the foot of the bay, in front of the cabinets."""
    line = [(-3.4, -1.95), (-2.05, -0.6), (0.7, -0.5), (2.15, -0.7), (3.5, -2.05)]
    return [(x, y, 0.09) for x, y in outlines.spaced(line, 36)]


def write_places() -> None:
    places = {
        "stars": _stars(),
        "fairy_lights": _fairy_lights(),
        "footlights": _footlights(),
        "balloons": [(-2.05, 0.55, 0.96), (2.45, 0.4, 0.96), (-3.9, -2.0, 0.96), (4.6, -1.7, 1.0)],
        "searchlights": [(-2.3, 0.7, 0), (0.6, 0.75, 0), (2.6, 0.6, 0)],
    }
    write_json(places, MODELS / "attractions.json")


def write() -> None:
    for model, triangles in ((airship, 500), (balloon, 170)):
        mesh = miniature.miniature(
            model.__name__, miniature.built(model), triangles, all_round=True
        )
        export.write_model(f"props/hall/{model.__name__}", [mesh])
