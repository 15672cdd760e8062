"""Furniture: idle machines along the back wall, and the dark things nearest the viewer."""

import numpy as np

from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect
from tools.art.layout import NEAR_Y
from tools.art.scene.palette import (
    DARK_ENAMEL,
    IRON,
    LAMPLIGHT,
    OLD_BRASS,
    PANEL,
    SOOT,
    VELVET,
    WALNUT,
)

_TOKEN = Finish("#e0a838", 0.45, metallic=0.5)


def _sheeted_machine(seed: int) -> None:
    """A dust sheet: tight over the top, tied at the waist, then falling in folds to its hem."""
    random = np.random.default_rng(seed)
    around = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    square = (np.cos(around) ** 8 + np.sin(around) ** 8) ** -0.125
    waves = [(count, random.uniform(0, 7), random.uniform(-2, 2)) for count in (9, 14, 23)]
    hem = 0.36 + 0.09 * np.cos(4 * around) + 0.05 * np.sin(3 * around + seed)
    # Height, width, depth of the folds, and how far the lever's ball props the sheet out.
    sections = np.array([
        (1.66, 0, 0, 0), (1.655, 0.5, 0, 0), (1.63, 0.62, 0.01, 0), (1.56, 0.82, 0.02, 0),
        (1.53, 0.88, 0.03, 0.02), (1.42, 0.88, 0.07, 0.3), (1.38, 0.88, 0.08, 0.33),
        (1.15, 0.87, 0.12, 0.18), (0.97, 0.85, 0.1, 0.04), (0.93, 0.82, 0.03, 0),
        (0.88, 0.87, 0.12, 0), (0.76, 0.98, 0.14, 0), (0.55, 0.98, 0.22, 0), (0.36, 0.98, 0.28, 0),
    ])  # fmt: skip
    rings = []
    for z, width, slack, tent in sections[::-1]:
        folds = sum(np.abs(np.sin(n * around / 2 + at + lean * z)) for n, at, lean in waves) - 1.9
        radius = (
            width * square + slack * folds * 0.8 + tent * np.exp(-(((around - 5.9) / 0.2) ** 2))
        )
        height = z + (hem - 0.36) * max(0, 0.76 - z) / 0.4
        rings.append(
            np.stack([0.38 * radius * np.cos(around), 0.25 * radius * np.sin(around), height], 1)
        )
    shapes.skin(rings, Finish("#857c6c", 0.9, specular=0.1, stain=0.3), crease=180)
    cord = [
        (0.325 * r * np.cos(a), 0.222 * r * np.sin(a), 0.93)
        for r, a in zip(square, around, strict=True)
    ]
    shapes.tube([*cord[::4], cord[0]], 0.011, Finish("#5a4226", 0.9))
    shapes.box((-0.3, -0.17, 0), (0.3, 0.2, 0.6), WALNUT, 0.01)


def _black_cat() -> None:
    fur = Finish("#0a090c", 0.5, specular=0.25)
    body = [
        (0.07, -0.01),
        (0.098, 0.03),
        (0.1, 0.07),
        (0.085, 0.12),
        (0.06, 0.18),
        (0.045, 0.23),
        (0.036, 0.26),
    ]
    shapes.lathe(body, (0, 0, 0), fur, sides=16)
    with stage.placed((0.006, -0.025, 0.275), (0, 9, 0)):
        shapes.lathe(outlines.arc((0, 0), (0.06, 0.05), -90, 90, 8), (0, 0, 0), fur, sides=16)
        for side in (-1, 1):
            with stage.placed((side * 0.031, 0, 0.022), (0, side * 16, 0)):
                shapes.lathe([(0.027, 0), (0.017, 0.032), (0, 0.062)], (0, 0, 0), fur, sides=8)
            eye = outlines.arc((0, 0), (0.014, 0.008), 0, 360, 10)[:-1]
            shapes.slab(
                outlines.moved(eye, (side * 0.024, 0.004), side * 16),
                -0.06,
                -0.05,
                glowing("#c8f03c", 1.3),
                0,
            )
            shapes.block(Rect.around(side * 0.024, 0.004, 0.005, 0.015), -0.062, -0.06, SOOT, 0)
    tail = outlines.bezier((-0.07, 0.02), (-0.2, 0.0), (-0.17, 0.12), 6)
    shapes.wire(
        tail + outlines.bezier(tail[-1], (-0.15, 0.2), (-0.2, 0.22), 5)[1:], 0, 0.014, fur, 2
    )


def _dropped_coins() -> None:
    random = np.random.default_rng(7)
    for x, y in random.normal((-0.95, 0.1), (0.3, 0.25), (10, 2)):
        shapes.lathe([(0.028, 0), (0.028, 0.007), (0, 0.009)], (x, y, 0), _TOKEN, sides=10)


def _idle_machine(paint: str, lamp: str, title: str) -> None:
    body = Finish(paint, 0.4, specular=0.3, stain=0.4)
    shapes.box((-0.33, -0.22, 0), (0.33, 0.22, 0.78), WALNUT, 0.015)
    ornaments.frame(outlines.corners(Rect(-0.23, 0.14, 0.23, 0.64)), -0.22, 0.025, WALNUT)
    case = outlines.arch(Rect(-0.31, 0.78, 0.31, 1.72), 0.26, 20)
    shapes.slab(case, -0.18, 0.2, body, 0.006)
    shapes.bead(case, -0.18, 0.014, OLD_BRASS, offset=-0.016)
    glass = outlines.arch(Rect(-0.24, 1.42, 0.24, 1.65), 0.19, 16)
    shapes.slab(glass, -0.186, -0.17, Finish(lamp, glow=0.22, stain=0.5), 0)
    shapes.bead(glass, -0.185, 0.008, OLD_BRASS)
    lettering.text(title, (0, -0.188, 1.505), 0.1, SOOT, stretch=1.1)
    for x in (-0.15, 0, 0.15):
        window = outlines.rounded(Rect.around(x, 1.22, 0.115, 0.2), 0.015, 2)
        shapes.slab(window, -0.185, -0.17, Finish("#8a7f66", glow=0.05), 0)
        shapes.bead(window, -0.184, 0.01, OLD_BRASS)
        shapes.pillow(outlines.star((x, 1.22), 0.042, 0.019), (x, 1.22), -0.186, 0.005, body, 1)
    ornaments.fan((0, -0.182, 0.87), (0.22, 0.18), (0, 180), 11, OLD_BRASS)
    shapes.box((-0.14, -0.27, 0.8), (0.14, -0.17, 0.87), OLD_BRASS, 0.015)
    shapes.block(Rect.around(0, 0.9, 0.1, 0.05), -0.21, -0.17, PANEL)
    shapes.wire([(0.31, 1.05), (0.37, 1.07), (0.38, 1.42)], 0, 0.011, OLD_BRASS)
    shapes.ball((0.38, 0, 1.44), 0.034, body)


def _stool() -> None:
    cushion = [(0, 0.6), *outlines.arc((0.14, 0.645), (0.045, 0.045), -90, 90, 5), (0, 0.7)]
    shapes.lathe(cushion, (0, 0, 0), Finish("#7a141a", 0.35, stain=0.4))
    post = [
        (0.19, 0),
        (0.18, 0.02),
        (0.05, 0.05),
        (0.025, 0.1),
        (0.025, 0.56),
        (0.17, 0.59),
        (0.187, 0.62),
    ]
    shapes.lathe(post, (0, 0, 0), OLD_BRASS)


def build() -> None:
    with stage.placed((-2.06, 1.66, 0), (0, 0, 6)):
        _sheeted_machine(1)
    with stage.placed((-1.2, 1.72, 0)):
        _idle_machine("#7a1c1c", "#ffa648", "BELL")
    with stage.placed((-1.16, 1.68, 1.705)):
        _black_cat()
    _dropped_coins()
    with stage.placed((2.68, 1.72, 0)):
        _idle_machine("#22386e", "#6fd0ff", "STAR")
    with stage.placed((3.66, 1.66, 0), (0, 0, -8)):
        _sheeted_machine(4)
    with stage.placed((-1.5, 1.15, 0)):
        _stool()


def hanging_lamp() -> None:
    at = x, y, z = (-0.92, NEAR_Y, 2.085)
    shade = [(0.17, 0), (0.165, 0.012), (0.13, 0.055), (0.07, 0.088), (0.032, 0.1)]
    shapes.lathe(
        [(0.03, 0.09), (0.12, 0.05), (0.165, 0)], at, Finish("#b8703a", glow=0.3), sides=32
    )
    shapes.lathe(shade, at, DARK_ENAMEL, sides=32)
    shapes.lathe([(0.166, -0.003), (0.174, 0), (0.168, 0.008)], at, OLD_BRASS, sides=32)
    shapes.lathe([(0.034, 0.098), (0.03, 0.14), (0.012, 0.155), (0.006, 0.18)], at, OLD_BRASS)
    shapes.wire([(x, z + 0.17), (x, 3.3)], y, 0.004, IRON)
    shapes.ball((x, y, z + 0.012), 0.03, glowing(LAMPLIGHT, 9)).visible_shadow = False
    stage.point_light(at, LAMPLIGHT, 0.5, 0.03)
    stage.point_light((x + 0.3, y - 0.1, z + 0.3), LAMPLIGHT, 2.5, 0.1)
    stage.spot_light((x, y, z - 0.04), (x - 0.2, y + 0.9, 0), LAMPLIGHT, 90, 95)


def rope_barrier() -> None:
    posts = (-0.8, -2.1)
    post = [
        (0.15, 0),
        (0.14, 0.02),
        (0.02, 0.06),
        (0.02, 0.72),
        (0.032, 0.73),
        (0.032, 0.76),
        (0.014, 0.78),
    ]
    for x in posts:
        shapes.lathe(post, (x, NEAR_Y, 0), OLD_BRASS)
        shapes.ball((x, NEAR_Y, 0.81), 0.038, OLD_BRASS, 20)
    rope = outlines.bezier(
        (posts[0] - 0.03, 0.73), (sum(posts) / 2, 0.36), (posts[1] + 0.03, 0.73), 24
    )
    shapes.wire(rope, NEAR_Y, 0.019, VELVET, 2)
    stage.point_light((-0.5, NEAR_Y + 0.3, 1.15), LAMPLIGHT, 2.5, 0.12)
    for end in (rope[:2], rope[-2:]):
        shapes.wire(end, NEAR_Y, 0.022, OLD_BRASS, 2)
