"""What Descent adds to the reels: two symbols, three marks and the three tricks."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import BONE, ELECTRIC, EMBER, GLASS, PINK, TEAL, YELLOW
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
    both,
    box,
    curve,
    disc,
    facets,
    flat,
    loop,
    puff,
    rod,
    rods,
    turned,
    write,
)
from tools.art.icons.palette import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    RED,
    SILVER,
    VIOLET,
    WHITE,
    candy,
)
from tools.art.kit import outlines
from tools.art.kit.materials import Finish
from tools.art.kit.space import Point, Rect


def wild() -> None:
    rays = outlines.star((0, 0), 104, 62, 8)
    for index in range(8):
        ray = [(0, 0), rays[2 * index - 1], rays[2 * index], rays[2 * index + 1]]
        facets(
            ray,
            outlines.moved([rays[2 * index]], scale=0.55)[0],
            (VIOLET, YELLOW, PINK, TEAL)[index % 4],
            0,
            14,
        )
    with turned(10):
        box("-92,-36 92,36", GOLD, 24, bevel=9)
        box("-86,-30 86,30", candy("#4a0ca0"), 27, bevel=7)
        write("WILD", (0, 0), 48, WHITE, 28)


def skull() -> None:
    motifs.skull((0, 0), 100)
    balls("-38,2 38,2", 9, EMBER, 38)


def gilded() -> None:
    loop(outlines.rounded(Rect(-90, -90, 90, 90), 12), 6.5, GOLD)
    for turn in range(0, 360, 90):
        with turned(turn):
            facets("96,96 52,96 74,74 96,52", (84, 84), GOLD, 6, 12)
    motifs.sparkle((-70, 70), 28)
    motifs.sparkle((74, -74), 20)


def cracked() -> None:
    cracks = (
        "62,60 20,72 -14,62 -56,92 / 62,60 70,14 56,-22 84,-64 74,-94 / 62,60 94,90 / 62,60 96,46"
    )
    rods(cracks, 2.4, GLASS)
    rods(
        "62,60 34,34 26,8 / 38,68 44,44 67,34 / -94,-48 -66,-62 -54,-94 / -66,-62 -44,-48", 2, GLASS
    )
    facets(outlines.star((62, 60), 18, 8, 6), (62, 60), WHITE, 2, 4)


def charged() -> None:
    ring = [outlines.polar((0, 0), (84, 97)[step % 2], step * 12) for step in range(30)]
    loop(ring, 3.6, ELECTRIC)
    for way in SIDES:
        motifs.bolt((way * 76, way * 66), 32, ELECTRIC, 10)


def _arrow(at: Point, degrees: float, finish: Finish) -> None:
    with turned(degrees, at):
        puff(both("0,-18 17,-18 17,2 40,2 0,44"), finish, 24, 12, soft=4)


def _cell(at: Point, half: float) -> None:
    x, z = at
    box(f"{x - half},{z - half} {x + half},{z + half}", BONE, bevel=9)


def nudge() -> None:
    _cell((0, 0), 44)
    motifs.heart((0, 0), 48, RED, 1)
    for way in SIDES:
        _arrow((0, way * 62), 90 - 90 * way, ORANGE)


def roll() -> None:
    for x, finish in ((-64, RED), (0, GREEN), (64, BLUE)):
        _cell((x, -36), 30)
        ball((x, -36), 17, finish)
    rod(curve("-68,10 -44,52 10,64 46,46"), 12, VIOLET, 20)
    _arrow((52, 40), -138, VIOLET)


def hold() -> None:
    """A padlock."""
    rod([(-42, 0), *arc((0, 46), 42, 180, 0), (42, 0)], 13, SILVER)
    box("-72,-90 72,18", TEAL, 24, 48, 18)
    disc((0, -22), 17, INK, 26)
    flat("-13,-68 13,-68 5,-26 -5,-26", INK, 26)


SYMBOLS = (wild, skull)
MARKS = (gilded, cracked, charged)
TRICKS = (nudge, roll, hold)
