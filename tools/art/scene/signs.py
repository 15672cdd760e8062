"""What hangs on the back wall: neon, a string of bulbs, posters and a clock."""

from collections.abc import Callable
from itertools import pairwise

from PIL import Image

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture, glowing
from tools.art.kit.space import Outline, Rect
from tools.art.layout import GLOWS, WALL_Y, Glow
from tools.art.scene import paintings
from tools.art.scene.palette import COPPER, IRON, LAMPLIGHT, OLD_BRASS, SOOT

_BOWL = [(0, 0), (0, 1), *outlines.arc((0.27, 0.72), (0.28, 0.28), 90, -90, 8), (0, 0.44)]
# Single-stroke capitals, one unit tall, as a glass bender would make them.
_STROKES: dict[str, list[Outline]] = {
    "A": [[(0, 0), (0.28, 1), (0.56, 0)], [(0.09, 0.3), (0.47, 0.3)]],
    "E": [[(0.5, 1), (0, 1), (0, 0), (0.5, 0)], [(0, 0.52), (0.4, 0.52)]],
    "I": [[(0.27, 0), (0.27, 1)], [(0.07, 0), (0.47, 0)], [(0.07, 1), (0.47, 1)]],
    "L": [[(0.03, 1), (0.03, 0), (0.52, 0)]],
    "N": [[(0, 0), (0, 1), (0.55, 0), (0.55, 1)]],
    "O": [outlines.arc((0.28, 0.5), (0.33, 0.5), 90, 450, 20)],
    "P": [_BOWL],
    "R": [_BOWL, [(0.25, 0.44), (0.55, 0)]],
    "S": [
        outlines.arc((0.28, 0.75), (0.26, 0.25), 25, 270, 9)
        + outlines.arc((0.28, 0.25), (0.28, 0.25), 90, -155, 9)[1:]
    ],
    "T": [[(0, 1), (0.56, 1)], [(0.28, 1), (0.28, 0)]],
    "Z": [[(0, 1), (0.55, 1), (0, 0), (0.55, 0)]],
}
_ADVANCE = 0.84


def _word(word: str, height: float, lift: float) -> list[Outline]:
    left = -(len(word) * _ADVANCE - 0.29) / 2
    return [
        outlines.moved(stroke, ((left + index * _ADVANCE) * height, lift - height / 2), 0, height)
        for index, letter in enumerate(word)
        for stroke in _STROKES[letter]
    ]


def _neon(glow: Glow, strokes: list[Outline], colour: str | None = None) -> None:
    x, y, z = glow.at
    gas = Finish(colour or glow.colour, glow=4.5, lamp=True)
    for stroke in strokes:
        shapes.wire(outlines.moved(stroke, (x, z)), y, 0.009, gas, 2)


def _neon_signs() -> None:
    night, shoe, prize = (GLOWS[f"{name}_sign"] for name in ("night", "horseshoe", "prize"))
    _neon(night, _word("OPEN", 0.175, 0.06) + _word("LATE", 0.1, -0.13))
    border = outlines.rounded(Rect.around(0, -0.01, 0.78, 0.48), 0.1, 6)
    _neon(night, [[*border, border[0]]], "#4a22b4")
    outer = outlines.arc((0, 0), (0.17, 0.19), 125, 415, 24)
    inner = outlines.arc((0, 0.005), (0.09, 0.115), 418, 122, 20)
    bend = [*outer, (0.135, 0.2), (0.04, 0.2), *inner, (-0.04, 0.2), (-0.135, 0.2), outer[0]]
    _neon(shoe, [outlines.moved(bend, scale=0.72)], "#0f98cc")
    _neon(prize, [*_word("PRIZES", 0.19, 0), [(0.48, -0.18), (-0.48, -0.18), (-0.39, -0.24)]])
    for glow, watts in ((night, 13), (shoe, 5), (prize, 8)):
        x, y, z = glow.at
        stage.point_light((x, y - 0.28, z), glow.colour, watts, 0.2)


def _festoon() -> None:
    hooks = (-2.52, 0, 2.12, 4.4)
    for left, right in pairwise(hooks):
        sag = outlines.bezier((left, 2.86), ((left + right) / 2, 2.4), (right, 2.86), 16)
        shapes.wire(sag, 1.7, 0.005, SOOT, 0)
        for x, z in outlines.spaced(sag, round((right - left) / 0.26))[1:-1]:
            shapes.wire([(x, z), (x, z - 0.04)], 1.7, 0.011, SOOT)
            bulb = shapes.ball((x, 1.7, z - 0.058), 0.021, glowing("#ff9838", 4), 10)
            bulb.visible_diffuse = False
        stage.point_light(((left + right) / 2, 1.6, 2.55), "#ffa648", 5, 0.15)


def _poster(rect: Rect, paint: Callable[[], Image.Image]) -> None:
    paper = Finish("#a08060", 0.6, specular=0.2, picture=Picture(paint, rect))
    shapes.block(rect, WALL_Y - 0.012, WALL_Y, paper, 0)
    ornaments.frame(outlines.corners(rect), WALL_Y - 0.008, 0.025, OLD_BRASS)


def _picture_lamp(x: float, z: float) -> None:
    shapes.wire([(x - 0.12, z), (x + 0.12, z)], WALL_Y - 0.13, 0.018, COPPER, 2)
    shapes.tube(
        [(x, WALL_Y, z - 0.03), (x, WALL_Y - 0.05, z + 0.03), (x, WALL_Y - 0.13, z)], 0.006, COPPER
    )
    stage.spot_light((x, WALL_Y - 0.26, z - 0.02), (x, WALL_Y, z - 0.8), LAMPLIGHT, 6, 110)


def _clock(x: float, z: float) -> None:
    face = outlines.circle((x, z), 0.15)
    shapes.slab(face, WALL_Y - 0.04, WALL_Y, Finish("#cdbf9a", 0.5, glow=0.04))
    ornaments.frame(face, WALL_Y - 0.035, 0.03, IRON)
    marks = [(0.115, 0.14, angle) for angle in range(0, 360, 30)]
    for start, end, angle in (*marks, (-0.02, 0.08, 66), (-0.02, 0.125, 162)):
        ends = [outlines.polar((x, z), reach, angle) for reach in (start, end)]
        shapes.wire(ends, WALL_Y - 0.043, 0.005, SOOT, 0)


def build() -> None:
    _neon_signs()
    _festoon()
    _poster(Rect.around(1.8, 1.62, 0.44, 0.64), paintings.star_poster)
    _poster(Rect.around(-2.95, 2.0, 0.48, 0.7), paintings.luck_poster)
    _clock(3.95, 2.25)
    _picture_lamp(1.8, 2.02)
    _picture_lamp(-2.95, 2.43)
    stage.spot_light((3.0, 1.0, 2.9), (3.0, 1.5, 0), LAMPLIGHT, 40, 75)
