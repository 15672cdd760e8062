"""Charms that pay for columns."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    COAL,
    ELECTRIC,
    NAVY,
    PINK,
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
    box,
    disc,
    facets,
    flat,
    hoop,
    points,
    rod,
    rods,
    seen,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import GOLD, GREEN, INK, LIME, RED, SILVER, WHITE
from tools.art.kit import outlines
from tools.art.kit.materials import Finish


def plumb_bob() -> None:
    rod("0,30 0,86", 4, BONE)
    rod("-46,90 46,90", 9, WOOD)
    for x in (-14, -5, 4, 13):
        rod(f"{x},80 {x + 3},100", 4.5, BONE, 8)
    with seen(10):
        spin("0,-104 14,-78", SILVER)
        spin("14,-78 52,-8 52,8 36,22 14,26 14,40 19,42 19,52 0,54", BRASS)
        hoop(-6, 51, 4, RED)


def pillar() -> None:
    spin("40,-70 35,60", BONE, reeds=14)
    box("-64,-100 64,-82", BONE, 50, 100)
    hoop(-74, 42, 10, BONE)
    box("-52,54 52,80", BONE, 42, 80)
    box("-68,82 68,98", BONE, 50, 100)
    for side in SIDES:
        disc((side * 54, 58), 25, BONE, 46, 30)
        coil = [outlines.polar((54, 58), 1 + step / 2, 200 - step * 17) for step in range(38)]
        rod(points(coil, side), 3.4, GOLD, 47)


def organ_pipes() -> None:
    for x, top in ((-72, 26), (-36, 62), (0, 98), (36, 62), (72, 26)):
        spin(f"5,-72 17,-40 17,{top} 13,{top} 13,{top - 9}", GOLD, (x, 0))
        flat([(x - 10, -30), (x + 10, -30), *arc((x, -18), 10, 0, 180)], INK, 18, 2)
    box("-96,-96 96,-64", WINE, 26, 50)
    for x in range(-78, 79, 26):
        box(f"{x - 11},-92 {x + 11},-72", WHITE, 30, bevel=2)


def totem() -> None:
    for side in SIDES:
        for z, reach, finish in ((66, 96, RED), (48, 82, BONE), (30, 66, TEAL)):
            taper(points(f"30,{z - 8} 50,{z - 4} {reach},{z + 6}", side), (11, 11, 6), finish, -10)
    for z, finish in ((-98, WOOD), (-34, TEAL), (30, RED)):
        box(f"-38,{z} 38,{z + 64}", finish, 20, 40, 12)
        for side in SIDES:
            motifs.eye((side * 17, z + 43), 12, 23)
    facets("0,22 14,58 -14,58", (0, 50), YELLOW, 22)
    for z in (-88, -24):
        box(f"-26,{z} 26,{z + 20}", INK, 22)
        for x in (-16, 0, 16):
            box(f"{x - 7},{z + 8} {x + 7},{z + 19}", WHITE, 24, bevel=1)


def portcullis() -> None:
    flat([(66, -56), *arc((0, 14), 66, 0, 180), (-66, -56)], NAVY, -16)
    for x in (-45, -15, 15, 45):
        box(f"{x - 5},-66 {x + 5},66", SILVER, 0, 8, 2)
        facets(f"{x},-98 {x + 11},-64 {x - 11},-64", (x, -70), SILVER, 0, 8)
    for z in (-42, -6, 30):
        box(f"-66,{z - 5} 66,{z + 5}", SILVER, 3, 8, 2)
    for step in range(7):
        start, end = step * 180 / 7, (step + 1) * 180 / 7
        flat(arc((0, 14), 92, start, end) + arc((0, 14), 60, end, start), STONE, 14, 30)
    for side in SIDES:
        for z in (-94, -58, -22):
            box(f"{side * 60},{z} {side * 92},{z + 36}", STONE, 14, 30)


def tuning_fork() -> None:
    with turned(-28):
        rod([(-23, 96), *arc((0, 4), 23, 180, 360), (23, 96)], 10.5, SILVER)
        rod("0,-22 0,-84", 9, SILVER)
        ball((0, -92), 16, GOLD)
        for middle in (0, 180):
            for radius, spread in ((54, 28), (78, 30)):
                rod(arc((0, 58), radius, middle - spread, middle + spread), 5, ELECTRIC)


def brick() -> None:
    clay = Finish("#c8401a", 0.7, stain=0.45, grain=(9, 9, 9), grime=0.1)
    with turned(-6), seen(30, 28):
        box("-92,-34 92,34", clay, 46, 92, 7)
        for x in (-54, 0, 54):
            spin("18,34.5 0,34.5", INK, (x, 0))
        rod("30,34 22,12 36,-2 28,-20", 2.4, INK, 46)
        balls("-60,-10 -30,12 -44,-20 62,8", 3.5, WINE, 45)


def tap() -> None:
    rod([(-84, 16), *arc((26, -16), 32, 90, 0), (58, -26)], 19, BRASS)
    spin("0,-46 23,-46 23,-32 0,-32", GOLD, (58, 0))
    box("-102,-22 -84,54", GOLD, 30, 60, 8)
    ball((-20, 16), 31, BRASS)
    spin("20,36 20,54 8,58 8,80", GOLD, (-20, 0))
    rod("-54,82 14,82", 9, RED)
    balls("-56,82 16,82 -20,84", 14, RED)
    motifs.drop((58, -84), 27)


def sandwich() -> None:
    for z, half, tall, filling in (
        (-76, 80, 16, TAN),
        (-48, 88, 10, PINK),
        (-30, 94, 8, LIME),
        (-10, 80, 13, TAN),
        (12, 84, 9, RED),
        (28, 90, 6, YELLOW),
        (50, 80, 17, TAN),
    ):
        box(f"{-half},{z - tall} {half},{z + tall}", filling, half / 2, half, 0.9 * tall)
    rod("6,60 12,104", 3, BONE, 20)
    ball((10, 86), 13, GREEN, 20)


def ladder() -> None:
    with turned(-14):
        for side in SIDES:
            rod(points("46,-96 34,96", side), 9, RED)
        for z in range(-68, 80, 34):
            rod([(-40 + z / 16, z), (40 - z / 16, z)], 7, TAN)


def pancakes() -> None:
    with seen(18):
        spin("0,-70 70,-70 100,-56 0,-60", WHITE)
        for step in range(5):
            z, shift = -56 + 21 * step, 4 * (-1) ** step
            spin(
                f"0,{z} 66,{z} 76,{z + 10} 66,{z + 20} 0,{z + 20}",
                (TAN, WOOD)[step % 2],
                (shift, 0),
            )
        spin("60,47 50,54 0,55", WINE)
        box("-18,54 18,72", YELLOW, 16, 32)
        rods("-34,46 -36,6 / 14,46 14,-14", 6, WINE, 68)


def lighthouse() -> None:
    for side in SIDES:
        flat(points("10,56 100,84 100,30", side), BLAZE, -10, 4)
    for step in range(4):
        z, radius = -96 + 32 * step, 42 - 5 * step
        spin(f"{radius},{z} {radius - 5},{z + 32}", (RED, WHITE)[step % 2])
    spin("0,30 34,32 34,40 0,40", COAL)
    spin("18,40 18,70", BLAZE)
    spin("0,70 28,70 0,102", RED)
    box("-9,-96 9,-70", INK, 42, 8)


def accordion() -> None:
    for step in range(-3, 4):
        with turned(-5 * step, (15 * step, -step * step)):
            box("-8,-54 8,54", (WHITE, COAL)[step % 2], 20 + 6 * (step % 2), 40)
    for side in SIDES:
        with turned(-20 * side, (72 * side, -18)):
            box("-20,-60 20,60", RED, 30, 52, 8)
            balls("0,-36 0,-12 0,12 0,36", 7, GOLD, 30)


MODELS = (
    plumb_bob,
    pillar,
    organ_pipes,
    totem,
    portcullis,
    tuning_fork,
    brick,
    tap,
    sandwich,
    ladder,
    pancakes,
    lighthouse,
    accordion,
)
