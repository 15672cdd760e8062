"""Charms that bend the odds."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    COAL,
    COPPER,
    IRON,
    NAVY,
    PINK,
    SKY,
    SNOW,
    STONE,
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
    write,
)
from tools.art.icons.palette import GOLD, GREEN, INK, ORANGE, RED, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.materials import Finish


def rabbits_foot() -> None:
    with turned(-28):
        puff(blob("-24,48 -32,0 -48,-44 -30,-78 30,-78 48,-44 32,0 24,48"), SNOW, height=26)
        balls("-34,-68 0,-82 34,-68", 21, SNOW, 10)
        balls("-32,-68 0,-81 32,-68", 10, PINK, 26)
        puff(blob("0,-14 -22,-44 0,-50 22,-44"), PINK, 24, 8)
        spin("31,34 31,54 20,66 0,70", GOLD, reeds=12)
        loop(oval((0, 86), 20), 5, GOLD)


def wishbone() -> None:
    with turned(14):
        for side in SIDES:
            taper(points("0,48 30,20 54,-28 52,-78", side), (14, 11, 9, 11), BONE)
            balls(points("44,-86 62,-82", side), 13, BONE)
        taper("0,44 0,66 0,86", (15, 11, 18), BONE)
    motifs.sparkle((8, -30), 26, BLAZE)
    motifs.sparkle((58, 66), 20, BLAZE)


def _die(finish: Finish, pip: Finish) -> None:
    box("-50,-50 50,50", finish, 50, 100, 12)
    six = "-24,-27 -24,0 -24,27 24,-27 24,0 24,27"
    for above, right in ((0, 0), (-90, 0), (0, -90)):
        with seen(above, right):
            balls(six, 11, pip, 43)


def loaded_dice() -> None:
    with turned(-18, (44, 36), 0.8, -80), seen(24, 30):
        _die(WHITE, INK)
    with turned(12, (-26, -26)), seen(24, 24):
        _die(RED, WHITE)


def fortune_cookie() -> None:
    """Snapped open, with the slip between its halves."""
    with turned(8, (0, 8), out=-4):
        box("-50,-20 50,20", WHITE, bevel=1)
        rods("-24,7 24,7 / -24,-7 12,-7", 3, RED, 1)
    for side in SIDES:
        snap = points("44,58 32,40 42,22 32,4 44,-14", side)
        back = curve(points("44,-14 46,-48 62,-76", side))
        back += curve(points("62,-76 96,-40 102,8 80,46 44,58", side))[1:]
        puff(snap + back[1:-1], candy("#f0a63c"), 6, 30)
        rod(curve(points("56,24 74,-6 68,-50", side)), 3, WOOD, 32)
    balls("-14,-52 12,-66 20,-42", 6.5, TAN)
    motifs.sparkle((0, 62), 24, BLAZE)


def shooting_star() -> None:
    tails = (
        ("20,50 -40,14 -92,-44", PINK),
        ("30,30 -30,-16 -84,-92", YELLOW),
        ("48,12 6,-40 -26,-92", SKY),
    )
    for path, finish in tails:
        taper(path, (19, 13, 2), finish, -24)
    with turned(-14, (38, 38)):
        motifs.star((0, 0), 66, GOLD, 4)
    motifs.sparkle((62, -58), 20)
    motifs.sparkle((-62, 62), 16)


def wishing_well() -> None:
    rods("-52,-30 -52,52 / 52,-30 52,52 / -52,26 72,26 72,8 86,8", 6, WOOD)
    rod("0,26 0,4", 3, BONE)
    spin("0,-18 12,-18 16,6 0,6", GOLD)
    for half, z in ((86, 44), (64, 62), (40, 80)):
        flat(both(f"{half},{z} {half - 22},{z + 22}"), RED, 40 + z / 9, 60)
    with seen(16):
        spin("62,-84 62,-34 50,-34", COAL)
        spin("52,-33 0,-33", SKY)
        for course in range(3):
            for turn in range(course % 2 * 20, 360, 40):
                with seen(0, turn):
                    box(f"-23,{-88 + 20 * course} 23,{-69 + 20 * course}", STONE, 68, 16, 5)


def ladybird() -> None:
    with turned(-24):
        for side in SIDES:
            for leg in ("40,20 76,38 84,54", "50,-14 86,-14 96,-26", "40,-46 72,-66 74,-84"):
                rod(points(leg, side), 5, COAL, -6)
            rod(curve(points("10,70 18,92 34,100", side)), 3.5, COAL)
            ball((side * 36, 100), 7, COAL)
            wing = curve(points("2,44 44,32 68,-16 52,-66 8,-88", side))
            puff(wing, RED, 10, 26)
            for at, radius in (((28, 12), 12), ((46, -26), 12), ((24, -54), 10)):
                disc((side * at[0], at[1]), radius, INK, 37)
            motifs.eye((side * 15, 62), 10, 34)
        ball((0, 50), 34, COAL)
        puff(oval((0, -20), 40, 62), COAL, height=4)


def crystal_ball() -> None:
    ball((0, 24), 72, Finish("#8a3cf0", 0.06, specular=0.9, glow=0.3))
    coil = [outlines.polar((0, 20), 3 + step * 0.9, step * 14) for step in range(48)]
    taper(coil[::4], (2, 6, 2), Finish("#ffb0ff", glow=0.7), 74)
    spin("0,-98 66,-98 64,-84 42,-72 38,-58 54,-40 56,-28", GOLD, reeds=12)
    motifs.sparkle((-34, 58), 22)
    motifs.sparkle((72, 82), 18, BLAZE)


def dandelion() -> None:
    rod(curve("-14,20 -22,-40 -8,-100"), 5, GREEN)
    motifs.leaf((-12, -90), 30, 70)
    for step in range(14):
        tip = outlines.polar((-14, 28), 54, 26 * step)
        rod([(-14, 28), tip], 2.2, WHITE)
        ball(tip, 12, SNOW, 4 * (step % 2))
    ball((-14, 28), 15, TAN, 6)
    balls("66,72 86,34", 10, SNOW)
    rods("66,72 54,58 / 86,34 70,28", 2, WHITE)


def lucky_cat() -> None:
    puff(oval((0, -48), 54, 50), WHITE, height=30)
    taper("44,-30 72,0 72,44", (18, 16, 18), WHITE, 10)
    for side in SIDES:
        facets(points("14,66 48,96 52,44", side), (side * 40, 68), PINK, 8, 8)
        rod(arc((side * 22 - 4, 32), 10, 20, 160), 3, INK, 42)
    puff(oval((-4, 30), 56, 44), WHITE, 12, 30)
    ball((-4, 22), 5, PINK, 42)
    rod(curve("-44,-8 -4,-18 36,-8"), 6, RED, 28)
    motifs.coin((-4, -52), 28, 36)


def lucky_penny() -> None:
    disc((0, 0), 86, COPPER, 0, 16)
    loop(oval((0, 0), 80), 7, COPPER, 2)
    balls(oval((0, 0), 64)[::2], 3.5, GOLD, 1)
    write("1", (0, 0), 92, GOLD, 6)
    motifs.sparkle((62, 62), 30)


def weathervane() -> None:
    rod("0,-100 0,10", 5, IRON)
    rod("-76,-44 70,-44", 5, GOLD, 4)
    facets("64,-64 102,-44 64,-24", (76, -44), GOLD, 4, 8)
    flat("-98,-64 -62,-44 -98,-24", GOLD, 4)
    puff(blob("-34,26 -6,-4 34,8 48,44 42,76 22,66 12,38"), COPPER, height=14)
    for tip in ("-26,26 -50,70 -80,56", "-26,22 -58,44 -80,24"):
        taper(tip, (10, 9, 3), TEAL)
    balls("28,80 42,86 50,48", 8, RED, 4)
    facets("48,56 72,62 48,70", (54, 63), YELLOW, 4, 6)


def tarot_card() -> None:
    with turned(16, (-22, 0)):
        box("-50,-82 50,82", WINE, -8, 6)
    with turned(-8, (14, 0)):
        box("-56,-90 56,90", BONE, 2, 6)
        box("-46,-62 46,80", NAVY, 4, 3, 1)
        facets(outlines.star((0, 14), 44, 26, 12), (0, 14), YELLOW, 5, 6)
        ball((0, 14), 19, ORANGE, 2)
        rod("-30,-76 30,-76", 3, INK, 3)


MODELS = (
    rabbits_foot,
    wishbone,
    loaded_dice,
    fortune_cookie,
    shooting_star,
    wishing_well,
    ladybird,
    crystal_ball,
    dandelion,
    lucky_cat,
    lucky_penny,
    weathervane,
    tarot_card,
)
