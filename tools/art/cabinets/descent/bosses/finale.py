"""The Collector out of his booth: with his ledger, in shirt sleeves, and without his face."""

from tools.art.cabinets.descent.bosses.anatomy import (
    BLACK,
    FACE,
    LINEN,
    brows,
    cloth,
    lit,
    shirt,
    sleeve,
    torso,
)
from tools.art.icons.charms.paints import BRASS, IRON, PAPER
from tools.art.icons.charms.sketch import (
    SIDES,
    ball,
    blob,
    both,
    box,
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
from tools.art.icons.palette import GOLD, INK, RED, WHITE
from tools.art.kit import outlines
from tools.art.kit.materials import Finish

_PORCELAIN = cloth("#f4e8cc")
_SKULL = "0,-38 22,-22 36,14 32,48 -32,48 -36,14 -22,-22"


def _face(skin: Finish, glow: str) -> None:
    puff(blob(_SKULL), skin, 16, 24)
    for side in SIDES:
        puff(points("5,12 16,6 29,14 29,30 6,21", side), INK, FACE - 3, 3, soft=3)
        ball((side * 17, 16), 5.5, lit(glow), FACE)
    brows("4,25 20,36 33,34")
    puff(blob("-27,-2 0,-9 27,-2 16,-22 0,-27 -16,-22"), INK, FACE - 5, 3)
    for x in range(-18, 19, 9):
        top = -10 + x * x / 70
        box(f"{x - 3.8},{top - 11} {x + 3.8},{top}", GOLD if x == 9 else WHITE, FACE + 1, 4, 1)


def _mask() -> None:
    _face(_PORCELAIN, "#ffb030")
    taper("0,18 0,10 0,2", (2, 5), _PORCELAIN, FACE + 2)
    loop(oval((17, 17), 14)[::3], 2.2, GOLD, FACE + 5)


def _hat(turn: float) -> None:
    with turned(turn, (0, 44)):
        puff(blob("-58,8 -30,-4 30,-4 58,8 30,6 -30,6"), BLACK, 34, 14)
        puff(both("0,0 31,0 30,30 38,60 0,62"), BLACK, 20, 18, soft=3)
        box("-31,7 31,20", RED, FACE + 2, 20, 3)
        ball((6, 14), 6, GOLD, FACE + 1)


def _collar() -> None:
    for side in SIDES:
        flat(points("2,-92 44,-50 34,-42 62,6 20,-26", side), RED, 27, 8)


def _claw(at: tuple[float, float], turn: float, size: float = 1) -> None:
    with turned(turn, at, size, 30):
        ball((0, 0), 13, BRASS)
        for finger in (
            "-9,2 -24,10 -26,22",
            "-6,8 -13,28 -9,42",
            "2,10 3,32 8,45",
            "9,6 19,24 24,34",
        ):
            rod(finger, 3.8, GOLD, 4)


def collector_ledger() -> None:
    torso(BLACK, 66)
    shirt()
    _collar()
    _mask()
    _hat(6)
    with turned(14, (-54, -66), out=44):
        box("-44,-30 44,30", cloth("#0c6c38"), 0, 6, 2)
        for side in SIDES:
            flat(points("1,-26 40,-24 40,28 1,24", side), PAPER, 4, 4)
        rods("-33,14 -8,14 / -33,2 -8,2 / -33,-10 -14,-10 / 8,14 33,14", 1.6, INK, 4)
        rods("10,-16 32,4 / 10,4 32,-16", 2.4, RED, 4)


def _quill() -> None:
    sleeve(BLACK, BRASS)
    taper("26,-14 32,34 40,70 58,104", (1, 4, 13, 1), RED, 40)


def collector_hands() -> None:
    for side, limb, turn in (
        (-1, "40,-40 74,-16 70,36", 10),
        (-1, "40,-70 74,-80 84,-56", 34),
        (1, "30,-30 54,20 58,62", -14),
    ):
        path = points(limb, side)
        rod(path, 6, IRON, 4)
        ball(path[1], 9, BRASS, 4)
        _claw(path[-1], turn, 0.85)
    torso(LINEN, 60)
    for side in SIDES:
        puff(points("0,-104 44,-104 40,-30 22,-26 0,-76", side), RED, 22, 8, soft=3)
        flat(points("0,-46 16,-38 16,-54", side), BLACK, 33, 6)
    _mask()
    rod("-12,46 -8,36 -24,2 -30,-4", 1.6, INK, FACE + 1)
    _hat(-16)


def _bare_arm() -> None:
    taper("0,0 10,-16 18,-26", (17, 16, 14), LINEN, 22)
    rod("18,-26 32,14", 7, IRON, 28)
    _claw((34, 22), -12, 1.25)


def collector_face() -> None:
    flat(outlines.star((0, 22), 84, 54, 13), lit("#e02808"), -6, 4)
    flat(outlines.star((0, 22), 58, 48, 16), BRASS, 4, 8)
    torso(BLACK, 70)
    puff(oval((0, -72), 26, 30), lit("#ff5008"), 24, 5)
    for z in (-56, -70, -84):
        rod([(-26, z + 5), (0, z - 2), (26, z + 5)], 3.4, BRASS, 32)
    for side in SIDES:
        flat(points("28,-100 56,-50 46,-42 80,-8 26,-28", side), RED, 27, 8)
        taper(points("24,42 44,64 38,98", side), (10, 7, 1), GOLD, 20)
    _face(BRASS, "#ff2010")
    flat("0,10 5,-2 -5,-2", INK, FACE + 2, 3)
    with turned(32, (-70, -72), 0.6, 28):
        puff(blob(_SKULL), _PORCELAIN, 16, 14)
        for side in SIDES:
            puff(oval((side * 16, 18), 10, 8), INK, 29, 2)
        rods("-18,-8 0,-18 18,-8 / 2,46 -4,26 4,6", 2.6, INK, 30)


def _scythe() -> None:
    sleeve(BLACK, BRASS)
    rod("28,-44 38,124", 4, IRON, 36)
    flat(blob("44,128 4,144 -44,128 0,128 38,108"), cloth("#dfe8f5"), 38, 4)


FIGURES = ((collector_ledger, _quill), (collector_hands, _bare_arm), (collector_face, _scythe))
