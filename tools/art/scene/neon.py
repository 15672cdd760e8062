"""The neon on the back wall: an emblem over each cabinet, and signs in the gaps between them."""

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Rect
from tools.art.layout import GLOWS, STANDS, Glow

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
    gas = Finish(colour or glow.colour, glow=4.5)
    for stroke in strokes:
        shapes.wire(outlines.moved(stroke, (x, z)), y, 0.007 + glow.radius / 100, gas)


def _closed(outline: Outline) -> Outline:
    return [*outline, outline[0]]


def _signs() -> None:
    _neon(GLOWS["night"], _word("OPEN", 0.105, 0.035) + _word("LATE", 0.063, -0.08))
    border = outlines.rounded(Rect.around(0, -0.007, 0.462, 0.294), 0.063, 6)
    _neon(GLOWS["night"], [_closed(border)], "#4a22b4")
    outer = outlines.arc((0, 0), (0.17, 0.19), 125, 415, 24)
    inner = outlines.arc((0, 0.005), (0.09, 0.115), 418, 122, 20)
    bend = [*outer, (0.135, 0.2), (0.04, 0.2), *inner, (-0.04, 0.2), (-0.135, 0.2), outer[0]]
    _neon(GLOWS["horseshoe"], [outlines.moved(bend, scale=0.72)], "#0f98cc")
    arrow = [(0.24, -0.15), (-0.24, -0.15), (-0.17, -0.2)]
    _neon(GLOWS["spin"], [*_word("SPIN", 0.16, 0), arrow])
    _neon(GLOWS["roll"], [*_word("ROLL", 0.135, 0), [(x * 0.9, z) for x, z in arrow]], "#0f98cc")
    _neon(GLOWS["star"], [_closed(outlines.star((0, 0), 0.27, 0.12))])
    _neon(GLOWS["star"], [_closed(outlines.star((0, 0), 0.13, 0.058))], "#e02018")


def _emblems() -> None:
    cherries = [_closed(outlines.circle(at, 0.105, 20)) for at in ((-0.13, -0.12), (0.12, -0.15))]
    _neon(GLOWS["fruit"], cherries, "#f01420")
    fork = (0.06, 0.24)
    stalks = [
        outlines.bezier((x, z), (x * 0.6, 0.15), fork, 6) for x, z in ((-0.11, 0), (0.12, -0.03))
    ]
    leaf = outlines.bezier(fork, (0.2, 0.3), (0.28, 0.15), 6)
    _neon(
        GLOWS["fruit"],
        [*stalks, leaf + outlines.bezier(leaf[-1], (0.13, 0.12), fork, 6)[1:]],
        "#18a030",
    )
    _neon(
        GLOWS["pit"], [_closed(leaf) for leaf in ornaments.clover_leaves((0, 0), 0.28)], "#10b040"
    )
    stone = [(0, -0.24), (0.3, 0.09), (0.17, 0.22), (-0.17, 0.22), (-0.3, 0.09)]
    facets = [(-0.06, 0.22), (-0.12, 0.09), (0, -0.24), (0.12, 0.09), (0.06, 0.22)]
    _neon(GLOWS["gems"], [_closed(stone), facets, [stone[1], stone[4]]], "#7a28e0")
    brick = outlines.rounded(Rect(-0.32, -0.18, 0.32, 0.1), 0.02, 2)
    _neon(GLOWS["bricks"], [_closed(brick)], "#e09010")
    studs = [outlines.corners(Rect.around(x, 0.15, 0.12, 0.07)) for x in (-0.2, 0, 0.2)]
    _neon(GLOWS["bricks"], [[*stud[1:], stud[0]] for stud in studs], "#e09010")


def build() -> None:
    _signs()
    _emblems()
    for name, glow in GLOWS.items():
        x, y, z = glow.at
        reach, watts = (0.28, 15) if name in STANDS else (0.28, 19 * glow.radius)
        stage.point_light((x, y - reach, z), glow.colour, watts, 0.2)
