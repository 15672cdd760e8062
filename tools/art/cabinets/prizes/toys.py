"""What the shelves hold. Each stands on the origin and is about one unit tall."""

from tools.art.kit import coarse, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec
from tools.art.scene.palette import CHROME, SOOT

CREAM = Finish("#fff0d4", 0.5)
_GILT = Finish("#ffb830", 0.3, metallic=0.65)
_RED = Finish("#e01824", 0.3)


def _blob(at: Vec, radii: Vec, finish: Finish) -> None:
    with coarse.shrunk(max(radii)):
        thing = shapes.ball((0, 0, 0), 1, finish, 12)
    thing.location, thing.scale = at, radii


def bear(colour: str) -> None:
    fur = Finish(colour, 0.9, specular=0.05, stain=0.25, grain=(200, 200, 200))
    _blob((0, 0, 0.3), (0.26, 0.22, 0.3), fur)
    _blob((0, -0.03, 0.72), (0.26, 0.22, 0.22), fur)
    _blob((0, -0.22, 0.66), (0.11, 0.08, 0.085), CREAM)
    shapes.ball((0, -0.3, 0.69), 0.035, SOOT, 6)
    for side in (-1, 1):
        _blob((side * 0.2, 0, 0.91), (0.09, 0.05, 0.09), fur)
        _blob((side * 0.27, -0.1, 0.38), (0.09, 0.1, 0.15), fur)
        _blob((side * 0.2, -0.22, 0.11), (0.11, 0.16, 0.11), fur)
        _blob((side * 0.2, -0.36, 0.12), (0.065, 0.03, 0.07), CREAM)
        _blob((side * 0.08, -0.2, 0.51), (0.08, 0.04, 0.05), _RED)
        shapes.ball((side * 0.1, -0.225, 0.78), 0.03, SOOT, 6)


def duck(colour: str) -> None:
    rubber = Finish(colour, 0.3)
    _blob((0, 0, 0.3), (0.48, 0.32, 0.3), rubber)
    _blob((0.4, 0, 0.48), (0.13, 0.14, 0.2), rubber)
    _blob((0.06, -0.26, 0.32), (0.26, 0.1, 0.15), rubber)
    shapes.ball((-0.2, 0, 0.73), 0.26, rubber, 12)
    _blob((-0.48, -0.04, 0.68), (0.17, 0.13, 0.06), Finish("#ff5a10", 0.3))
    shapes.ball((-0.28, -0.22, 0.8), 0.045, SOOT, 6)


def robot(colour: str) -> None:
    tin, lamp = Finish(colour, 0.3, metallic=0.3), Finish("#ffe070", glow=1.3)
    shapes.block(Rect(-0.22, 0.26, 0.22, 0.64), -0.15, 0.15, tin, 0.03)
    shapes.block(Rect(-0.17, 0.66, 0.17, 0.9), -0.14, 0.14, CHROME, 0.03)
    shapes.block(Rect(-0.09, 0.7, 0.09, 0.73), -0.15, 0, SOOT, 0)
    shapes.lathe([(0.1, 0), (0.09, 0.02), (0, 0.03)], (0, -0.15, 0.47), CREAM, "-y", 10)
    shapes.lathe([(0.015, 0), (0.015, 0.06), (0.04, 0.09), (0, 0.13)], (0, 0, 0.9), _RED, sides=6)
    for side in (-1, 1):
        shapes.block(Rect.around(side * 0.12, 0.13, 0.16, 0.26), -0.12, 0.12, _RED, 0)
        shapes.wire(
            [(side * 0.22, 0.57), (side * 0.33, 0.52), (side * 0.33, 0.3)], 0, 0.045, CHROME
        )
        shapes.ball((side * 0.075, -0.14, 0.81), 0.04, lamp, 6)


def rocket(colour: str) -> None:
    paint = Finish(colour, 0.3)
    shapes.lathe(
        [(0.09, 0.12), (0.17, 0.3), (0.19, 0.52), (0.15, 0.72)], (0, 0, 0), CREAM, sides=14
    )
    shapes.lathe([(0.15, 0.72), (0.09, 0.87), (0, 1)], (0, 0, 0), paint, sides=14)
    shapes.lathe(
        [(0.09, 0), (0.08, 0.04), (0, 0.05)], (0, -0.16, 0.53), Finish("#28a0e0"), "-y", 10
    )
    for side in (-1, 1):
        fin = [(side * x, z) for x, z in ((0.1, 0.16), (0.32, 0), (0.31, 0.24), (0.16, 0.44))]
        shapes.slab(fin, -0.02, 0.02, paint, 0)


def trophy(gold: Finish = _GILT, base: Finish = SOOT) -> None:
    shapes.lathe([(0.25, 0), (0.25, 0.1), (0.21, 0.15), (0, 0.15)], (0, 0, 0), base)
    stem = [(0.18, 0.15), (0.15, 0.2), (0.05, 0.26), (0.045, 0.32), (0.08, 0.35), (0.045, 0.4)]
    bowl = outlines.arc((0.03, 0.88), (0.27, 0.46), -85, 0, 7)
    shapes.lathe([*stem, *bowl, (0.33, 0.96), (0.33, 1), (0, 0.98)], (0, 0, 0), gold, sides=24)
    for side in (-1, 1):
        handle = [(side * x, z) for x, z in outlines.arc((0.28, 0.73), (0.2, 0.16), -110, 95, 10)]
        shapes.wire(handle, 0, 0.034, gold)


def ball(colour: str) -> None:
    shapes.ball((0, 0, 0.5), 0.5, Finish(colour, 0.25), 16)
    shapes.pillow(outlines.star((0, 0.52), 0.3, 0.13), (0, 0.52), -0.45, 0.1, CREAM, 1)
