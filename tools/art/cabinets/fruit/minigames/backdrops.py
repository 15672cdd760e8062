"""A seaside scene for each minigame. They are mostly blue, so that the fruit stands out."""

import numpy as np

from tools.art.cabinets.fruit.minigames.atlas import FOLDER
from tools.art.cabinets.fruit.minigames.flats import Backdrop, X, Z, below, cut, dots, graded
from tools.art.kit import darkroom, outlines
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Outline, Point, Rect


def _box(x0: float, z0: float, x1: float, z1: float) -> Outline:
    return outlines.corners(Rect(x0, z0, x1, z1))


def _rays(x: float, z: float, count: int) -> Pixels:
    fan: Pixels = (np.sin(np.arctan2(Z - z, X - x) * count) * 18).clip(0, 1)
    return fan


def _clouds(scene: Backdrop, colour: str, shade: str, *clouds: tuple[float, float, float]) -> None:
    puffs = ((-0.8, 0.05, 0.27), (-0.35, 0.2, 0.42), (0.2, 0.28, 0.5), (0.72, 0.08, 0.32))
    for x, z, size in clouds:
        shapes = (outlines.circle((x + dx * size, z + dz * size), r * size) for dx, dz, r in puffs)
        cover = cut(*shapes) * (1 - below(z - 0.04))
        scene.flat(cover, graded((z, shade), (z + 0.5 * size, colour)), 0.16)


def _gulls(scene: Backdrop, colour: str, *gulls: Point) -> None:
    wing = outlines.bezier((0, 0), (0.08, 0.13), (0.22, 0.05))
    both = [(-x, z) for x, z in reversed(wing)] + wing
    scene.paint(cut(*(outlines.moved(both, at, 8 * at[0]) for at in gulls), line=0.028), colour)


def _boat(scene: Backdrop, at: Point, size: float, sail: str, hull: str) -> None:
    main = [*outlines.bezier((0.04, 1.25), (0.55, 0.8), (0.62, 0.26)), (0.04, 0.26)]
    jib = [(-0.04, 1.05), (-0.5, 0.26), (-0.04, 0.26)]
    scene.flat(cut(*(outlines.moved(sheet, at, 3, size) for sheet in (main, jib))), sail, 0.2)
    keel = [(-0.62, 0.2), (-0.42, -0.1), (0.5, -0.1), (0.72, 0.2)]
    scene.flat(cut(outlines.moved(keel, at, 3, size)), hull, 0.2)


def _hut(scene: Backdrop, x: float, z: float, paint: str) -> None:
    walls = cut(
        [(x - 0.34, z), (x + 0.34, z), (x + 0.34, z + 0.66), (x, z + 0.92), (x - 0.34, z + 0.66)]
    )
    scene.flat(walls, "#e4e4d6")
    scene.paint(walls * (np.sin((X - x) * 42 + 1.57) * 5).clip(0, 1), paint)
    scene.paint(cut(outlines.arch(Rect(x - 0.12, z, x + 0.12, z + 0.5), 0.12)), "#27566e")
    scene.flat(cut([(x - 0.42, z + 0.61), (x, z + 0.94), (x + 0.42, z + 0.61)], line=0.07), paint)


def _beach() -> Backdrop:
    scene = Backdrop(graded((2.6, "#a8e2e0"), (4.2, "#49b0d4"), (7, "#1c6cb4")))
    scene.paint(_rays(1.6, 2.6, 22) * np.exp(-np.hypot(X - 1.6, Z - 2.6) / 5), "#ffffff", 0.17)
    sun = cut(outlines.circle((1.6, 2.75), 0.78, 64))
    scene.glow(sun, "#fff0c0", 0.4, 0.3)
    scene.paint(sun, "#fffadc")
    _clouds(scene, "#e4f4f8", "#9cd0e8", (-4.3, 5.75, 1), (4.6, 5.6, 0.85), (-1.7, 3.7, 0.55))
    _gulls(scene, "#e8f6fa", (-1.9, 5.9), (-1.35, 6.15), (1.9, 5.75))
    scene.flat(
        below(2.45 + 1.0 * np.exp(-(((X + 5.2) / 1.9) ** 2)) + 0.04 * np.sin(X * 4)),
        "#4a9fa8",
        0.15,
    )
    scene.flat(
        below(2.3 + 0.8 * np.exp(-(((X - 5.4) / 1.3) ** 2)) + 0.4 * np.exp(-((X + 3.2) ** 2))),
        "#34909a",
        0.15,
    )
    scene.waves(2.62, 0.2, ("#2a9cc4", "#1f8cbc"), "#bfeaf0")
    _boat(scene, (-1.1, 2.28), 0.72, "#f2f4ea", "#1d4a78")
    _boat(scene, (3.4, 2.3), 0.45, "#dcecec", "#1d4a78")
    scene.waves(2.24, 0.3, ("#1880b4", "#1490b8", "#22a8bc"), "#d4f2f2")
    shore = 1.08 + 0.07 * np.sin(X * 1.3) + 0.5 * (X / 5.5) ** 4
    scene.paint(below(shore + 0.12 + 0.05 * np.abs(np.sin(X * 5))), "#eafaf4")
    scene.flat(below(shore), graded((0, "#c9a468"), (1.2, "#ecd6a0")), 0.12)
    for x, z, paint in ((-4.95, 1.2, "#3a8cb8"), (-4.15, 1.05, "#48a898"), (4.85, 1.15, "#7a80b8")):
        _hut(scene, x, z, paint)
    grains = np.random.RandomState(1).uniform((-5.5, 0), (5.5, 0.95), (160, 2))
    scene.paint(dots([tuple(at) for at in grains], 0.016), "#a07c48", 0.6)
    shells = (outlines.star(at, 0.15, 0.065) for at in ((-2.6, 0.62), (3.3, 0.3)))
    scene.flat(cut(*(outlines.softened(shell, 0.04) for shell in shells)), "#f4e6d4", 0.25)
    return scene


def _lighthouse(scene: Backdrop, x: float, foot: float, top: float) -> None:
    """The bonus basket stands where its lamp would be."""
    tower = cut([(x - 0.55, foot), (x + 0.55, foot), (x + 0.36, top), (x - 0.36, top)])
    scene.flat(tower, "#cfd2dc")
    scene.paint(tower * (np.sin((Z + (X - x) * 0.35) * 7.5) * 14).clip(0, 1), "#94425c")
    scene.paint(tower * ((X - x) * 1.4 + 0.1).clip(0, 1), "#1c2050", 0.7)
    scene.paint(
        cut(outlines.arch(Rect(x - 0.08, top - 0.75, x + 0.08, top - 0.48), 0.08)), "#ffe6a0"
    )
    scene.flat(cut(_box(x - 0.58, top - 0.05, x + 0.58, top + 0.08)), "#28284c")


def _harbour() -> Backdrop:
    scene = Backdrop(graded((2.3, "#f4b8a4"), (3.2, "#a884b4"), (4.8, "#5460a8"), (7, "#283880")))
    scene.paint(_rays(2, 2.2, 20) * np.exp(-np.hypot(X - 2, Z - 2.2) / 3.5), "#ffe0d0", 0.2)
    sun = cut(outlines.circle((2, 2.3), 0.7, 64))
    scene.glow(sun, "#ffc8a0", 0.5, 0.35)
    scene.paint(sun, "#fff0d8")
    _clouds(scene, "#7c7cc0", "#c098c0", (3.4, 5.7, 0.9), (-1.2, 4.9, 0.7), (4.4, 3.3, 0.5))
    _gulls(scene, "#2c3068", (0.9, 5.7), (1.45, 5.45), (-2.3, 3.8))
    scene.waves(2.34, 0.16, ("#6070b0", "#4c60a4"), "#e4c0c8")
    _boat(scene, (-1.9, 2.1), 0.7, "#c4b4d4", "#242858")
    _boat(scene, (3.9, 2.12), 0.5, "#b0a0c8", "#242858")
    _lighthouse(scene, -4.75, 1.8, 4.1)
    rocks = 1.2 + 1.1 * np.exp(-(((X + 4.9) / 1.3) ** 2)) + 0.1 * np.abs(np.sin(X * 4.4))
    scene.flat(below(rocks), graded((1.4, "#1c2448"), (2.4, "#44487c")))
    scene.waves(1.86, 0.3, ("#385498", "#2a4484", "#203670"), "#a8acd8")
    scene.flat(below(0.72), graded((0, "#3c2418"), (0.72, "#84583a")), 0.5)
    boards = ([(x, 0.72), (x * 1.14, 0)] for x in np.arange(-5.5, 5.6, 0.55))
    scene.paint(cut(*boards, line=0.02), "#24140c", 0.7)
    return scene


def _wheel(scene: Backdrop, hub: Point, radius: float) -> None:
    ends = [outlines.polar(hub, radius, 11 + 30 * spoke) for spoke in range(12)]
    rims = [outlines.arc(hub, (radius * share,) * 2, 0, 360, 72) for share in (1, 0.92, 0.45)]
    scene.flat(cut(*rims, *([hub, end] for end in ends), line=0.03), "#4a5ca4", 0.25)
    scene.flat(cut([(hub[0] - 0.95, 1.9), hub, (hub[0] + 0.95, 1.9)], line=0.09), "#38468c")
    cars = (outlines.arc((x, z - 0.1), (0.2, 0.24), 180, 360) for x, z in ends)
    scene.flat(cut(*cars, outlines.circle(hub, 0.16)), "#5c78c0")
    _bulbs(scene, [outlines.polar(hub, radius * 0.96, 3.5 + 7.5 * bulb) for bulb in range(48)])


def _bulbs(scene: Backdrop, places: list[Point]) -> None:
    cover = dots(places, 0.026)
    scene.glow(cover, "#ffb870", 0.06, 2.2)
    scene.paint(cover, "#fff0c8")


def _tent(scene: Backdrop, x: float, half: float, peak: float) -> None:
    eave = 1.95 + (peak - 1.95) * 0.42
    roof = outlines.bezier((half * 1.1, eave), (half * 0.3, eave + 0.2), (0, peak))
    cloth = cut(outlines.moved(outlines.symmetric([(half, 1.9), (half, eave), *roof]), (x, 0)))
    scene.flat(cloth, "#5868ac")
    spread = (X - x) / np.interp(Z, (eave, peak + 0.05), (half, 0.01))
    scene.paint(cloth * (np.sin(spread * 14 + 1.57) * 5).clip(0, 1), "#3c3480")
    door = cut([(x - 0.2, 1.9), (x + 0.2, 1.9), (x, eave - 0.06)])
    scene.glow(door, "#ff9c50", 0.14, 0.7)
    scene.paint(door, "#f0c488")
    _bulbs(scene, [(x + half * along, eave) for along in np.linspace(-1.05, 1.05, 11)])


def _pier() -> Backdrop:
    scene = Backdrop(graded((1.6, "#3c3c8c"), (3.6, "#1c2868"), (7, "#0c1440")))
    stars = np.random.RandomState(3).uniform((-5.5, 3), (5.5, 7), (90, 2))
    scene.paint(dots([tuple(at) for at in stars], 0.014), "#c8d8ff", 0.8)
    scene.paint(cut(*(outlines.star(tuple(at), 0.08, 0.02, 4) for at in stars[:9])), "#e0ecff")
    moon = cut(outlines.circle((-3.7, 5.6), 0.55, 64))
    scene.glow(moon, "#7090ff", 0.45, 0.6)
    scene.flat(moon, "#c4d4f4", 0.1)
    scene.paint(dots([(-3.9, 5.75), (-3.5, 5.45), (-3.82, 5.32)], 0.1), "#a4b8e4")
    _clouds(scene, "#34448c", "#202c6c", (-3.0, 5.0, 0.8), (4.7, 6.0, 0.7))
    _wheel(scene, (2.3, 4.2), 1.85)
    for tent in ((-1.9, 1.05, 3.75), (-4.4, 0.72, 3.15), (4.75, 0.6, 3.0)):
        _tent(scene, *tent)
    legs = ([(x, 0.6), (x, 1.85), (x + 0.9, 1.1)] for x in np.arange(-5.85, 5.6, 0.9))
    scene.waves(1.5, 0.14, ("#242c74",), "#5060b0")
    scene.flat(cut(*legs, line=0.07), "#10143c")
    scene.flat(cut(_box(-5.6, 1.76, 5.6, 1.94)), "#20204c")
    _bulbs(scene, [(x, 1.85) for x in np.arange(-5.4, 5.5, 0.3)])
    scene.waves(1.12, 0.3, ("#1c2c78", "#162464", "#101a50"), "#6078c8")
    return scene


def paint() -> None:
    for game, scene in (("catcher", _beach), ("sorter", _harbour), ("clicker", _pier)):
        darkroom.save(scene().finished(), FOLDER / f"{game}.jpg")
