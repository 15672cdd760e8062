"""Charms that open new lines, or pay more for them."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    COAL,
    DARK_WOOD,
    GLASS,
    IRON,
    NAVY,
    PAPER,
    PINK,
    SKY,
    TAN,
    WOOD,
    YELLOW,
)
from tools.art.icons.charms.sketch import (
    SIDES,
    ball,
    balls,
    blob,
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
from tools.art.kit import outlines


def lightning_bolt() -> None:
    with turned(-12, (0, -16), 0.92, 30):
        puff(motifs.BOLT, YELLOW, height=20)
    for at, radius in (((-62, 56), 30), ((-22, 72), 38), ((34, 72), 34), ((70, 54), 27)):
        ball(at, radius, candy("#5a64b8"), -20)


def set_square() -> None:
    with turned(6):
        flat("-84,-84 100,-84 -84,100", ORANGE, 0, 14, "-46,-46 10,-46 -46,10")
        for step, along in enumerate(range(-60, 61, 20)):
            reach = (-62, -70)[step % 2]
            rods(f"{along},-82 {along},{reach} / -82,{along} {reach},{along}", 2.6, INK)
    with turned(-40, (44, 40)):
        spin("0,-62 4,-52", INK)
        spin("4,-52 12,-32", BONE)
        spin("12,-32 12,36", BLUE, reeds=6)
        spin("12,36 12,52 0,56", PINK)


def spirit_level() -> None:
    with turned(32):
        box("-108,-32 108,32", YELLOW, 10, 30, 6)
        for side in SIDES:
            box(f"{side * 96},-35 {side * 114},35", COAL, 13, 36)
            disc((side * 72, 0), 15, INK, 11)
            ball((side * 72, 0), 10, LIME, 8)
        box("-48,-22 48,22", INK, 12, bevel=8)
        rod("-28,0 28,0", 16, LIME, 12)
        puff(oval((0, 3), 12, 8), WHITE, 28, 4)
        rods("-18,-15 -18,15 / 18,-15 18,15", 2.2, INK, 28)


def spider_web() -> None:
    spokes = range(10, 370, 45)
    for turn in spokes:
        rod([(0, 0), outlines.polar((0, 0), 100, turn)], 3.2, WHITE)
        for radius in (32, 60, 88):
            stops = ((radius, turn), (radius * 0.84, turn + 22.5), (radius, turn + 45))
            rod(curve([outlines.polar((0, 0), *stop) for stop in stops]), 2.8, WHITE)
    with turned(20, (30, -34), out=16):
        for side in SIDES:
            for leg in ("0,0 30,22 40,6", "0,0 34,2 44,-16", "0,0 28,-18 32,-38"):
                rod(points(leg, side), 4, VIOLET)
        ball((0, 6), 23, VIOLET)
        ball((0, -20), 15, VIOLET, 8)
        balls("-6,-22 6,-22", 4.5, BLAZE, 22)


def picture_frame() -> None:
    with turned(-6):
        box("-76,-62 76,62", SKY, -6)
        flat("-76,-60 -76,-30 -26,30 10,-16 34,8 76,-36 76,-60", GREEN, -2)
        disc((42, 32), 15, BLAZE, -3)
        edge = "-80,-66 80,-66 80,66 -80,66"
        flat("-94,-80 94,-80 94,80 -94,80", BRASS, 4, 14, "-66,-52 66,-52 66,52 -66,52")
        loop(edge, 8, GOLD, 6)
        balls(edge, 19, GOLD, 4)
        balls("0,72 0,-72", 13, GOLD, 8)


def kite() -> None:
    with turned(-30, (22, 26)):
        corners = points("0,76 -56,22 0,-76 56,22")
        for index, finish in enumerate((RED, YELLOW, BLUE, WHITE)):
            puff([(0, 22), corners[index - 1], corners[index]], finish, height=7)
        rods("0,78 0,-78 / -58,22 58,22", 3, DARK_WOOD, 5)
    rod(curve("-16,-40 -14,-72 -46,-80 -70,-52 -92,-66"), 3, BONE)
    for at, turn, finish in (((-24, -78), 60, PINK), ((-66, -54), 35, LIME)):
        with turned(turn, at):
            for side in SIDES:
                flat(points("-2,0 20,-12 20,12", side), finish, 6)


def telescope() -> None:
    rods("0,0 -44,-96 / 0,0 44,-96 / 0,0 0,-88", 6.5, WOOD, -20)
    ball((0, -4), 15, GOLD)
    with turned(-64, (0, 30)), seen(14):
        spin("0,-104 13,-104 13,-92 9,-92 9,-70 16,-70 16,-30", GOLD)
        spin("0,-34 23,-34 29,72", BLUE)
        spin("0,66 35,66 35,94 29,94 29,88", GOLD)
        spin("29,90 0,98", GLASS)
        hoop(-32, 23, 4, GOLD)
    motifs.sparkle((-52, 70), 24, BLAZE)


def crossed_swords() -> None:
    for side in SIDES:
        with turned(side * 42, out=side * 9):
            facets("-15,-48 15,-48 15,92 0,122 -15,92", (0, 60), SILVER, 0, 9)
            rod("0,-56 0,-96", 8, RED if side > 0 else BLUE)
            rod(curve("-34,-44 0,-54 34,-44"), 8, GOLD, 4)
            ball((0, -104), 13, GOLD)


def tape_measure() -> None:
    box("-30,-70 98,-38", YELLOW, 0, 4, 1)
    for x in range(26, 96, 14):
        rod([(x, -40), (x, -54)], 2.2, INK, 1)
    box("92,-82 102,-36", SILVER, 8, 16, 2)
    puff(blob("-96,-72 -30,-76 22,-66 28,10 -30,62 -92,16"), RED, 6, 26)
    disc((-34, -10), 34, SILVER, 32)
    write("5", (-34, -10), 46, INK, 34)


def tricycle() -> None:
    for x, z, radius, out in ((-44, -46, 26, -20), (-66, -56, 28, 20), (52, -40, 44, 0)):
        loop(oval((x, z), radius), 8, COAL, out)
        rods(
            f"{x - radius},{z} {x + radius},{z} / {x},{z - radius} {x},{z + radius}", 3, WHITE, out
        )
    rod(curve("-66,-56 -30,4 32,26"), 9, RED, 24)
    rods("52,-40 26,64 / -30,4 -36,34", 7, RED, 14)
    rod("52,76 26,64 -2,78", 6, SILVER, 14)
    puff(oval((-36, 40), 30, 11), SKY, 14, 12)


def compass() -> None:
    loop(oval((0, 86), 14), 5, GOLD)
    disc((0, -10), 80, PAPER, 0, 14)
    loop(oval((0, -10), 80), 10, BRASS, 2)
    motifs.sparkle((0, -10), 66, IRON, 2)
    with turned(-45, (0, -10)):
        facets("-15,0 15,0 0,68", (0, 8), RED, 10, 8)
        facets("15,0 -15,0 0,-68", (0, -8), NAVY, 10, 8)
    ball((0, -10), 8, GOLD, 16)


def tightrope() -> None:
    for side in SIDES:
        rod(points("88,-96 88,-26", side), 8, RED)
        ball((88 * side, -22), 12, GOLD)
    rod("-88,-36 0,-48 88,-36", 4, BONE)
    rods("-2,-44 -8,0 / 26,-22 6,2", 7, NAVY)
    puff(oval((0, 24), 19, 30), YELLOW, height=14)
    ball((2, 70), 18, TAN)
    rod("-84,34 84,10", 4, SKY, 20)


def zipper() -> None:
    for side in SIDES:
        flat(points("0,-100 38,-100 42,0 92,84 56,100 0,0", side), BLUE, 0, 8)
        for step in range(5):
            ball((side * (10 + 10 * step), 16 + 18 * step), 8, GOLD, 4)
    for z in range(-92, -10, 14):
        box(f"{-14 + z % 4 * 3},{z} {8 + z % 4 * 3},{z + 10}", GOLD, 6, 8, 2)
    puff("-16,-22 16,-22 26,16 -26,16", SILVER, 10, 10, soft=6)
    loop("-12,-6 12,-6 17,-62 -17,-62", 5, SILVER, 24)


MODELS = (
    lightning_bolt,
    set_square,
    spirit_level,
    spider_web,
    picture_frame,
    kite,
    telescope,
    crossed_swords,
    tape_measure,
    tricycle,
    compass,
    tightrope,
    zipper,
)
