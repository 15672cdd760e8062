"""The gable on top, with the cabinet's name in studded plates."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from tools.art.cabinets.bricks import measurements, pieces
from tools.art.cabinets.bricks.measurements import COURSE, MIDDLE, PLATE, STUD, across, area
from tools.art.cabinets.bricks.plastic import (
    AZURE,
    BLUE,
    GREEN,
    LIME,
    NAVY,
    ORANGE,
    RED,
    SHADOW,
    WHITE,
    YELLOW,
)
from tools.art.kit import coarse, outlines, shapes, stage
from tools.art.kit.materials import Finish

_LETTERS = {
    "B": "####. ##.## ####. ##.## ####.",
    "C": ".#### ##... ##... ##... .####",
    "E": "##### ##... ####. ##... #####",
    "H": "##.## ##.## ##### ##.## ##.##",
    "I": "#### .##. .##. .##. ####",
    "K": "##.## ####. ###.. ####. ##.##",
    "O": ".###. ##.## ##.## ##.## .###.",
    "R": "####. ##.## ####. ##.## ##.##",
    "S": ".#### ##... .###. ...## ####.",
}
_FACE = -STUD
_EAVES, _RIDGE = 55, 59  # The courses between which the roof slopes in.


def _word(word: str, z: float, finishes: Sequence[Finish]) -> None:
    if coarse.wanted():  # Like all lettering, it is painted on.
        return
    glyphs = [_LETTERS[letter].split() for letter in word]
    at = MIDDLE - (sum(len(rows[0]) + 1 for rows in glyphs) - 1) / 2
    for rows, finish in zip(glyphs, cycle(finishes)):
        centre = (across(at + len(rows[0]) / 2), z)
        pieces.mosaic(rows, centre, _FACE - 2 * PLATE, replace(finish, glow=0.1), 2 * PLATE)
        at += len(rows[0]) + 1


def _gable() -> None:
    pieces.wall((2, 39), (48, _EAVES), _FACE, NAVY)
    for studs in ((0, 2), (39, 41)):
        pieces.wall(studs, (48, _EAVES - 1), 2 * _FACE, lambda _, up: (RED, WHITE)[up % 2], 3)
    for inset, course in enumerate(range(_EAVES - 1, _RIDGE)):
        if course >= _EAVES:
            pieces.wall((inset + 2, 39 - inset), (course, course + 1), _FACE, NAVY)
        for foot, way in ((inset, 1), (41 - inset, -1)):
            pieces.slope(foot, course, way, 2 * _FACE, RED)
            pieces.slope(foot, course, way, STUD, (RED, BLUE)[course % 2], depth=20)
        behind = area(inset + 1, course, 40 - inset, course + 1)
        shapes.block(behind, 0, 21 * STUD, SHADOW, 0)
    pieces.wall((5, 36), (_RIDGE, _RIDGE + 1), 2 * _FACE, RED, 4, ledge=1)
    pieces.tile(area(5, _RIDGE, 36, _RIDGE + 1), 2 * STUD, RED, 19 * STUD)
    for left, finish in zip(range(7, 34, 6), (BLUE, GREEN, YELLOW, GREEN, BLUE), strict=True):
        crenel = area(left, _RIDGE + 1, left + 3, _RIDGE + 2)
        pieces.tile(crenel, 2 * _FACE, finish, 2 * STUD)
        pieces.top_studs(crenel, 2 * _FACE, 1, finish)


def _bulbs() -> None:
    radius = measurements.BULB_RADIUS
    dome = [(radius, -PLATE), *outlines.arc((0, -0.006), (radius, 0.008), 0, 90, 3)]
    for at in measurements.BULBS:
        shapes.lathe(dome, at, Finish("#ffd98a", 0.2, glow=1.7), "-y", 10)


def build() -> None:
    _gable()
    pieces.wall((0, 41), (47, 48), 2 * _FACE, RED, 3)
    _bulbs()
    baseline = 48 * COURSE + 0.9 * STUD
    _word("HEROES", baseline + 2.5 * STUD, [YELLOW])
    coral = replace(RED, colour="#f81410")
    _word("BRICK", baseline + 8.5 * STUD, [coral, WHITE, AZURE, LIME, ORANGE])
    lamp = (across(MIDDLE), -0.5, 2.5)
    stage.panel_light(lamp, (lamp[0], 0, 2.0), "#fff0dc", 1.6, (1.1, 0.1))
