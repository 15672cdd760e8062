"""Charms for those who save."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    COAL,
    DARK_WOOD,
    GLASS,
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
    SIDES,
    arc,
    ball,
    balls,
    both,
    box,
    curve,
    disc,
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
from tools.art.icons.palette import DEEP_GREEN, GOLD, GREEN, INK, LIME, RED, SILVER, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.space import Point


def piggy_bank() -> None:
    rods("-40,-40 -42,-72 / 38,-40 40,-72", 16, PINK, 14)
    puff(oval((0, -8), 82, 62), PINK, 6, 46)
    box("-104,-30 -70,10", candy("#f05488"), 34, 30, 12)
    balls("-94,-10 -82,-10", 4, INK, 34)
    puff("-62,30 -60,70 -26,44", candy("#f05488"), 36, 10, soft=8)
    motifs.eye((-46, 12), 10, 50)
    rod(curve("78,4 96,8 100,24 88,26 92,12 108,10"), 4.5, PINK)
    rod("-6,42 34,40", 4.5, INK, 40)
    motifs.coin((14, 70), 27, 30)


def _ingot(at: Point, out: float) -> None:
    end = outlines.softened(both("52,-28 36,28"), 6)
    flat(outlines.moved(end, at), candy("#ffc21e", 0.35), out, 130)


def gold_bar() -> None:
    with seen(22, 30):
        for at in ((-54, -30), (54, -30), (0, 27)):
            _ingot(at, 65)
            write("999", at, 24, WOOD, 66)
    motifs.sparkle((70, 66), 28, out=140)


def strongbox() -> None:
    with seen(12, 16):
        box("-80,-78 80,84", candy("#2c6a78", 0.3), 50, 100, 12)
        box("-64,-62 64,68", candy("#4a98a4", 0.3), 56, 10, 5)
        for x in (-56, 56):
            box(f"{x - 15},-94 {x + 15},-76", COAL, 44, 88)
        rods("-64,48 -64,26 / -64,-20 -64,-42", 7, GOLD, 58)
        loop(oval((6, 2), 34), 6, GOLD, 66)
        for turn in (0, 60, 120):
            with turned(turn, (6, 2)):
                rod("-46,0 46,0", 5, GOLD, 66)
        ball((6, 2), 14, RED, 68)


def alarm_clock() -> None:
    for side in SIDES:
        with turned(-side * 34, (0, -10)):
            spin(curve("32,76 27,96 0,108"), GOLD)
            rod("0,-60 0,-96", 8, GOLD)
            ball((0, 110), 6, GOLD)
    rod("0,60 0,84", 5, SILVER)
    disc((0, -10), 66, WHITE, 10)
    loop(oval((0, -10), 66), 12, RED, 10)
    balls(oval((0, -10), 45)[::5], 4, INK, 10)
    rod("-22,6 0,-10 24,22", 5, INK, 14)


def coupon() -> None:
    with turned(20):
        half = [(0, -56), (100, -56), *arc((100, 0), 17, 270, 90), (100, 56), (0, 56)]
        flat(both(half), RED, depth=8)
        loop("-72,-42 72,-42 72,42 -72,42", 2.8, YELLOW)
        write("%", (16, 0), 62, WHITE, 2)
        for z in range(-32, 33, 16):
            rod(f"-40,{z - 3} -40,{z + 3}", 2.8, YELLOW)


def golden_egg() -> None:
    spin(curve("0,-68 44,-52 60,-4 48,54 24,88 0,96"), GOLD)
    for index, z in enumerate((-46, -58, -70, -80, -52, -66)):
        half, lean = 92 - 2 * abs(z + 52), (-1) ** index * 9
        twig = curve(f"{-half},{z + 14 + lean} 0,{z - 8} {half},{z + 14 - lean}")
        rod(twig, 7, (WOOD, DARK_WOOD, TAN)[index % 3], 56 + 3 * index)
    motifs.sparkle((54, 66), 26)


def ledger() -> None:
    with turned(8), seen(-10, 20):
        box("-62,-82 62,82", PAPER, 14, 28, 1)
        for out in (22, -14):
            box("-70,-90 70,90", DEEP_GREEN, out, 8)
        rod("-66,-78 -66,78", 17, WINE, 6)
        box("-34,22 50,64", PAPER, 24, bevel=2)
        rods("-22,50 38,50 / -22,36 22,36", 2.8, INK, 24)
        motifs.coin((8, -32), 31, 26)
        for way in SIDES:
            flat(f"72,{way * 92} 44,{way * 92} 72,{way * 64}", GOLD, 24)
        flat("20,-84 40,-84 40,-116 30,-106 20,-116", RED, 4, 3)


def begging_bowl() -> None:
    with seen(26):
        outside = curve("36,-66 74,-42 94,4")
        spin([(0, -74), (40, -74), *outside, (84, 6)], WOOD)
        spin(curve("84,6 64,-34 0,-54"), DARK_WOOD)
        hoop(4, 89, 6, TAN)
    rod("30,-34 22,-48 34,-58 28,-72", 3, INK, 95)
    motifs.coin((0, 56), 34, 60)
    rods("-46,70 -46,94 / 46,70 46,94", 3, WHITE)


def brown_envelope() -> None:
    with turned(10):
        for turn, x in ((14, -26), (-10, 24)):
            with turned(turn, (x, 40)):
                box("-34,-40 34,50", GREEN, 0, 3, 1)
                disc((0, 22), 16, LIME, 2, 2)
        box("-88,-72 88,36", TAN, 12, 10)
        rod("-84,32 0,-26 84,32", 3.5, WOOD, 12)
        disc((0, -26), 18, WINE, 20)


def season_ticket() -> None:
    with turned(22):
        half = points("0,-50 96,-50 96,-14 82,0 96,14 96,50 0,50")
        flat(both(half), TEAL)
        loop("-68,-36 68,-36 68,36 -68,36", 3, WHITE, 1)
        box("-54,-24 -18,24", BONE, 3, 3, 1)
        ball((-36, 12), 6, INK)
        write("8", (26, 0), 56, YELLOW, 3)


def tip_jar() -> None:
    spin("0,-96 54,-96 62,-80 62,20 44,42 44,56", GLASS)
    hoop(56, 46, 7, SILVER)
    for at in points("-26,-66 22,-68 -2,-34"):
        motifs.coin(at, 24, 64 + at[1] / 20)
    motifs.coin((10, 76), 26)
    motifs.heart((0, 8), 34, RED, 62)


def cash_register() -> None:
    box("-92,-92 92,-52", WOOD, 36, 70)
    ball((0, -72), 8, GOLD, 38)
    flat("-80,-52 80,-52 62,40 -62,40", BRASS, 22, 50)
    for z, colour in ((-32, WHITE), (-6, RED), (20, WHITE)):
        balls([(x, z) for x in (-42, -14, 14, 42)], 10, colour, 22)
    box("-44,40 44,90", COAL, 14, 28)
    write("777", (0, 65), 32, BLAZE, 16)
    rod("72,-4 96,14 96,40", 5, SILVER)


def scales() -> None:
    spin("0,-98 44,-98 38,-84 8,-74 6,76 0,92", BRASS)
    rod("-66,76 66,54", 6, GOLD, 8)
    for x, top, load in ((-66, 76, SKY), (66, 54, RED)):
        rod([(x - 30, top - 84), (x, top), (x + 30, top - 84)], 2.4, SILVER)
        spin(f"0,{top - 104} 22,{top - 100} 34,{top - 84} 0,{top - 86}", GOLD, (x, 0))
        ball((x, top - 72), 15, load)


MODELS = (
    piggy_bank,
    gold_bar,
    strongbox,
    alarm_clock,
    coupon,
    golden_egg,
    ledger,
    begging_bowl,
    brown_envelope,
    season_ticket,
    tip_jar,
    cash_register,
    scales,
)
