"""What the figures share. Each is a bust on the sketch's grid, with its head about (0, 14)."""

from tools.art.icons.charms.sketch import (
    SIDES,
    ball,
    both,
    curve,
    flat,
    oval,
    points,
    puff,
    rod,
    taper,
)
from tools.art.icons.palette import INK, WHITE
from tools.art.kit.materials import Finish

FACE = 40  # how far out a face's features lie
HAND = (30, 6)  # from the shoulder


def cloth(colour: str) -> Finish:
    return Finish(colour, 0.55, specular=0.3)


def lit(colour: str) -> Finish:
    return Finish(colour, 0.4, glow=1.0)


SKIN, PALE, BLACK, LINEN = cloth("#f0a878"), cloth("#e4dcc4"), cloth("#2c2836"), cloth("#fff4e0")


def torso(finish: Finish, half_width: float = 62, top: float = -22) -> None:
    half = f"0,-104 {half_width},-104 {half_width + 2},{top - 20} 24,{top} 0,{top}"
    puff(both(half), finish, 0, 26, soft=12)


def shirt(finish: Finish = LINEN) -> None:
    flat("0,-88 20,-28 -20,-28", finish, 28, 10)


def head(finish: Finish = SKIN, across: float = 35, up: float = 42) -> None:
    puff(oval((0, 14), across, up), finish, 16, 24)


def eyes(z: float = 22, apart: float = 15, radius: float = 8, white: Finish = WHITE) -> None:
    for side in SIDES:
        ball((side * apart, z), radius, white, FACE - 4)
        ball((side * apart + 1, z - 1), 0.45 * radius, INK, FACE - 4 + 0.8 * radius)


def brows(path: str = "5,27 27,36", finish: Finish = INK, radius: float = 3.6) -> None:
    for side in SIDES:
        rod(points(path, side), radius, finish, FACE + 4)


def nose(finish: Finish = SKIN, radius: float = 8) -> None:
    taper("0,20 0,13 1,6", (radius / 2, radius), finish, FACE + 2)


def mouth(path: str = "-15,-7 0,-12 17,-4", finish: Finish = INK) -> None:
    rod(curve(path)[::4] + points(path)[-1:], 2.6, finish, FACE - 2)


def sleeve(finish: Finish, hand: Finish = SKIN) -> None:
    """Bent at the elbow, with the hand raised to hold something."""
    taper("0,0 20,-30 30,-6", (16, 14, 11), finish, 22)
    ball(HAND, 13, hand, 34)
