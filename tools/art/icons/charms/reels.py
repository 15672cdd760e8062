"""Charms that change what is on the reels."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BONE,
    BRASS,
    DARK_WOOD,
    ELECTRIC,
    GLASS,
    IRON,
    PINK,
    SKY,
    TAN,
    TEAL,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.icons.charms.sketch import (
    arc,
    ball,
    balls,
    blob,
    both,
    box,
    curve,
    facets,
    flat,
    hoop,
    loop,
    oval,
    points,
    puff,
    rod,
    rods,
    spin,
    taper,
    turned,
    write,
)
from tools.art.icons.palette import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    SILVER,
    VIOLET,
    WHITE,
    candy,
)
from tools.art.kit import outlines, shapes


def jester_hat() -> None:
    taper("0,-40 0,30 16,76", (34, 22, 4), YELLOW, -20)
    ball((20, 86), 14, GOLD)
    for side, finish in ((-1, VIOLET), (1, RED)):
        taper(points("24,-46 44,14 76,30 92,-6", side), (32, 23, 12, 4), finish)
        ball((side * 92, -20), 14, GOLD)
    box("-62,-84 62,-50", GREEN, 40, 60, 14)
    for x in (-36, 0, 36):
        facets(f"{x},-80 {x + 12},-67 {x},-54 {x - 12},-67", (x, -67), WHITE, 40, 5)


def chameleon() -> None:
    rod("-96,-46 40,-36", 7, DARK_WOOD, -10)
    taper("40,14 78,-10 86,-54 56,-82 28,-64 44,-46 56,-58", (24, 14, 10, 7, 4), TEAL)
    balls("-22,60 -2,68 20,66 40,56 56,40", 9, ORANGE, -4)
    puff(blob("-40,20 -10,60 40,50 64,10 30,-14 -20,-12"), GREEN, 6, 26)
    rods("2,52 -2,14 / 24,48 20,10 / 44,34 40,8", 4.5, YELLOW, 28)
    puff("-104,8 -84,48 -44,80 -26,30 -44,-4", LIME, 20, 20, soft=14)
    ball((-60, 36), 18, GREEN, 34)
    motifs.eye((-62, 36), 11, 53)
    rod(curve("-98,12 -76,8 -54,14"), 2.4, INK, 38)
    rods("-18,0 -32,-20 -24,-38 / 28,-2 12,-18 20,-34", 8, LIME, 28)


def gold_leaf() -> None:
    half = "0,-58 30,-66 26,-46 78,-22 64,-8 90,36 56,30 50,48 24,22 36,74 16,66 0,104"
    with turned(-18):
        puff(both(half), GOLD, height=14)
        rods("0,-100 0,72 / 0,-44 62,16 / 0,-44 -62,16", 3.6, candy("#b86a08", 0.6), 13)
    motifs.sparkle((-66, 72), 22)


def chisel() -> None:
    box("-100,-92 40,-60", WOOD, -8)
    shaving = [outlines.polar((-72, -36), 24 - step / 2.2, -70 - step * 15) for step in range(36)]
    rod(shaving, 4.5, TAN)
    with turned(-42, (10, 10)):
        flat("-14,-88 14,-88 14,-24 6,-12 6,0 -6,0 -6,-12 -14,-24", SILVER, 6, 12)
        rods("-7,-26 -7,-70 7,-70 7,-26", 1.6, IRON, 6)
        spin("0,-6 16,-6 16,14", BRASS)
        spin(curve("15,14 23,46 21,80 17,96"), ORANGE)
        spin("19,92 19,104 0,108", SILVER)


def spark_plug() -> None:
    with turned(-36):
        spin("0,88 9,88 9,108 0,110", SILVER)
        spin("21,10 21,40 16,44 16,90 0,90", WHITE)
        for z in (54, 67, 80):
            hoop(z, 16, 5, WHITE)
        hoop(28, 20, 3.5, RED)
        shapes.lathe(points("0,-24 36,-24 36,10 0,10"), (0, 0, 0), IRON, sides=6)
        for z in range(-62, -24, 9):
            hoop(z, 17, 5.5, SILVER)
        rods("15,-62 15,-88 -2,-88 / 0,-62 0,-72", 4.5, SILVER)
    with turned(10, (-56, -70)):
        flat(outlines.star((0, 0), 44, 18, 7), ELECTRIC, -14)


def midas_hand() -> None:
    with turned(8):
        fingers = (
            "-28,10 -38,46 -42,78",
            "-6,14 -8,56 -8,94",
            "16,12 22,50 26,84",
            "32,0 48,30 58,58",
        )
        for finger in (*fingers, "-26,-36 -58,-22 -80,4"):
            taper(finger, (14, 12, 10.5), GOLD)
        puff(blob("-42,16 0,24 44,8 40,-36 22,-66 -24,-66 -42,-34"), GOLD, 4, 22)
        box("-36,-98 36,-62", VIOLET, 24, 40, 8)
        facets("0,-94 13,-80 0,-66 -13,-80", (0, -80), RED, 25, 8)
    motifs.sparkle((72, -22), 24)
    motifs.sparkle((-80, 62), 18)


def magnifying_glass() -> None:
    with turned(42):
        taper("0,-52 0,-84 0,-118", (12, 14, 16), WINE)
        spin("0,-54 13,-54 10,-26", GOLD)
        puff(oval((0, 34), 60), GLASS, height=12)
        loop(oval((0, 34), 62), 9.5, GOLD, 2)
    rod(arc((-23, 25), 42, 100, 170), 5, WHITE, 13)
    write("7", (-18, 20), 62, RED, 14)


def magic_lamp() -> None:
    spin("0,-92 40,-92 36,-84 14,-74 14,-64", GOLD, (12, 0))
    spin(curve("0,-70 42,-60 58,-34 40,-12 0,-6"), GOLD, (12, 0))
    spin(curve("28,-12 20,4 0,12"), BRASS, (12, 0))
    ball((12, 18), 9, RED)
    taper("-24,-42 -64,-30 -92,2", (22, 12, 7), GOLD)
    rod(curve("62,-22 88,-8 102,-30 84,-52 56,-52"), 6, GOLD)
    balls("-12,-36 12,-38 36,-36", 7, TEAL, 54)
    smoke = candy("#b878ff")
    for at, radius in (
        ((-92, 22), 6),
        ((-80, 42), 11),
        ((-48, 62), 22),
        ((-18, 78), 28),
        ((14, 66), 22),
    ):
        ball(at, radius, smoke)
    ball((-18, 54), 19, smoke, 12)
    motifs.sparkle((74, 44), 18)


def sequin() -> None:
    for at, radius, colour, out in (
        ((-34, -32), 58, PINK, 0),
        ((38, 30), 54, GOLD, 12),
        ((-46, 58), 32, SKY, 4),
    ):
        facets(oval(at, radius)[::4], at, colour, out, 12)
        ball(at, radius / 6, INK, out + 8)
    motifs.sparkle((62, -52), 32)


def parrot() -> None:
    taper("-14,-30 -34,-70 -44,-102", (16, 13, 4), BLUE)
    puff(blob("-30,-46 14,-40 36,10 34,62 4,90 -26,62 -40,10"), RED, height=26)
    puff(blob("-44,-54 -6,-24 4,20 -20,38 -44,6"), YELLOW, 22, 10)
    puff(blob("-46,-58 -12,-28 -10,-6 -44,-8"), TEAL, 30, 6)
    taper("28,66 56,58 56,30", (16, 12, 2), BONE, 8)
    motifs.eye((12, 62), 12, 26)
    rod("-70,-52 74,-44", 7, WOOD, -4)


MODELS = (
    jester_hat,
    chameleon,
    gold_leaf,
    chisel,
    spark_plug,
    midas_hand,
    magnifying_glass,
    magic_lamp,
    sequin,
    parrot,
)
