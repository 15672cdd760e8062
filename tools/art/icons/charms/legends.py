"""The legendary charms."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import BLAZE, BRASS, ELECTRIC, NAVY, STONE, TAN, YELLOW
from tools.art.icons.charms.sketch import (
    arc,
    ball,
    balls,
    box,
    facets,
    flat,
    hoop,
    loop,
    oval,
    points,
    puff,
    rod,
    seen,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import GOLD, GREEN, INK, RED, SILVER, VIOLET, WHITE, candy
from tools.art.kit import outlines


def skeleton_key() -> None:
    with turned(-38):
        rod("0,30 0,-108", 10, GOLD)
        flat("0,-106 46,-106 46,-90 28,-90 28,-78 46,-78 46,-60 0,-60", GOLD, 6, 12)
        hoop(10, 12, 6, VIOLET)
        motifs.skull((0, 62), 50, 6)
    motifs.sparkle((-52, 46), 28, YELLOW)


def joker() -> None:
    with turned(10):
        box("-66,-94 66,94", WHITE, 0, 8, 4)
        for path, colour in (
            ("0,14 -22,52 -46,34", RED),
            ("0,14 0,50 6,70", YELLOW),
            ("0,14 24,52 46,30", VIOLET),
        ):
            taper(path, (17, 11, 4), colour, 4)
            ball(points(path)[-1], 8, GOLD, 8)
        puff(oval((0, -20), 30, 36), TAN, 12, 14)
        balls("-11,-10 11,-10", 4, INK, 26)
        rod(arc((0, -22), 18, 205, 335), 4, RED, 24)
        facets(outlines.star((0, -66), 22, 10, 6), (0, -66), GREEN, 4, 6)


def perpetual_motion() -> None:
    box("-92,-94 92,-74", NAVY, 26, 52)
    rod("-80,-76 -80,80 80,80 80,-76", 6, GOLD, -10)
    for top, at in ((-48, (-48, -34)), (-16, (-16, -34)), (16, (16, -34)), (48, (86, -20))):
        rod([(top, 80), at], 2, WHITE, 8)
        ball(at, 17, SILVER, 10)
    motifs.sparkle((34, -12), 18, ELECTRIC)


def sundial() -> None:
    facets(outlines.star((-52, 62), 40, 24, 10), (-52, 62), BLAZE, -30, 8)
    with seen(32):
        spin("0,-104 46,-104 26,-84 24,-44 88,-30 92,-14 0,-14", STONE)
        spin("80,-14 78,-9 0,-9", BRASS)
        hoop(-9, 62, 3, INK)
        flat("-50,-10 54,-10 54,72", GOLD, 5)


def philosophers_stone() -> None:
    loop(oval((0, 0), 88), 6, GOLD, -6)
    loop("0,86 -76,-44 76,-44", 5, GOLD, -4)
    facets("0,-66 46,-32 52,22 16,64 -34,52 -54,-10", (-4, 6), candy("#ff1040"), 4, 44)
    motifs.sparkle((26, 34), 26)


MODELS = (skeleton_key, joker, perpetual_motion, sundial, philosophers_stone)
