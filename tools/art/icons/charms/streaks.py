"""Charms that feed on runs of wins or losses."""

from itertools import pairwise

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    COAL,
    DARK_WOOD,
    EMBER,
    GLASS,
    PAPER,
    PINK,
    SKY,
    SNOW,
    TAN,
    TEAL,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
    blob,
    both,
    box,
    curve,
    disc,
    facets,
    flat,
    hoop,
    loop,
    oval,
    points,
    puff,
    rod,
    rods,
    seen,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import BLUE, GOLD, INK, ORANGE, RED, SILVER, VIOLET, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.space import Rect


def broken_mirror() -> None:
    with turned(8):
        flat(outlines.arch(Rect(-62, -84, 62, 88), 50), GLASS)
        flat("-6,-4 22,-18 36,6 62,-10 62,-84 6,-84 18,-52 -10,-34", INK, 1, 2)
        rods("-6,-4 -30,10 -40,-8 -62,8 / -6,-4 4,26 -14,48 -4,84", 2.8, INK)
        rods("4,26 34,34 52,62 / -10,-34 -34,-46 -44,-80", 2.4, INK)
        rods("-46,30 -30,58", 4.5, WHITE)
        loop(outlines.arch(Rect(-66, -88, 66, 92), 54), 9, VIOLET, 4)
        balls("0,98 -66,-88 66,-88", 14, GOLD, 8)
    facets("36,-32 98,-50 62,-92", (64, -56), GLASS, 30, 8)


def umbrella() -> None:
    with turned(-18):
        rod("0,98 0,-60", 4.5, SILVER, -10)
        rod([(0, -48), *arc((-20, -76), 20, 0, -180)], 8.5, WOOD)
        ribs = [curve(f"0,84 {x * 0.68},62 {x},6") for x in (-98, -52, 0, 52, 98)]
        for index, (left, right) in enumerate(pairwise(ribs)):
            hem = outlines.bezier(left[-1], ((left[-1][0] + right[-1][0]) / 2, 28), right[-1])
            puff(left + hem[1:-1] + right[:0:-1], (RED, WHITE)[index % 2], height=16)
    for at in ((66, -66), (-88, 84)):
        motifs.drop(at, 17)


def tear_bottle() -> None:
    with turned(-14):
        spin([*curve("0,-98 40,-84 56,-44 36,4 16,34 15,58"), (24, 62), (24, 68), (0, 68)], GLASS)
        spin("13,66 18,96 0,98", WOOD)
        hoop(42, 16, 5, GOLD)
        motifs.drop((0, -42), 38, candy("#0a5cf0"), 54)
    motifs.sparkle((-58, 36), 20)


def boomerang() -> None:
    with turned(-24):
        puff(blob(both("0,24 40,-8 74,-54 98,-44 74,18 34,62 0,76")), ORANGE, height=14)
        for side in SIDES:
            rod(points("44,-4 70,16", side), 5.5, WHITE, 11)
            rod(points("57,-22 80,-4", side), 5.5, TEAL, 11)
        balls("0,50 -26,38 26,38", 7, WINE, 12)
        for radius in (34, 56):
            rod(arc((0, -24), radius, 235, 305), 4, WHITE)


def pressure_cooker() -> None:
    with seen(14):
        spin("0,-86 62,-86 72,-76 72,0", RED)
        spin([(72, -2), (78, 0), *curve("78,8 54,26 0,34")], SILVER)
        rods("-74,-18 -98,-18 / 74,-18 98,-18", 11, COAL)
        spin("7,30 7,48 13,50 13,60 0,62", GOLD, (-10, 0))
    disc((0, -52), 29, GOLD, 76)
    disc((0, -52), 23, WHITE, 78)
    rod("0,-54 14,-38", 3.6, RED, 80)
    for at, radius in (((10, 72), 11), ((32, 82), 17), ((58, 84), 22), ((78, 70), 15)):
        ball(at, radius, SNOW)


def dominoes() -> None:
    tiles = (
        (0, (58, 0), "0,38", "-15,-20 15,-20 -15,-56 15,-56"),
        (-26, (-34, -6), "-15,56 0,38 15,20", "-15,-20 15,-20 0,-38 -15,-56 15,-56"),
    )
    for turn, at, top, bottom in tiles:
        with turned(turn, at, out=-turn), seen(6, 16):
            box("-36,-78 36,78", BONE, 10, 24, 7)
            rod("-26,0 26,0", 2.6, INK, 10)
            balls(top, 9.5, RED, 6)
            balls(bottom, 9.5, INK, 6)


def hourglass() -> None:
    with turned(-12), seen(8):
        spin(curve("42,-80 45,-62 40,-44"), YELLOW)
        spin(curve("40,-44 24,-20 7,0"), GLASS)
        spin(curve("7,0 24,20 40,44"), YELLOW)
        spin(curve("40,44 45,62 42,80"), GLASS)
        flat("-26,-54 26,-54 3,-34 3,0 -3,0 -3,-34", YELLOW, 42, 3)
        for way in SIDES:
            spin("0,-9 66,-9 70,0 66,9 0,9", WOOD, (0, way * 88))
            rod(points("58,-82 58,82", way), 6, DARK_WOOD)


def phoenix_feather() -> None:
    vane = (
        "0,-62 26,-44 48,-8 32,-12 52,30 36,24 40,66 26,56 10,112 -14,70 -24,80 -36,36 -46,46 -42,0"
    )
    with turned(-32):
        for scale, finish in ((1, RED), (0.74, EMBER), (0.44, BLAZE)):
            with turned(0, (0, -58 * (1 - scale)), scale, 30 * (1 - scale)):
                puff([*points(vane), (-50, 2), (-28, -42)], finish, height=8, soft=5)
        taper("6,-112 0,-40 2,50", (5, 5, 1), GOLD, 24)
    motifs.flame((66, -66), 44)
    motifs.flame((-62, 44), 34)


def metronome() -> None:
    flat("-68,-94 68,-94 24,92 -24,92", WOOD, 16, 50)
    flat("-40,-40 40,-40 14,76 -14,76", BONE, 19, 4)
    rods("-10,-16 10,-16 / -9,8 9,8 / -8,32 8,32 / -6,56 6,56", 2, INK, 19)
    with turned(-26, (0, -46)):
        rod("0,0 0,140", 4, SILVER, 28)
        flat("-10,76 10,76 18,106 -18,106", GOLD, 36, 12)
    ball((0, -46), 9, GOLD, 26)


def bandage() -> None:
    for turn, out in ((40, 0), (-40, 10)):
        with turned(turn, out=out):
            puff("-106,-28 106,-28 106,28 -106,28", TAN, height=8, soft=24)
            balls("-82,-10 -82,10 -60,-10 -60,10 82,-10 82,10 60,-10 60,10", 3.5, WOOD, 6)
    with turned(-40):
        box("-32,-24 32,24", WHITE, 22, 8)
    motifs.heart((0, 0), 32, RED, 22)


def trophy() -> None:
    spin("0,-98 48,-98 48,-70 0,-70", DARK_WOOD)
    spin("32,-70 10,-54 8,-22 18,-12 46,14 56,84 50,84 0,70", GOLD)
    for side in SIDES:
        rod(curve(points("52,66 88,62 80,24 40,6", side)), 7, GOLD)
    motifs.star((0, 42), 24, RED, 52)


def bouquet() -> None:
    for turn in (30, 150):
        motifs.leaf((0, 0), turn, 104, out=-6)
    flat("0,-102 58,14 0,-2 -58,14", PAPER, 16, 20)
    for at, colour in zip(
        points("-44,38 44,38 -22,72 24,72 0,30"), (RED, RED, PINK, YELLOW, WINE), strict=True
    ):
        ball(at, 26, colour, 8)
        loop(oval(at, 12), 4, colour, 31)
    for side in SIDES:
        puff(points("0,-56 34,-40 34,-74", side), SKY, 20, 8, soft=4)


def shield() -> None:
    outline = both(curve("0,-100 52,-56 76,10 78,78")[:-1] + points("78,78 36,78 0,96"))
    puff(outline, BLUE, height=18)
    loop(outline, 7, SILVER, 2)
    flat("-62,-24 0,30 62,-24 48,-52 0,-10 -48,-52", GOLD, 22, 12)
    motifs.star((0, 58), 18, WHITE, 16)


MODELS = (
    broken_mirror,
    umbrella,
    tear_bottle,
    boomerang,
    pressure_cooker,
    dominoes,
    hourglass,
    phoenix_feather,
    metronome,
    bandage,
    trophy,
    bouquet,
    shield,
)
