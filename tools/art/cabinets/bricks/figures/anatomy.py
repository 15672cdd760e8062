"""The frame that all figures share, so that any head fits any body and any legs."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.cabinets.bricks.figures import blocks
from tools.art.cabinets.bricks.figures.blocks import INK, NECK, RED, SIDES, WAIST, WHITE
from tools.art.kit import outlines, stage
from tools.art.kit.materials import Finish

CHEST = 5.4  # Half the width of the torso and the hips.
SHOULDERS = NECK - 0.9  # Their back edge, drawn higher, meets the neck line.
CHEEK = 6.0
BROW = NECK + 9.5
EYE_LINE = NECK + 5.8
_SHOULDER = (7.1, SHOULDERS - 1.8)
_REACH = 10.6  # From the shoulder to the middle of the fist.


def head(skin: Finish) -> None:
    blocks.centred(CHEEK, (NECK, BROW), skin, out=0.4, depth=5.6)


def eye(side: int, cheering: bool, frown: float = 0, z: float = EYE_LINE) -> None:
    """`frown` tilts the eyebrow: positive is fierce, negative is worried."""
    x = side * 2.7
    if cheering:
        blocks.bar(outlines.arc((x, z - 0.7), (1.35, 1.6), 0, 180, 8), 0.42, INK, 1.1)
        return
    blocks.dot((x, z), 1.75, WHITE, 1.0)
    blocks.dot((x - side * 0.25, z - 0.1), 1.05, INK, 1.2)
    blocks.dot((x - side * 0.25 - 0.3, z + 0.3), 0.36, WHITE, 1.35)
    if frown:
        with blocks.hinged((x, z + 1.75), side * frown):
            blocks.tile((-2, 2), (-0.5, 0.5), INK, 1.5)


def eyes(cheering: bool, frown: float = 0, z: float = EYE_LINE) -> None:
    for side in SIDES:
        eye(side, cheering, frown, z)


def mouth(cheering: bool, out: float = 0.9, z: float = NECK + 2.9) -> None:
    if not cheering:
        blocks.bar(outlines.arc((0, z), (2, 1.2), 200, 340, 8), 0.34, INK, out)
        return
    blocks.wedge(outlines.arc((0, z + 0.4), (2.8, 2.9), 180, 360, 10), INK, out)
    blocks.tile((-2, 2), (z - 0.45, z + 0.3), WHITE, out + 0.15)
    blocks.dot((0, z - 1.6), 0.85, RED, out + 0.1)


def torso(*courses: Finish) -> None:
    blocks.stack((-CHEST, CHEST), (WAIST, SHOULDERS), *courses)


def hips(finish: Finish, belt: Finish) -> None:
    blocks.centred(CHEST, (WAIST - 5, WAIST - 2), finish)
    blocks.centred(CHEST, (WAIST - 2, WAIST), belt, out=0.2)


def _swing(cheering: bool) -> float:
    return 152 if cheering else 0


@contextmanager
def from_shoulder(side: int, cheering: bool) -> Iterator[None]:
    """Build an arm that hangs from the origin."""
    with blocks.hinged((side * _SHOULDER[0], _SHOULDER[1]), side * _swing(cheering)):
        yield


def arm(side: int, cheering: bool, sleeve: Finish, cuff: Finish, fist: Finish | None) -> None:
    with from_shoulder(side, cheering):
        blocks.stack((-1.65, 1.65), (-7, 1.8), sleeve, sleeve, out=0.6)
        blocks.centred(1.85, (-8.8, -7), cuff, out=0.9)
        blocks.dot((0, 0), 1.0, sleeve, 1.2)
        if fist:
            blocks.centred(1.7, (-_REACH - 1.8, -8.8), fist, out=1.6, depth=4)


def arms(cheering: bool, sleeve: Finish, cuff: Finish, fist: Finish | None) -> None:
    for side in SIDES:
        arm(side, cheering, sleeve, cuff, fist)


def folded_arm(side: int, degrees: float, sleeve: Finish, cuff: Finish, fist: Finish) -> None:
    """The forearm points `degrees` up from straight across the chest."""
    x, z = side * _SHOULDER[0], _SHOULDER[1]
    blocks.stack((x - 1.65, x + 1.65), (z - 8, z + 1.8), sleeve, sleeve, out=0.6)
    with blocks.hinged((x, z - 6.6), side * (90 - degrees)):
        blocks.centred(1.6, (-1.4, 3), sleeve, 3.4, 3)
        blocks.centred(1.75, (3, 4.4), cuff, 3.6, 3)
        blocks.centred(1.9, (4.4, 7.6), fist, 3.8, 3)


@contextmanager
def in_hand(side: int, cheering: bool, follows: bool = False) -> Iterator[None]:
    """Build about the fist. The thing stays upright unless it `follows` the arm."""
    swing = _swing(cheering)
    x = side * (_SHOULDER[0] + _REACH * math.sin(math.radians(swing)))
    z = _SHOULDER[1] - _REACH * math.cos(math.radians(swing))
    with stage.placed((x, -1.6, z), (0, -side * swing * follows, 0)):
        yield
