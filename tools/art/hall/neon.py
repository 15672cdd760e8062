"""The neon: an emblem over each cabinet, and signs round the other walls."""

import math
from dataclasses import dataclass

from tools.art.hall import parts, plan
from tools.art.hall.parts import closed
from tools.art.hall.plan import Spot
from tools.art.kit import ornaments, outlines, stage
from tools.art.kit.materials import glowing
from tools.art.kit.space import Outline, Point, Rect, Vec

_BOWL = [(0, 0), (0, 1), *outlines.arc((0.27, 0.72), (0.28, 0.28), 90, -90, 5), (0, 0.44)]
_CURVE = outlines.arc((0.32, 0.5), (0.34, 0.5), 50, 310, 9)
# Single-stroke capitals, one unit tall, as a glass bender would make them.
_STROKES: dict[str, list[Outline]] = {
    " ": [],
    "A": [[(0, 0), (0.28, 1), (0.56, 0)], [(0.09, 0.3), (0.47, 0.3)]],
    "C": [_CURVE],
    "D": [[(0, 0), (0, 1), *outlines.arc((0.18, 0.5), (0.4, 0.5), 90, -90, 6), (0, 0)]],
    "E": [[(0.5, 1), (0, 1), (0, 0), (0.5, 0)], [(0, 0.52), (0.4, 0.52)]],
    "G": [[*_CURVE, (0.57, 0.45), (0.33, 0.45)]],
    "H": [[(0, 0), (0, 1)], [(0.54, 0), (0.54, 1)], [(0, 0.5), (0.54, 0.5)]],
    "K": [[(0, 0), (0, 1)], [(0.52, 1), (0, 0.4)], [(0.17, 0.58), (0.56, 0)]],
    "L": [[(0.03, 1), (0.03, 0), (0.52, 0)]],
    "N": [[(0, 0), (0, 1), (0.55, 0), (0.55, 1)]],
    "O": [outlines.arc((0.28, 0.5), (0.33, 0.5), 90, 450, 12)],
    "P": [_BOWL],
    "T": [[(0, 1), (0.56, 1)], [(0.28, 1), (0.28, 0)]],
    "U": [[(0, 1), *outlines.arc((0.27, 0.3), (0.27, 0.3), 180, 360, 5), (0.54, 1)]],
    "W": [[(-0.08, 1), (0.1, 0), (0.28, 0.7), (0.46, 0), (0.64, 1)]],
}
_ADVANCE = 0.84
_STAND_OFF = 0.08
_SHARP_BEND = 50
_EMBLEM_Z = 3.0


@dataclass(frozen=True)
class Sign:
    spot: Spot
    z: float
    radius: float
    colour: str  # Of the light that it gives.
    tubes: dict[str, list[Outline]]  # By the colour of their gas.

    @property
    def at(self) -> Vec:
        return (*self.spot.point(0, -_STAND_OFF), self.z)


def _word(word: str, height: float, lift: float = 0) -> list[Outline]:
    left = -(len(word) * _ADVANCE - 0.29) / 2
    return [
        outlines.moved(stroke, ((left + index * _ADVANCE) * height, lift - height / 2), 0, height)
        for index, letter in enumerate(word)
        for stroke in _STROKES[letter]
    ]


def _cherries() -> dict[str, list[Outline]]:
    fruit = [closed(outlines.circle(at, 0.115, 14)) for at in ((-0.14, -0.14), (0.13, -0.17))]
    fork = (0.06, 0.26)
    stalks = [
        outlines.bezier((x, z), (x * 0.6, 0.15), fork, 4)
        for x, z in ((-0.12, -0.02), (0.13, -0.05))
    ]
    leaf = outlines.bezier(fork, (0.2, 0.33), (0.3, 0.16), 4)
    leaf += outlines.bezier(leaf[-1], (0.13, 0.13), fork, 4)[1:]
    return {"#f01420": fruit, "#18a030": [*stalks, leaf]}


def _clover() -> dict[str, list[Outline]]:
    return {"#10b040": [closed(leaf) for leaf in ornaments.clover_leaves((0, 0), 0.32, 20)]}


def _gem() -> dict[str, list[Outline]]:
    stone = [(0, -0.27), (0.34, 0.1), (0.19, 0.25), (-0.19, 0.25), (-0.34, 0.1)]
    facets = [(-0.07, 0.25), (-0.14, 0.1), (0, -0.27), (0.14, 0.1), (0.07, 0.25)]
    return {"#7a28e0": [closed(stone), facets, [stone[1], stone[4]]]}


def _brick() -> dict[str, list[Outline]]:
    studs = [outlines.corners(Rect.around(x, 0.135, 0.12, 0.07)) for x in (-0.2, 0, 0.2)]
    body = closed(outlines.corners(Rect(-0.33, -0.2, 0.33, 0.1)))
    return {"#e09010": [body, *([*stud[1:], stud[0]] for stud in studs)]}


def _open_late() -> dict[str, list[Outline]]:
    border = outlines.rounded(Rect.around(0, -0.01, 0.6, 0.38), 0.08, 3)
    words = _word("OPEN", 0.135, 0.045) + _word("LATE", 0.08, -0.105)
    return {"#ff2d6f": words, "#4a22b4": [closed(border)]}


def _horseshoe() -> dict[str, list[Outline]]:
    outer = outlines.arc((0, 0), (0.17, 0.19), 125, 415, 14)
    inner = outlines.arc((0, 0.005), (0.09, 0.115), 418, 122, 10)
    bend = [*outer, (0.135, 0.2), (0.04, 0.2), *inner, (-0.04, 0.2), (-0.135, 0.2), outer[0]]
    return {"#0f98cc": [outlines.moved(bend, scale=0.85)]}


def _star() -> dict[str, list[Outline]]:
    sizes = {"#2a6cff": 0.34, "#e02018": 0.16}
    return {gas: [closed(outlines.star((0, 0), size, size * 0.45))] for gas, size in sizes.items()}


def _going_down() -> dict[str, list[Outline]]:
    chevrons = [
        [(x - 0.08, z), (x, z - 0.08), (x + 0.08, z)] for x in (-0.55, 0.55) for z in (0.09, -0.01)
    ]
    return {"#f01420": _word("DOWN", 0.22), "#e09010": chevrons}


def _good_luck() -> dict[str, list[Outline]]:
    flourish = outlines.bezier((-0.9, -0.26), (0, -0.14), (0.9, -0.24), 6)
    return {"#ff2d6f": _word("GOOD LUCK", 0.24), "#0f98cc": [flourish]}


SIGNS = (
    Sign(plan.NORTH_WEST_WALL.middle, _EMBLEM_Z, 0.32, "#ff3a30", _cherries()),
    Sign(plan.north(-1.4), _EMBLEM_Z, 0.32, "#20e870", _clover()),
    Sign(plan.north(1.68), _EMBLEM_Z, 0.32, "#a040ff", _gem()),
    Sign(plan.NORTH_EAST_WALL.middle, _EMBLEM_Z, 0.32, "#ffc020", _brick()),
    Sign(plan.NORTH_WEST_WALL.middle.beside(1.38), 2.24, 0.3, "#ff2d6f", _open_late()),
    Sign(plan.north(0.56), 2.27, 0.2, "#19c8ff", _horseshoe()),
    Sign(plan.east(-4.2), _EMBLEM_Z, 0.34, "#2a6cff", _star()),
    Sign(plan.LIFT, 3.3, 0.45, "#ff3a30", _going_down()),
    Sign(plan.BOOTH.beside(0, -0.5), 2.29, 0.36, "#ff7a1e", {"#ff7a1e": _word("CHANGE", 0.17)}),
    Sign(plan.west(-3.45), 3.0, 0.6, "#ff2d6f", _good_luck()),
)


def _runs(stroke: Outline) -> list[Outline]:
    """The stroke, cut at its sharp corners, where one tube would be pinched."""
    runs = [stroke[:2]]
    for before, at, after in zip(stroke, stroke[1:], stroke[2:], strict=False):
        first, second = (
            math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ((before, at), (at, after))
        )
        if abs(math.degrees(math.remainder(second - first, math.tau))) > _SHARP_BEND:
            runs.append([at])
        runs[-1].append(after)
    return runs


def _beyond(start: Point, end: Point, by: float) -> Point:
    """Runs overshoot a little, which fills the notch where two meet."""
    share = by / math.dist(start, end)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share


def tubes(strokes: list[Outline], y: float, radius: float, gas: str) -> None:
    for stroke in strokes:
        for run in _runs(stroke):
            ends = [_beyond(run[1], run[0], radius * 0.6), _beyond(run[-2], run[-1], radius * 0.6)]
            tube = parts.wire([ends[0], *run[1:-1], ends[1]], y, radius, glowing(gas, 4.5), 3)
            tube.visible_diffuse = tube.visible_shadow = False


def build() -> None:
    for sign in SIGNS:
        with sign.spot.building(sign.z):
            for gas, strokes in sign.tubes.items():
                tubes(strokes, -_STAND_OFF, 0.009 + sign.radius / 50, gas)
            stage.point_light((0, -0.38, 0), sign.colour, 34 * sign.radius, 0.2)
