"""Charms that grow, or waste away, as the run goes on."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    DARK_WOOD,
    GLASS,
    NAVY,
    PINK,
    SKY,
    SNOW,
    TAN,
    TEAL,
    WINE,
    YELLOW,
)
from tools.art.icons.charms.sketch import (
    SIDES,
    ball,
    balls,
    blob,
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
    seen,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import (
    CLAY,
    DEEP_GREEN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    SILVER,
    WHITE,
    candy,
)
from tools.art.kit import outlines
from tools.art.kit.materials import Finish


def acorn() -> None:
    with turned(-22):
        spin([(0, -100), *curve("7,-88 40,-66 58,-20 56,22")], candy("#dc8428"))
        spin(curve("56,10 66,26 52,54 0,70"), DARK_WOOD)
        for row, (radius, z) in enumerate(((61, 18), (59, 36), (46, 52), (26, 62))):
            for x, out in outlines.arc((0, 0), (radius, radius), 11 * row, 360 + 11 * row, 16):
                ball((x, z), 11, DARK_WOOD, out)
        rod(curve("0,66 2,86 14,100"), 7, DARK_WOOD)
        motifs.leaf((0, 82), 165, 72, LIME)


def snowball() -> None:
    ball((22, 8), 72, SNOW)
    coil = [outlines.polar((22, 8), 4 + step * 5, step * 55) for step in range(12)]
    taper(coil, (3, 5, 3), SKY, 74)
    puff("-100,-34 -30,-54 96,-76 96,-94 -100,-94", candy("#a8d4ff"), 20, soft=10)
    rods("-96,60 -58,52 / -104,30 -66,22 / -96,0 -62,-8", 4.5, WHITE)
    balls("-56,-38 -34,84 -72,-28", 9, SNOW, 30)


def ice_cube() -> None:
    puff(blob("-98,-66 -50,-48 50,-46 100,-66 60,-90 0,-84 -52,-92"), candy("#2088f0"), -90, 8)
    with turned(6), seen(24, 32):
        box("-58,-58 58,58", Finish("#7cd4ff", 0.06, specular=1, glow=0.2), 58, 116, 16)
        rods("-38,6 -8,36 / -38,-20 18,36", 4.5, WHITE, 58)
        balls("22,-24 34,-6 6,-36", 6, SNOW, 56)
    motifs.sparkle((66, 70), 24, out=140)


def receipt_spike() -> None:
    with seen(26):
        spin("0,-92 58,-92 58,-80 40,-70 0,-66", DEEP_GREEN)
        spin("6,-70 6,76 0,122", SILVER)
        for z, turn, lean, finish in (
            (-40, 20, 8, PINK),
            (-6, -25, -9, YELLOW),
            (30, 12, 7, WHITE),
        ):
            with turned(lean, (0, z)), seen(-84), turned(turn):
                flat("-72,-44 66,-44 76,-30 66,-15 76,0 66,15 76,30 66,44 -72,44", finish, depth=3)
                rods("-56,-26 44,-26 / -56,0 -18,0 / -56,24 -24,24", 3, INK)


def urn() -> None:
    spin([(0, -98), (38, -98), (36, -88), *curve("18,-78 50,-42 64,8 48,40 28,52 32,64")], NAVY)
    spin("0,62 42,62 40,70 12,84 0,84", GOLD)
    ball((0, 92), 11, GOLD)
    for z, radius in ((-92, 37), (26, 58), (-28, 56)):
        hoop(z, radius, 4, GOLD)
    for side in SIDES:
        rod(curve(points("34,48 70,58 88,30 76,-4 56,-20", side)), 6.5, GOLD)
    for turn in range(-60, 61, 30):
        with seen(0, turn):
            facets("0,-16 11,0 0,16 -11,0", (0, 0), GOLD, 64, 5)


def candle() -> None:
    with seen(14):
        spin("0,-94 50,-94 72,-78 66,-76 30,-82 34,-62 0,-62", BRASS)
        spin("27,-70 27,24 20,26 0,20", BONE)
        for x, z, out in ((-20, -4, 18), (-2, -26, 26), (17, 4, 21)):
            rod(f"{x},20 {x},{z}", 7, WHITE, out)
    loop(oval((76, -58), 19), 6, BRASS)
    rod("0,20 0,40", 3, INK)
    motifs.flame((0, 32), 72)


def dragon_egg() -> None:
    shell = curve("0,-92 50,-74 68,-20 56,44 30,84 0,96")
    spin(shell, WINE)
    for row, (radius, z) in enumerate(shell[7:-2:4]):
        for turn in range(-90 + row % 2 * 15, 91, 30):
            with seen(0, turn), turned(0, (0, z), max(radius, 30) / 62, radius), seen(-z / 2 - 12):
                finish = (RED, ORANGE)[row > 6]
                facets("-17,14 -16,-4 0,-22 16,-4 17,14", (0, -4), finish, 2, 8)
    rod("-6,50 10,28 -8,8 14,-12 4,-34", 4.5, BLAZE, 84)


def hand_mirror() -> None:
    with turned(-30):
        taper("0,-24 0,-62 0,-104", (9, 10, 15), PINK)
        puff(oval((0, 42), 50, 60), GLASS, height=6)
        loop(oval((0, 42), 54, 64), 9, GOLD, 2)
        balls(oval((0, 42), 64, 74)[::2], 7, GOLD)
        ball((0, -30), 15, GOLD)
        rods("-30,40 0,78 / -24,16 24,74", 4.5, WHITE, 7)
    motifs.sparkle((-52, 70), 22)


def beanstalk() -> None:
    spin("0,-100 34,-100 44,-58 50,-56 50,-44 0,-44", CLAY)
    taper("0,-50 -18,-14 16,22 -10,58 14,92", (11, 9, 7, 4), GREEN)
    for at, turn, colour in (
        ((-14, -20), 170, LIME),
        ((14, 14), 10, GREEN),
        ((-6, 50), 160, GREEN),
    ):
        motifs.leaf(at, turn, 70, colour, 4)
    balls("40,78 62,84 82,76", 17, SNOW)


def beehive() -> None:
    for z, radius in ((-74, 62), (-44, 66), (-14, 62), (14, 52), (38, 36)):
        hoop(z, radius, 18, (YELLOW, TAN)[z % 4 == 0])
    spin("60,-90 50,10 20,56 0,60", TAN)
    puff(oval((0, -62), 18, 22), INK, 82, 4)
    puff(oval((64, 70), 24, 16), YELLOW, 30, 14)
    rods("58,57 58,83 / 72,58 72,82", 4, INK, 40)
    balls("56,94 74,92", 10, GLASS, 28)


def mushroom() -> None:
    spin("0,-96 34,-94 28,-40 22,10", BONE)
    spin("0,0 84,-4 92,8 76,50 40,80 0,88", RED)
    for at, out in (
        ((-50, 28), 62),
        ((4, 22), 80),
        ((54, 30), 58),
        ((-22, 60), 52),
        ((28, 62), 46),
    ):
        ball(at, 13, WHITE, out)
    for turn in (60, 130):
        motifs.leaf((0, -96), turn * 1.6 - 64, 64, LIME, 30)


def bonsai() -> None:
    box("-70,-96 70,-62", TEAL, 28, 56, 8)
    taper("-10,-62 16,-30 -14,6 4,50", (17, 12, 9, 6), DARK_WOOD)
    rods("8,-22 54,-2 / -12,8 -52,20", 6, DARK_WOOD)
    for x, z in points("62,10 -58,32 6,68"):
        puff(oval((x, z), 40, 20), GREEN, 8, 18)
        balls([(x - 16, z + 12), (x + 12, z + 14)], 15, LIME, 8)


def snail() -> None:
    taper("-98,-70 -10,-62 56,-54 72,6", (5, 18, 20, 19), LIME)
    rods("66,16 54,58 / 80,16 92,54", 4, LIME)
    for at in ((54, 62), (92, 58)):
        motifs.eye(at, 10, 8)
    puff(oval((-20, 0), 62), ORANGE, 8, 28)
    rod([outlines.polar((-20, 0), 4 + 1.1 * step, 18 * step) for step in range(42)], 5, WINE, 32)


MODELS = (
    acorn,
    snowball,
    ice_cube,
    receipt_spike,
    urn,
    candle,
    dragon_egg,
    hand_mirror,
    beanstalk,
    beehive,
    mushroom,
    bonsai,
    snail,
)
