"""Charms that favour one symbol."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    COAL,
    DARK_WOOD,
    EMBER,
    IRON,
    NAVY,
    PAPER,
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
from tools.art.icons.palette import (
    BLUE,
    DEEP_GREEN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    SILVER,
    VIOLET,
    WHITE,
)
from tools.art.kit.materials import Finish


def cherry_pie() -> None:
    with seen(36):
        spin("0,-42 70,-42 94,0", SILVER, reeds=22)
        spin("88,0 60,12 0,18", WINE)
        for turn in (35, 125):
            with seen(0, turn):
                for offset, half in ((-44, 74), (0, 86), (44, 74)):
                    with turned(out=offset):
                        rod(curve(f"{-half},4 0,{18 - abs(offset) / 9} {half},4"), 9, TAN)
        for x, out in oval((0, 0), 90)[::2]:
            ball((x, 4), 16, TAN, out)
    rods("-18,46 8,98 / 22,42 8,98", 4, GREEN, 70)
    balls("-20,36 24,32", 23, RED, 80)


def watering_can() -> None:
    with turned(14), seen(14):
        spin("0,-62 52,-62 46,42 40,42 40,20 0,20", TEAL)
        for z, radius in ((-58, 52), (42, 45)):
            hoop(z, radius, 5, SILVER)
        rod(arc((46, -6), 42, -85, 95), 8, TEAL)
        taper("-44,-44 -70,-8 -92,30", (15, 8), TEAL)
        with turned(34, (-92, 28)):
            spin("8,0 27,20 26,25 0,30", GOLD)
        motifs.leaf((-14, -34), 55, 56, LIME, 56)
    for at in ((-128, -22), (-104, -56)):
        motifs.drop(at, 17)


def anvil() -> None:
    with seen(14, 12):
        horn = curve("-104,44 -76,14 -36,0 -24,-22 -52,-46")
        flat([*horn, *points("-58,-68 72,-68 66,-46 36,-24 46,4 92,22 92,48")], IRON, 24, 48)
        box("-42,42 95,56", SILVER, 28, 56)
        box("-68,-80 82,-62", IRON, 32, 64)
    motifs.sparkle((20, 84), 26, BLAZE)
    motifs.sparkle((-22, 78), 14, EMBER)


def crown() -> None:
    puff(blob("-66,-30 66,-30 58,36 0,52 -58,36"), WINE, -20)
    spikes = both("0,-52 72,-52 94,44 60,4 46,56 22,6 0,70")
    puff(spikes, GOLD, height=22)
    balls("-94,48 -46,60 0,76 46,60 94,48", 12, WHITE, 8)
    box("-80,-74 80,-42", GOLD, 24, bevel=12)
    for x, gem in ((-50, SKY), (0, LIME), (50, SKY)):
        ball((x, -58), 11, gem, 24)
    facets("0,-34 19,-10 0,16 -19,-10", (0, -10), RED, 22, 14)


def fruit_bowl() -> None:
    taper("-84,62 -76,14 -30,-14", (5, 19, 18), YELLOW, -20)
    ball((4, 44), 34, LIME, -34)
    ball((-28, 8), 35, RED, 14)
    rod("-28,40 -22,56", 4, DARK_WOOD, 20)
    ball((30, 2), 31, ORANGE, 28)
    balls("60,40 80,26 64,18 84,4 44,52 66,58", 13, VIOLET, 4)
    motifs.leaf((6, 74), 30, 44)
    with seen(6):
        spin([(0, -92), (44, -92), *curve("20,-72 66,-54 96,-10")], BLUE)
        hoop(-10, 95, 6, WHITE)


def grafting_knife() -> None:
    with turned(-38):
        edge = curve("18,0 22,50 4,92 -50,102") + curve("-50,102 -24,74 -18,40 -18,0")[1:]
        puff(edge, SILVER, height=10)
        taper("0,-8 4,-52 -6,-96", (18, 17, 23), WOOD)
        box("-22,-14 22,6", BRASS, 22, 40)
        balls("4,-46 -3,-84", 5, SILVER, 20)
    rod(curve("-8,-86 34,-56 70,-18"), 6, DARK_WOOD)
    motifs.leaf((62, -28), 55, 52, LIME)
    motifs.leaf((36, -56), -15, 54)


def branding_iron() -> None:
    with turned(-42):
        rod("0,-100 0,26", 7, IRON)
        taper("0,-112 0,-84 0,-52", (14, 17, 13), WOOD)
        shoe = [(-36, 98), (-28, 90), *arc((0, 60), 38, 150, 390), (28, 90), (36, 98)]
        rod(shoe, 13, EMBER)
        rod(shoe, 5, BLAZE, 11)
    motifs.sparkle((-18, 84), 18, BLAZE)
    motifs.sparkle((84, -14), 15, BLAZE)


def _doll(finish: Finish) -> None:
    puff(blob(both("0,-96 42,-90 60,-40 44,18 42,62 0,96")), finish, height=30)
    puff(oval((0, 50), 28), BONE, 24, 10)
    flat([*arc((0, 50), 29, 15, 165), (0, 68)], DARK_WOOD, 36)
    balls("-11,50 11,50", 4.5, INK, 34)
    balls("-17,39 17,39", 5.5, PINK, 30)
    puff(oval((0, -44), 36, 42), YELLOW, 24, 10)
    motifs.heart((0, -44), 40, finish, 35)


def nesting_doll() -> None:
    with turned(0, (-28, 0)):
        _doll(RED)
    with turned(0, (58, -40), 0.6, 40):
        _doll(BLUE)


def cherry_stone() -> None:
    puff(blob("0,-98 46,-74 54,-30 26,8 0,20 -26,8 -54,-30 -46,-74"), TAN, height=36)
    rods("-22,-70 -30,-36 -14,-6 / 4,-84 0,-40 2,4 / 26,-68 32,-36 18,-8", 3, WOOD, 30)
    taper("0,10 -6,40 4,62", (6, 5, 4), LIME)
    motifs.leaf((2, 58), 24, 78)
    motifs.leaf((-2, 46), 150, 66, LIME)


def flower_press() -> None:
    with turned(8):
        box("-80,-80 80,80", WOOD, 0, 24, 8)
        box("-62,-62 62,62", PAPER, 4, 6, 2)
        rod(curve("0,0 10,-30 30,-52"), 4, DEEP_GREEN, 6)
        for turn in range(45, 360, 90):
            with turned(turn, (0, 6)):
                motifs.heart((0, 24), 42, GREEN, 8)
        for x, z in points("-70,-70 70,-70 70,70 -70,70"):
            rod([(x - 14, z - 6), (x + 14, z + 6)], 8, BRASS, 14)


def bellows() -> None:
    with turned(40):
        puff(blob("-52,0 -40,44 0,56 44,20 50,0 44,-20 0,-56 -40,-44"), RED, height=20)
        puff(blob("-40,0 -30,32 0,42 44,10 44,-10 0,-42 -30,-32"), WOOD, 14, 12)
        rods("-44,10 -98,22 / -44,-10 -98,-22", 9, DARK_WOOD)
        taper("44,0 70,0 100,0", (15, 9, 5), BRASS)
        balls("-22,22 4,28 26,14 26,-14 4,-28 -22,-22", 4.5, GOLD, 24)


def dartboard() -> None:
    disc((0, 0), 90, COAL, 0, 16)
    for step in range(12):
        wedge = [(0, 0), *arc((0, 0), 76, 30 * step, 30 * step + 30)[::6]]
        flat(wedge, (BONE, DEEP_GREEN)[step % 2], 3, 3)
    loop(oval((0, 0), 50), 5, RED, 4)
    ball((0, 0), 13, RED, 2)
    rod("4,4 52,52", 5, GOLD, 24)
    facets("44,44 56,88 68,68 88,56", (62, 62), SKY, 30, 8)


def family_portrait() -> None:
    puff(oval((0, 0), 72, 88), NAVY, height=4)
    loop(oval((0, 0), 76, 90), 10, GOLD, 6)
    for x, z, size, coat in ((-28, 26, 20, RED), (28, 30, 21, TEAL), (0, -20, 16, YELLOW)):
        puff(oval((x, z - 2.1 * size), 1.25 * size, 1.4 * size), coat, 8 - z / 5, 10)
        ball((x, z), size, TAN, 12 - z / 5)


MODELS = (
    cherry_pie,
    watering_can,
    anvil,
    crown,
    fruit_bowl,
    grafting_knife,
    branding_iron,
    nesting_doll,
    cherry_stone,
    flower_press,
    bellows,
    dartboard,
    family_portrait,
)
