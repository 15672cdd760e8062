"""Charms that are won on the other three cabinets."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import DARK_WOOD, NAVY, PINK, SKY, SNOW, STONE, TAN, WOOD, YELLOW
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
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
from tools.art.icons.palette import BLUE, GOLD, INK, LIME, RED, SILVER, VIOLET, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.materials import Finish


def picnic_basket() -> None:
    rod(outlines.arc((0, 0), (66, 92), 0, 180), 7, WOOD)
    ball((-24, 18), 28, RED, 10)
    taper("20,-6 40,26 62,52", (18, 19, 14), TAN, 14)
    rods("34,32 48,22 / 46,46 58,37", 3, WOOD, 31)
    for row in range(4):
        z, half = -6 - 23 * row, 84 - 6 * row
        rod([(-half * 0.86 - 9, z), (half * 0.86 + 9, z)], 13, (TAN, WOOD)[row % 2], 40)
    box("-66,-82 66,0", DARK_WOOD, 38)
    with turned(45, (-26, 0)):
        for across, up in ((0, 0), (-1, 0), (0, -1), (-1, -1), (1, -1), (-1, 1)):
            x, z = 20 * across - 8, 20 * up - 8
            box(
                f"{x - 10},{z - 10} {x + 10},{z + 10}", (RED, WHITE)[(across + up) % 2], 60, bevel=2
            )


def candy_floss() -> None:
    sugar = Finish("#ff78c0", 0.8, glow=0.15, grime=0.2)
    with turned(-20):
        spin("3,-112 22,-10", WHITE)
        for z, radius in ((-88, 7), (-64, 12), (-40, 16)):
            hoop(z, radius, 4, SKY)
        ball((0, 40), 52, sugar)
        balls("-30,0 4,-8 34,4 -44,36 46,40 -32,72 30,74 0,88", 25, sugar, 6)
        for z in (14, 46):
            rod(curve(f"-40,{z} 0,{z - 4} 40,{z + 18}"), 3.5, WHITE, 54)


def stopwatch() -> None:
    with turned(-12):
        box("-16,56 16,80", SILVER, 8)
        box("-30,78 30,98", RED, 16, 32)
        for x in (-15, 15):
            spin("9,98 9,107 0,108", RED, (x, 0))
        with turned(-44, (0, -12)):
            box("-12,74 12,98", YELLOW, 8)
        disc((0, -12), 70, WHITE)
        flat([(0, -12), *arc((0, -12), 58, -20, 90)], LIME, 2, 2)
        loop(oval((0, -12), 70), 12, BLUE)
        balls(oval((0, -12), 50)[::5], 3.6, INK, 2)
        rod("-12,-8 48,-29", 4.5, RED, 6)
        ball((0, -12), 9, INK, 6)


def toy_knight() -> None:
    with seen(10, 14):
        for side in SIDES:
            box(f"{side * 3},-100 {side * 36},-62", SILVER, 18, 36)
            box(f"{side * 38},-50 {side * 58},-4", SILVER, 14, 28)
        box("-36,-62 36,-2", BLUE, 18, 36)
        box("-44,0 44,72", BLUE, 26, 52, 7)
        box("-36,32 36,56", TAN, 28)
        box("-46,2 46,32", SILVER, 32)
        rods("-22,10 -22,23 / 0,10 0,23 / 22,10 22,23", 3, INK, 32)
        balls("-17,44 17,44", 7, INK, 28)
        for x in (-22, 22):
            spin("13,72 13,86 0,87", YELLOW, (x, 0))
        facets("-76,-30 -58,-30 -58,50 -67,68 -76,50", (-67, 40), WHITE, 30, 6)
        rod("-84,-32 -48,-32", 6, GOLD, 32)
        puff("40,-88 72,-60 72,-14 8,-14 8,-60", RED, 36, 10, soft=4)
        motifs.star((40, -44), 20, GOLD, 46)


def geode() -> None:
    with turned(-16):
        crust = [outlines.polar((0, 0), (96, 88, 93)[step % 3], step * 24) for step in range(15)]
        flat(crust, STONE, 0, 30)
        flat(outlines.moved(crust, scale=0.8), SNOW, 3, 3)
        disc((0, 0), 64, NAVY, 5)
        for reach, count, out, finish in ((66, 12, 6, VIOLET), (46, 7, 16, candy("#e070ff"))):
            for step in range(count):
                with turned(step * 360 / count):
                    point = both(f"0,{reach - 42} 15,{reach - 18} 12,{reach}")
                    facets(point, (0, reach - 18), finish, out, 16)
    motifs.sparkle((44, 46), 26)


def tiara() -> None:
    for side in SIDES:
        rod(curve(points("0,-56 50,-50 96,-24", side)), 8, SILVER)
        rod(curve(points("6,-48 32,-4 24,34 0,62", side)), 5, SILVER)
        rod(curve(points("30,-48 52,14 72,-38", side)), 5, SILVER)
        rod(curve(points("70,-40 86,2 96,-24", side)), 4, SILVER)
        balls(points("52,26 87,12", side), 10, WHITE)
        facets(points("52,-42 63,-22 52,-2 41,-22", side), (side * 52, -22), PINK, 6, 10)
    facets("0,-42 24,-6 17,22 0,42 -17,22 -24,-6", (0, 0), candy("#10d8f0"), 6, 22)
    ball((0, 72), 12, WHITE)
    motifs.sparkle((52, 66), 18)


MODELS = (picnic_basket, candy_floss, stopwatch, toy_knight, geode, tiara)
