"""The booths' models. They are turned on a lathe as needed, to the sizes of their Bullet bodies."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeAlias, cast

import numpy as np
from panda3d.core import GeomNode, GeomVertexReader

from cloverpit.core.fruit.minigames import Fruit
from cloverpit.games.fruit.view.minigames.booths import pusher, shy, toss
from cloverpit.games.fruit.view.minigames.booths.solids import Solid
from cloverpit.games.fruit.view.minigames.fruit_models import fruit_models

# A radius, a height and a colour, from the bottom up. A repeated point makes a crease.
Profile: TypeAlias = Sequence[tuple[float, float, str]]

_INK, _CREAM, _RED, _BLUE = "#170a08", "#fff3d6", "#e01c24", "#2f62d8"
_GOLD, _BRASS, _SILVER, _PEWTER = "#ffd23c", "#d8961c", "#c4d0e0", "#8c98ac"
_GLASS = ("#2cb85c", "#2c8cf0", "#a24ce8")
_LINE = 0.035  # the outline's width


def _rgb(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _lathe(profile: Profile, sides: int, gloss: float = 0) -> Solid:
    outline = np.array([point[:2] for point in profile])
    along = np.gradient(outline, axis=0)
    out = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    angles = np.arange(sides) * math.tau / sides

    def spun(pairs: np.ndarray) -> np.ndarray:
        radii, heights = pairs[:, :1], pairs[:, 1:]
        axes = radii * np.cos(angles), radii * np.sin(angles), heights.repeat(sides, 1)
        return np.dstack(axes).reshape(-1, 3).astype(np.float32)

    triangles = []
    for ring in np.flatnonzero(np.diff(outline, axis=0).any(1)):
        for side in range(sides):
            here, after = ring * sides + side, ring * sides + (side + 1) % sides
            triangles += [(here, after, after + sides)] * bool(outline[ring, 0])
            triangles += [(here, after + sides, here + sides)] * bool(outline[ring + 1, 0])
    colours = np.array([_rgb(point[2]) for point in profile], np.float32).repeat(sides, 0)
    return Solid(spun(outline), spun(out), colours, np.array(triangles, np.uint16), gloss)


def _joined(first: Solid, second: Solid) -> Solid:
    return Solid(
        np.vstack([first.points, second.points]),
        np.vstack([first.normals, second.normals]),
        np.vstack([first.colours, second.colours]),
        np.vstack([first.triangles, second.triangles + len(first.points)]),
        first.gloss,
    )


def _outlined(profile: Profile, sides: int, gloss: float = 0) -> Solid:
    """With a swollen copy, inside out, of which only a dark line round the model shows."""
    hull = _lathe([(*at, _INK) for at in dict.fromkeys(point[:2] for point in profile)], sides)
    swollen = hull.points + _LINE * hull.normals
    line = Solid(swollen, 0 * hull.normals, hull.colours, hull.triangles[:, ::-1])
    return _joined(_lathe(profile, sides, gloss), line)


def _sphere(radius: float, colours: Sequence[str], tall: float = 1) -> Profile:
    turns = np.linspace(0, math.pi, len(colours))
    return [
        (round(radius * math.sin(turn), 4), -radius * tall * math.cos(turn), colour)
        for turn, colour in zip(turns, colours, strict=True)
    ]


def _coconut(husk: str, gloss: float) -> Solid:
    """Fibres run from end to end. It has three eyes, and leans forward to show them."""
    sides, radius = 12, shy.COCONUT_RADIUS
    nut = _outlined(_sphere(radius * 0.96, [husk] * 8, 1.12), sides, gloss)
    chance = np.random.default_rng(1)
    fibres = np.tile(np.resize((0.8, 1.1), sides), 8) * chance.uniform(0.88, 1.12, 8 * sides)
    nut.colours[: 8 * sides] *= fibres[:, None] ** (1 - gloss)
    eye = _lathe([(0.075, 0, _INK), (0, 0.03, _INK)], 6)
    for x, y in ((-0.13, 0.07), (0.13, 0.07), (0, -0.14)):
        at = np.array((x, y, radius * 1.02), np.float32)
        nut = _joined(nut, eye._replace(points=eye.points + at))
    cos, sin = math.cos(0.95), math.sin(0.95)
    lean = np.array([(1, 0, 0), (0, cos, sin), (0, -sin, cos)], np.float32)
    return nut._replace(points=nut.points @ lean, normals=nut.normals @ lean)


def _ball() -> Solid:
    red = _sphere(shy.BALL_RADIUS, [_RED] * 10)
    band = [(radius, height, _CREAM) for radius, height, _ in red[4:6]]
    return _outlined([*red[:5], *band, *red[5:]], 16, 0.5)


def _post() -> Solid:
    foot, cup = -shy.POST, -shy.COCONUT_RADIUS
    profile = [(0.24, foot, _BRASS), (0.08, foot + 0.12, _GOLD)]
    heights = np.linspace(foot + 0.12, cup - 0.12, 4)
    for low, high, paint in zip(heights, heights[1:], (_RED, _CREAM, _RED), strict=False):
        profile += [(0.08, low, paint), (0.08, high, paint)]
    return _lathe([*profile, (0.08, cup - 0.12, _BRASS), (0.33, cup + 0.14, _GOLD)], 7, 0.2)


def _vase() -> Solid:
    white = "#f4f8ff"
    body = [(0, -0.47, white), (0.22, -0.45, white), (0.39, -0.2, white), (0.39, -0.2, _BLUE)]
    body += [(0.42, 0.04, _BLUE), (0.42, 0.04, white), (0.32, 0.27, white), (0.14, 0.42, white)]
    return _outlined([*body, (0.25, 0.68, _BLUE), (0, 0.6, _INK)], 10, 0.35)


def _bottle(row: int, glass: str | None = None) -> Solid:
    glass, neck, belly, top = glass or _GLASS[row], toss.NECKS[row], toss.BELLY, toss.TOP
    profile = [(belly - 0.06, 0, glass), (belly, 0.14, glass), (belly, 0.14, _CREAM)]
    profile += [(belly, 0.52, _CREAM), (belly, 0.52, glass), (belly - 0.03, 0.68, glass)]
    profile += [(belly - 0.2, 0.88, glass), (neck + 0.05, 1.05, glass), (neck, top - 0.22, glass)]
    profile += [(neck, top - 0.22, _BRASS), (neck + 0.02, top - 0.06, _BRASS), (0, top, _GOLD)]
    return _outlined(profile, 16, 0.6)


def _ring() -> Solid:
    sides, thickness = 20, toss.RING_THICKNESS + 0.015
    turns = np.linspace(-math.pi / 2, 1.5 * math.pi, 7)
    tube = [(toss.RING_RADIUS + thickness * math.cos(at), thickness * math.sin(at)) for at in turns]
    ring = _outlined([(*point, _RED) for point in tube], sides, 0.3)
    ring.colours[: 7 * sides][np.arange(7 * sides) % 5 < 2] = _rgb(_CREAM)
    return ring


def _coin() -> Solid:
    """Its dark foot stands in for a shadow, and parts it from its neighbours."""
    radius, half = pusher.COIN_RADIUS, pusher.COIN_THICKNESS / 2
    profile = [(0, -half, _PEWTER), (radius, -half, _INK), (radius - 0.02, half, _PEWTER)]
    profile += [(radius - 0.08, half + 0.02, "#ffffff"), (radius - 0.14, half - 0.02, "#586478")]
    return _lathe([*profile, (radius - 0.18, half, _SILVER), (0, half + 0.05, _SILVER)], 14, 0.2)


def _bomb() -> Solid:
    iron = _sphere(0.38, ["#3c4256"] * 8)[:-1]
    fuse = [(0.12, 0.46, _RED), (0.04, 0.47, _CREAM), (0.04, 0.62, _CREAM), (0.1, 0.69, "#ff9020")]
    return _outlined([*iron, *fuse, (0, 0.8, "#fff080")], 12, 0.7)


def _chute() -> Solid:
    funnel = [(0.2, 0.25, _BRASS), (0.5, 0.62, _GOLD), (0.5, 0.7, _RED), (0.42, 0.7, _RED)]
    return _outlined([*funnel, (0, 0.45, _INK)], 14, 0.4)


def _shelf() -> Solid:
    """One unit deep, from its face at y = 0. Its paint is already lit."""
    stripes, top = 13, pusher.SHELF_HEIGHT
    edges = np.linspace(-pusher.HALF_BED, pusher.HALF_BED, stripes + 1)
    steel = [(0, 0, "#3c4450", 1.0), (0, top - 0.06, "#c8d4e0", 1), (0.05, top, "#ffffff", 1)]
    strips = [(edges[0], edges[-1], steel)]
    for stripe in range(stripes):
        paint = _CREAM if stripe % 2 else _RED
        strips.append(
            (edges[stripe], edges[stripe + 1], [(0.05, top, paint, 1), (1, top, paint, 0.45)])
        )
    points: list[tuple[float, float, float]] = []
    colours, triangles = [], []
    for left, right, section in strips:
        for step, (y, z, paint, light) in enumerate(section):
            at = len(points)
            triangles += [(at - 2, at - 1, at + 1), (at - 2, at + 1, at)] * bool(step)
            points += [(left, y, z), (right, y, z)]
            colours += [np.multiply(_rgb(paint), light)] * 2
    return _prelit(points, colours, triangles)


def _fruit(fruit: Fruit) -> Solid:
    geom = cast(GeomNode, fruit_models()[fruit].find("**/+GeomNode").node()).get_geom(0)
    data = geom.get_vertex_data()
    vertex, colour = GeomVertexReader(data, "vertex"), GeomVertexReader(data, "color")
    rows = range(data.get_num_rows())
    return _prelit(
        [tuple(vertex.get_data3()) for _ in rows],
        [tuple(colour.get_data3()) for _ in rows],
        geom.get_primitive(0).decompose().get_vertex_list(),
    )


def _prelit(points: object, colours: object, triangles: object) -> Solid:
    places = np.array(points, np.float32)
    indices = np.array(triangles, np.uint16).reshape(-1, 3)
    return Solid(places, 0 * places, np.array(colours, np.float32), indices)


_MODELS: dict[str, Callable[[], Solid]] = {
    "coconut": partial(_coconut, "#a86a38", 0),
    "golden_coconut": partial(_coconut, _GOLD, 0.6),
    "ball": _ball,
    "shard": lambda: _lathe([(0, -0.2, _BLUE), (0.17, 0, _CREAM), (0, 0.2, _CREAM)], 3),
    "post": _post,
    "vase": _vase,
    "ring": _ring,
    "coin": _coin,
    "bomb": _bomb,
    "chute": _chute,
    "shelf": _shelf,
    **{f"bottle_{row}": partial(_bottle, row) for row in range(len(_GLASS))},
    **{f"golden_bottle_{row}": partial(_bottle, row, _GOLD) for row in range(len(_GLASS))},
    **{fruit: partial(_fruit, fruit) for fruit in Fruit},
}


@cache
def model(name: str) -> Solid:
    return _MODELS[name]()
