"""Baskets, boards, spikes and the scoreboard."""

import math
from dataclasses import replace

import numpy as np

from tools.art.icons.palette import DEEP_GREEN, GOLD, GREEN, SILVER
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect, Vec

VINE = Finish("#c98238", 0.5, specular=0.3, stain=0.3, grime=0.1)
_WOOD = Finish("#d9974a", 0.45, specular=0.25, stain=0.45, grain=(1.2, 14, 22))
_RED = Finish("#c80e14", 0.35, specular=0.25, stain=0.2, grime=0.06)
_CREAM = Finish("#fbe9c6", 0.6, specular=0.1, stain=0.1, grime=0.06)
_VELVET = Finish("#b00818", 0.55, specular=0.1, stain=0.2, glow=0.08)
_SLATE = Finish("#081a2c", 0.7, specular=0.03)
_STAKES, _COURSES, _DEPTH = 22, 7, 0.82


def _round(radius: float, angle: float, z: float) -> Vec:
    return radius * math.cos(angle), radius * math.sin(angle), z


def basket(weave: Finish, front_only: bool) -> None:
    """Its mouth is centred on the origin, with a radius of 1. Fruit goes behind its front."""
    angles = np.linspace(math.pi * 0.97 if front_only else 0, 2.03 * math.pi, 150)
    with stage.placed(turn=(11, 0, 0)):
        for course in range(_COURSES):
            down = (course + 0.9) / _COURSES
            radius = 0.97 - 0.27 * down**1.7
            wave = 0.04 * np.sin(angles * _STAKES / 2 + course * math.pi)
            path = [
                _round(radius + out, at, -_DEPTH * down)
                for at, out in zip(angles, wave, strict=True)
            ]
            shapes.tube(path, 0.068, weave, 2)
        for stake in range(_STAKES // 2 if front_only else 0, _STAKES):
            angle = (stake + 0.5) * 2 * math.pi / _STAKES
            downs = np.linspace(0, 1.02, 6)
            path = [_round(0.97 - 0.27 * down**1.7, angle, -_DEPTH * down) for down in downs]
            shapes.tube(path, 0.04, replace(weave, colour="#6a3814"), 2)
        for strand, finish in enumerate((weave, weave, DEEP_GREEN)):
            twist = angles * 7 + strand * 2 * math.pi / 3
            path = [
                _round(1 + 0.05 * math.cos(turn), at, 0.05 * math.sin(turn))
                for at, turn in zip(angles, twist, strict=True)
            ]
            shapes.tube(path, 0.052, finish, 2)
        for degrees, turn in ((212, 205), (226, 160), (312, 200), (328, 140)):
            with stage.placed(_round(1.1, math.radians(degrees), -0.22), (0, turn + 180, 0)):
                shapes.pillow(outlines.heart(0.25), (0, 0.14), -0.06, 0.04, GREEN)


def board() -> None:
    shapes.box((-0.85, -0.1, -0.115), (0.85, 0.1, 0.115), _WOOD, 0.05)
    for side in (-1, 1):
        shapes.box((side * 0.66, -0.11, -0.122), (side * 0.87, 0.11, 0.122), _RED, 0.06)
        shapes.box((side * 0.56, -0.105, -0.118), (side * 0.65, 0.105, 0.118), _CREAM, 0.02)


def hub() -> None:
    dome = [(0.19, 0), (0.19, 0.04), (0.14, 0.08), (0.1, 0.06), (0.07, 0.12), (0, 0.15)]
    shapes.lathe(dome, (0, 0, 0), GOLD, "-y", sides=32)


def spikes() -> None:
    """One length of a row, standing on z = 0."""
    for index, x in enumerate(np.linspace(-0.41, 0.41, 4)):
        cone = [(0.125, 0.14), (0.115, 0.24), (0, 0.8 if index % 2 else 0.7)]
        shapes.lathe(cone, (x, 0, 0), SILVER, sides=20)
    shapes.box((-0.55, -0.16, 0), (0.55, 0.16, 0.18), _RED, 0.03)
    for x in (-0.28, 0.28):
        shapes.ball((x, -0.16, 0.09), 0.04, GOLD)


def medal() -> None:
    """The plate that a basket's icon is shown on."""
    shapes.slab(outlines.circle((0, 0), 0.4), 0, 0.03, replace(_SLATE, colour="#0d4560"))
    shapes.bead(outlines.circle((0, 0), 0.4, 48), 0, 0.045, GOLD)


def _panel(outline: list[tuple[float, float]]) -> None:
    shapes.slab(outline, -0.42, -0.36, _SLATE)
    shapes.bead(outline, -0.42, 0.055, GOLD)


def awning() -> None:
    """A scalloped pelmet across the top of the field, with boards for score, target and clock."""
    scallops, width = 22, 11 / 22
    for scallop in range(scallops):
        x = -5.5 + (scallop + 0.5) * width
        hem = outlines.arc((x, 7.1), (width / 2, 0.17), 180, 360, 12)
        cloth = [*hem, (x + width / 2, 8.3), (x - width / 2, 8.3)]
        shapes.pillow(cloth, (x, 7.6), 0, 0.1, _VELVET, steps=6)
        shapes.wire(hem, -0.03, 0.028, GOLD)
        shapes.ball((x + width / 2, -0.08, 7.06), 0.05, GOLD)
    for side in (-1, 1):
        _panel(outlines.rounded(Rect.around(side * 3.75, 7.52, 2.9, 0.72), 0.16))
        _panel(outlines.rounded(Rect.around(side * 1.25, 7.52, 1.7, 0.72), 0.16))
    with stage.placed((0, -0.2, 0)):
        _panel(outlines.circle((0, 7.32), 0.6, 64))
