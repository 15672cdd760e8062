"""Small things that several charms wear."""

from tools.art.icons.charms.paints import BLAZE, BONE, EMBER, SKY
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    both,
    box,
    curve,
    disc,
    facets,
    flat,
    loop,
    oval,
    points,
    puff,
    rod,
    turned,
)
from tools.art.icons.palette import GOLD, GREEN, INK, WHITE
from tools.art.kit import outlines
from tools.art.kit.materials import Finish
from tools.art.kit.space import Point

BOLT = "-42,-100 66,22 12,22 50,100 -20,100 -60,-14 -6,-14"


def sparkle(at: Point, radius: float = 22, finish: Finish = WHITE, out: float = 90) -> None:
    facets(outlines.star(at, radius, radius * 0.3, 4), at, finish, out, 5)


def star(at: Point, radius: float, finish: Finish = GOLD, out: float = 0) -> None:
    facets(outlines.star(at, radius, radius * 0.5), at, finish, out, radius * 0.35)


def coin(at: Point, radius: float, out: float = 0) -> None:
    disc(at, radius, GOLD, out, 8)
    loop(oval(at, radius * 0.88), radius * 0.12, GOLD, out)
    star(at, radius * 0.6, GOLD, out)


def drop(at: Point, size: float, finish: Finish = SKY, out: float = 0) -> None:
    with turned(0, at, size / 50, out):
        puff([(0, 62), *arc((0, -12), 38, 150, 390)], finish, height=26)


def flame(at: Point, size: float, out: float = 0) -> None:
    """`at` is its foot, and `size` its height."""
    tongue = curve("6,100 -8,72 -30,40 -26,10 0,0 26,10 32,38 22,68 6,100")[:-1]
    for share, finish in ((1, EMBER), (0.55, BLAZE)):
        with turned(0, at, share * size / 100, out + (1 - share) * 20):
            puff(tongue, finish, height=8)


def leaf(at: Point, degrees: float, length: float, finish: Finish = GREEN, out: float = 0) -> None:
    blade = outlines.bezier((0, 0), (40, -46), (100, 0))[:-1]
    blade += outlines.bezier((100, 0), (40, 46), (0, 0))[:-1]
    with turned(degrees, at, length / 100, out):
        puff(blade, finish, height=12)


def heart(at: Point, size: float, finish: Finish, out: float = 0) -> None:
    puff(outlines.moved(outlines.heart(size), (at[0], at[1] - size / 2)), finish, out, size / 5)


def bolt(at: Point, size: float, finish: Finish = BLAZE, out: float = 0, lean: float = 0) -> None:
    with turned(lean, at, size / 100, out):
        flat(BOLT, finish)


def eye(at: Point, radius: float, out: float = 0) -> None:
    disc(at, radius, WHITE, out)
    ball(at, radius * 0.58, INK, out)


def skull(at: Point, size: float, out: float = 0) -> None:
    with turned(0, at, size / 100, out):
        half = curve("52,-46 80,-28 86,30 56,80 0,96")
        puff(both([(0, -52), *half]), BONE, height=36)
        box("-44,-92 44,-56", INK, 2)
        for x in (-36, -12, 12, 36):
            box(f"{x - 11},-96 {x + 11},-44", BONE, 18, bevel=8)
        for side in SIDES:
            puff(points("12,8 22,-20 56,-22 68,8 60,34", side), INK, 36, 2, soft=14)
        flat("-13,-42 13,-42 0,-16", INK, 36)
        rod("14,92 6,72 20,60 12,46", 2.6, INK, 34)
