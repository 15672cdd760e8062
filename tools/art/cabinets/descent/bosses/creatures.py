"""The bosses that are not people, and the hooded one that stands in for a mod's."""

from tools.art.cabinets.descent.bosses.anatomy import (
    FACE,
    LINEN,
    brows,
    cloth,
    lit,
    sleeve,
    torso,
)
from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import BONE, BRASS, DARK_WOOD, PINK, TEAL, YELLOW
from tools.art.icons.charms.sketch import (
    SIDES,
    ball,
    balls,
    blob,
    both,
    disc,
    flat,
    loop,
    oval,
    points,
    puff,
    rod,
    rods,
    taper,
    turned,
)
from tools.art.icons.palette import GOLD, INK, RED, WHITE, candy
from tools.art.kit import outlines

_SLIME, _FUR, _ERMINE, _HABIT = candy("#5c8c1c"), *map(cloth, ("#8c8090", "#b01c28", "#4c4468"))


def leech() -> None:
    rings = ((38, -84, 24), (6, -80, 30), (-28, -70, 32), (-44, -42, 32), (-36, -12, 32))
    for at, (x, z, radius) in enumerate(rings):
        ball((x, z), radius, candy("#386414") if at % 2 else _SLIME)
        ball((x - 6, z + 4), 7, YELLOW, radius - 4)
    puff(oval((0, 32), 52, 50), _SLIME, 14, 22)
    disc((2, 26), 33, lit("#500410"), FACE - 2, 4)
    loop(oval((2, 26), 35)[::2], 7, PINK, FACE - 2)
    for tooth in range(0, 360, 36):
        with turned(tooth, (2, 26)):
            flat("-7,31 0,11 7,31", BONE, FACE + 2, 3)
    for side in SIDES:
        rod(points("18,70 30,88", side), 5, _SLIME, 16)
        ball((side * 32, 90), 11, lit("#f0e070"), 18)
        ball((side * 30, 88), 5, INK, 27)


def _tail() -> None:
    taper("0,-34 26,-20 34,14 30,44", (18, 13, 9, 5), _SLIME, 14)
    motifs.bolt((32, 66), 34, lit("#50e0ff"), 20)


def _rat(at: tuple[float, float], scale: float, turn: float, out: float = 0) -> None:
    with turned(turn, at, scale, out):
        for side in SIDES:
            puff(oval((side * 36, 48), 22), _FUR, 12, 6)
            disc((side * 37, 48), 14, PINK, 20, 3)
            ball((side * 15, 20), 7, lit("#ff2818"), FACE - 4)
        puff(blob("0,-28 16,-14 36,20 22,48 -22,48 -36,20 -16,-14"), _FUR, 16, 24)
        flat("-7,-20 -6,-40 6,-40 7,-20", YELLOW, FACE - 6, 4)
        ball((0, -12), 9, PINK, FACE)


def rat_king() -> None:
    _rat((-66, -22), 0.55, 24, 8)
    _rat((-52, -74), 0.45, 10, 30)
    torso(_ERMINE, 56)
    taper("-44,-34 0,-54 44,-34", (11, 13, 11), LINEN, 22)
    balls("-28,-44 0,-56 28,-44", 3.4, INK, 33)
    _rat((0, 2), 1, 0)
    brows("5,24 25,34", radius=3)
    rods("10,-8 50,0 / 10,-12 48,-18 / -10,-8 -44,2", 1.4, WHITE, FACE)
    flat(both("0,46 22,46 30,90 14,70 0,96"), GOLD, FACE, 22)
    ball((0, 58), 6, TEAL, FACE)


def _sceptre() -> None:
    sleeve(_ERMINE, PINK)
    rod("30,-24 34,62", 4, GOLD, 36)
    flat("12,60 60,60 60,92", YELLOW, 46, 20)
    for at in ((50, 76), (36, 67)):
        disc(at, 4.5, cloth("#c07808"), 47, 2)


def hooded() -> None:
    torso(_HABIT, 62)
    puff(blob("8,92 26,62 50,10 40,-34 0,-46 -40,-34 -50,10 -30,60"), _HABIT, 14, 22)
    puff(blob("0,52 28,14 20,-20 0,-30 -20,-20 -28,14"), INK, FACE - 5, 3)
    for side in SIDES:
        flat(points("5,10 19,10 21,21", side), lit("#ffb030"), FACE + 1, 2)
    flat(outlines.star((0, -64), 14, 8, 6), BRASS, 31, 5)


def _staff() -> None:
    sleeve(_HABIT, BONE)
    rod("30,-44 32,80", 4, DARK_WOOD, 36)
    ball((32, 92), 13, RED, 36)


FIGURES = ((leech, _tail), (rat_king, _sceptre), (hooded, _staff))
