"""The bosses who work with paper."""

from tools.art.cabinets.descent.bosses.anatomy import (
    BLACK,
    FACE,
    LINEN,
    PALE,
    SKIN,
    brows,
    cloth,
    eyes,
    head,
    lit,
    mouth,
    nose,
    sleeve,
    torso,
)
from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import BRASS, DARK_WOOD, PAPER, WOOD
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
    blob,
    both,
    box,
    disc,
    flat,
    loop,
    oval,
    points,
    puff,
    rod,
    rods,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import GOLD, INK, RED, SILVER, WHITE
from tools.art.kit import outlines

_SERGE, _ROBE, _GREY, _SATIN = map(cloth, ("#34406c", "#b01c28", "#788090", "#78309c"))


def bailiff() -> None:
    ruddy = cloth("#f08c6c")
    torso(_SERGE, 84, -4)
    balls("-18,-58 18,-58 -18,-84 18,-84", 6, GOLD, 26)
    motifs.star((-52, -52), 17, GOLD, 24)
    puff(blob("0,-38 40,-24 44,8 28,44 -28,44 -44,8 -40,-24"), ruddy, 16, 24)
    eyes(22, 13, 6)
    brows("3,25 26,33", radius=5)
    nose(cloth("#e04840"), 11)
    puff(both("0,2 20,0 40,-24 16,-16 0,-10"), cloth("#6c3414"), FACE - 2, 8, soft=4)
    spin("0,0 46,0 48,5 31,7 30,26 20,40 0,45", BLACK, (0, 38), 12)


def _gavel() -> None:
    sleeve(_SERGE)
    with turned(-10, (30, 6)):
        rod("0,-14 0,60", 5, DARK_WOOD, 36)
        box("-26,52 26,82", WOOD, 50, 28, 7)
        for x in (-20, 14):
            box(f"{x},50 {x + 6},84", BRASS, 52, 32, 1)


def censor() -> None:
    torso(_ROBE, 60)
    for side in SIDES:
        flat(points("2,-28 12,-28 20,-72 3,-72", side), LINEN, 30, 6)
        for z, x in ((44, 36), (20, 43), (-4, 46), (-28, 47), (-52, 45)):
            rod([(side * (x - 7), z), (side * (x + 9), z)], 13, LINEN, 20)
    head(PALE, 32, 44)
    puff(oval((0, 60), 40, 20), LINEN, 22, 22)
    with turned(5, (0, 23)):
        box("-46,-10 46,10", INK, FACE + 8, 6, 1)
    nose(PALE)
    mouth("-13,-14 0,-9 13,-14")


def _shears() -> None:
    sleeve(_ROBE, PALE)
    for side in SIDES:
        with turned(side * 15, (34, 36)):
            flat(points("-3,-12 8,-4 7,40 -3,74", side), SILVER, 38 + side * 2, 4)
            loop(oval((0, -26), 9, 13)[::4], 3.6, GOLD, 44)
    ball((34, 36), 4, RED, 42)


def assessor() -> None:
    for at, z in enumerate(range(-100, 10, 18)):
        x = -74 + (5, -3, 2)[at % 3]
        box(f"{x - 20},{z} {x + 20},{z + 15}", (PAPER, _ROBE, PAPER, _SERGE)[at % 4], 10, 26, 2)
    torso(_GREY, 42, -36)
    rod("0,-40 0,-10", 10, SKIN, 16)
    flat("0,-40 7,-48 5,-88 0,-96 -5,-88 -7,-48", RED, 29, 6)
    puff(blob("0,-24 18,-10 34,34 24,74 -24,74 -34,34 -18,-10"), SKIN, 16, 24)
    for side in SIDES:
        disc((side * 18, 20), 15, lit("#c8f0ff"), FACE + 2, 3)
        loop(oval((side * 18, 20), 16)[::3], 3, INK, FACE + 2)
        ball((side * 16, 18), 4.5, INK, FACE + 2)
        ball((side * 36, 20), 9, SKIN, 16)
    puff(both("0,34 52,30 34,54 0,58"), lit("#0c8c3c"), FACE + 2, 8, soft=4)
    taper("0,14 0,6 2,-4", (3, 5), SKIN, FACE + 4)
    mouth("-7,-13 0,-12 7,-13")
    taper("-38,22 -50,56 -58,88", (1, 8, 1), WHITE, 14)


def _scales() -> None:
    sleeve(_GREY)
    rods("30,0 32,92 / 6,74 58,88", 3.4, GOLD, 36)
    for x, z in ((6, 74), (58, 88)):
        rod([(x - 11, z - 32), (x, z), (x + 11, z - 32)], 1.4, GOLD, 36)
        puff(arc((x, z - 32), 14, 180, 360), GOLD, 36, 8)


def usurer() -> None:
    hair = cloth("#c8c0e0")
    flat(outlines.star((0, -8), 72, 56, 11), BLACK, 0, 6)
    torso(_SATIN, 58)
    rod(arc((0, -22), 32, 195, 345)[::3], 5, WHITE, 28)
    motifs.coin((0, -70), 15, 30)
    for z, radius in ((48, 38), (76, 24), (96, 13)):
        puff(oval((0, z), radius, 0.7 * radius), hair, 16, 0.7 * radius)
    rod("-40,92 36,66", 2.4, GOLD, 24)
    puff(blob("0,-32 16,-18 31,18 24,42 -24,42 -31,18 -16,-18"), PALE, 18, 22)
    eyes(20, 14, 7, lit("#f0e070"))
    brows("5,26 25,36", radius=2.4)
    taper("0,18 3,6 1,-4", (3, 7, 2), PALE, FACE + 3)
    mouth("-13,-10 0,-17 13,-10", RED)
    balls("-34,0 34,0", 7, GOLD, 24)


def _purse() -> None:
    sleeve(_SATIN, PALE)
    puff(blob("36,16 60,26 56,54 42,68 30,68 16,54 12,26"), cloth("#c8924a"), 36, 16)
    flat("30,66 20,82 52,82 42,66", cloth("#c8924a"), 42)
    rod("26,66 46,66", 3, RED, 44)
    rod("28,28 44,52", 2.2, INK, 53)
    balls("28,48 44,32", 4.4, INK, 51)


FIGURES = ((bailiff, _gavel), (censor, _shears), (assessor, _scales), (usurer, _purse))
