"""The bosses who work with their hands."""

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
    shirt,
    sleeve,
    torso,
)
from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import BONE, BRASS, DARK_WOOD, IRON, TAN, WOOD
from tools.art.icons.charms.sketch import (
    SIDES,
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

_OVERALLS, _MOULD, _PLUM = cloth("#2c5c9c"), cloth("#55604a"), cloth("#6a3c9c")
_TWEED, _BAIZE, _CAPE = cloth("#8a5a2c"), cloth("#12884c"), cloth("#28407c")


def welder() -> None:
    for x, finish in ((-72, RED), (-48, cloth("#2c9c5c"))):
        spin("0,-100 15,-100 15,20 11,32 4,38 4,48 0,48", finish, (x, 0), -14)
        rod([(x - 9, 50), (x + 9, 50)], 4, BRASS, -14)
    torso(_OVERALLS, 68)
    flat("-38,-104 38,-104 28,-44 -28,-44", WOOD, 29, 10)
    rods("-26,-46 -34,-26 / 26,-46 34,-26", 4, DARK_WOOD, 26)
    puff(both("0,-36 26,-30 42,4 42,52 24,72 0,76"), IRON, 18, 22, soft=8)
    box("-32,10 32,42", BRASS, FACE + 2, 16)
    box("-26,16 26,36", lit("#0a5c48"), FACE + 4, 6, 1)
    for side in SIDES:
        flat(points("6,22 21,22 21,32", side), lit("#c0ff70"), FACE + 6, 2)
        ball((side * 43, 30), 9, BRASS, 22)
    rods("-12,-6 -12,-20 / 0,-6 0,-22 / 12,-6 12,-20", 2.6, INK, FACE - 2)


def _torch() -> None:
    sleeve(_OVERALLS, TAN)
    rod("30,-8 30,44 40,58", 5, BRASS, 36)
    taper("42,60 48,74 52,100", (4, 10, 1), lit("#48c0ff"), 36)
    taper("42,60 45,68 48,80", (2, 5, 1), lit("#ffffff"), 44)


def gravedigger() -> None:
    skin = cloth("#b4c8a0")
    puff(
        outlines.moved(both("0,-100 26,-100 26,-10 14,10 0,14"), (-70, 0)), cloth("#98a0b0"), -4, 8
    )
    rods("-72,-34 -72,0 / -84,-12 -60,-12", 3, INK, 5)
    torso(_MOULD, 52, -14)
    taper("-30,-28 0,-42 30,-28", (9, 11, 9), cloth("#a02c28"), 26)
    puff(blob("0,-38 20,-20 30,24 24,52 -24,52 -30,24 -20,-20"), skin, 16, 24)
    for side in SIDES:
        puff(oval((side * 14, 19), 12, 14), cloth("#3c3848"), FACE - 5, 4)
        ball((side * 14, 18), 4.5, lit("#f0f0a0"), FACE)
        rods(f"{side * 30},40 {side * 38},-4 / {side * 34},40 {side * 46},4", 3, PALE, 16)
    taper("0,18 0,6 2,-6", (3, 6), skin, FACE + 2)
    mouth("-12,-22 0,-16 12,-22")
    puff(blob("-78,26 -44,50 0,56 44,52 74,38 40,38 0,40 -44,34"), BLACK, 34, 12)
    puff("-30,48 30,48 22,92 2,84 -24,98", BLACK, 20, 20, soft=6)
    rod("-28,58 28,60", 4, cloth("#7848a0"), FACE)


def _spade() -> None:
    sleeve(_MOULD, cloth("#b4c8a0"))
    rod("30,-44 34,70", 4.5, WOOD, 36)
    puff(outlines.moved(both("0,0 20,0 20,30 0,56"), (34, 62)), SILVER, 36, 5, soft=4)


def kidnapper() -> None:
    puff(blob("-96,-30 -80,26 -50,34 -24,0 -30,-70 -76,-78"), TAN, -8, 24)
    flat("-62,28 -84,58 -64,50 -52,64 -44,28", TAN, 4)
    rod("-68,32 -42,34", 4, RED, 10)
    rods("-84,-14 -64,-34 / -84,-34 -64,-14", 2.4, DARK_WOOD, 16)
    torso(LINEN, 48)
    for z, half in ((-46, 38), (-66, 43), (-86, 43)):
        taper([(-half, z + 3), (0, z - 2), (half, z + 3)], (5, 7, 5), BLACK, 21)
    puff(blob("0,62 38,46 50,-14 26,-18 -26,-18 -50,-14 -38,46"), cloth("#d8481c"), 8, 14)
    head(SKIN, 31, 38)
    puff(both("0,16 16,8 40,20 44,36 14,34 0,28"), BLACK, FACE - 5, 5, soft=3)
    eyes(22, 15, 7.5)
    mouth("-10,-8 2,-11 14,-3", RED)
    with turned(-14, (4, 56)):
        puff(oval((0, 0), 48, 17), _PLUM, 26, 18)
        rod("0,14 2,26", 3.4, _PLUM, 28)


def _net() -> None:
    sleeve(BLACK, _PLUM)
    rod("28,-24 34,54", 4, DARK_WOOD, 36)
    loop(oval((36, 80), 22, 26)[::2], 3.6, GOLD, 36)
    rods("20,64 52,96 / 16,82 38,104 / 34,56 56,78 / 52,64 20,96 / 56,82 34,104", 1.6, LINEN, 34)


def clockmaker() -> None:
    for at, size in (((-62, -14), 32), ((-80, -58), 20)):
        flat(outlines.star(at, size, 0.74 * size, 9), BRASS, -4, 8, oval(at, size / 3)[::4])
    torso(_TWEED, 50, -30)
    shirt()
    rod("0,-34 0,-76", 2.6, GOLD, 32)
    disc((0, -82), 11, GOLD, 35)
    for side in SIDES:
        with turned(-side * 34, (side * 33, 66)):
            spin("0,0 22,0 19,12 9,20 0,22", GOLD, out=14)
    disc((0, 18), 52, BRASS, 30, 24)
    disc((0, 18), 44, LINEN, 33, 4)
    for hour in range(0, 360, 30):
        ball(outlines.polar((0, 18), 38, hour), 2.6, INK, 33)
    eyes(30, 16, 8)
    loop(oval((16, 30), 12)[::3], 3, GOLD, FACE + 2)
    brows("6,38 26,46")
    taper("0,10 -14,4 -30,-4", (5, 4, 1), INK, FACE - 2)
    taper("0,10 18,4 38,2", (5, 4, 1), INK, FACE - 2)
    ball((0, 11), 6, RED, FACE)
    mouth("-8,-12 0,-14 8,-12")


def _key() -> None:
    sleeve(_TWEED, LINEN)
    rod("30,-10 34,56", 5, SILVER, 36)
    for x in (19, 49):
        loop(oval((x, 66), 13)[::3], 5, SILVER, 36)


def card_sharp() -> None:
    for turn in (62, 36, 10):
        with turned(turn, (-42, -36)):
            box("-15,10 15,66", WHITE, turn / 12, 3, 1)
            flat("0,38 8,50 0,62 -8,50", INK if turn == 36 else RED, turn / 12 + 1, 1)
    torso(_BAIZE, 52)
    shirt()
    for side in SIDES:
        flat(points("0,-36 18,-27 18,-45", side), RED, 33, 6)
    puff(blob("0,-30 22,-12 33,24 26,50 -26,50 -33,24 -22,-12"), SKIN, 16, 24)
    eyes(22, 14, 7)
    brows("6,27 24,27")
    nose(radius=6)
    puff("-15,-7 17,-4 8,-16 -6,-17", WHITE, FACE - 4, 3, soft=2)
    for side in SIDES:
        taper(points("2,2 20,-2 38,4 42,16", side), (4, 4, 1), INK, FACE + 2)
    with turned(9, (0, 44)):
        puff(oval((0, 0), 64, 9), LINEN, 30, 20)
        box("-32,2 32,36", LINEN, FACE, 34, 6)
        box("-33,4 33,16", RED, FACE + 2, 36, 2)


def _ace() -> None:
    sleeve(LINEN)
    with turned(-12, (36, 44)):
        box("-21,-30 21,30", WHITE, 38, 3, 1)
        motifs.heart((0, 0), 26, RED, 39)


def lamplighter() -> None:
    torso(_CAPE, 58)
    puff(both("0,-66 74,-72 56,-30 20,-16 0,-16"), cloth("#1c2c5c"), 16, 16, soft=6)
    balls("0,-42 0,-76 0,-94", 5, GOLD, 31)
    flat(both("0,-20 24,-20 42,50 0,50"), lit("#ffb030"), FACE - 6, 30)
    rods("-24,-20 -42,50 / 24,-20 42,50 / -26,-20 26,-20", 4.5, BLACK, FACE - 4)
    puff(both("0,48 54,48 16,78 0,80"), BLACK, 22, 20, soft=3)
    loop(oval((0, 88), 11)[::3], 3.6, BRASS, 22)
    for side in SIDES:
        flat(points("6,18 24,20 26,36", side), INK, FACE - 4, 2)
    flat("-18,6 -9,0 0,5 9,0 18,6 12,-10 4,-6 -4,-12 -12,-8", INK, FACE - 4, 2)


def _snuffer() -> None:
    sleeve(_CAPE, BONE)
    rod("28,-40 30,118 44,126", 3.4, DARK_WOOD, 36)
    spin("0,0 15,0 2,32 0,32", BRASS, (48, 92), 36)


FIGURES = (
    (welder, _torch),
    (gravedigger, _spade),
    (kidnapper, _net),
    (clockmaker, _key),
    (card_sharp, _ace),
    (lamplighter, _snuffer),
)
