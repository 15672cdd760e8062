"""Charms that help with nudges, rolls and holds."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    COAL,
    COPPER,
    EMBER,
    GLASS,
    IRON,
    NAVY,
    PINK,
    SKY,
    TAN,
    TEAL,
    WOOD,
    YELLOW,
)
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
    blob,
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
    taper,
    turned,
    write,
)
from tools.art.icons.palette import BLUE, GOLD, GREEN, INK, RED, SILVER, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect


def crowbar() -> None:
    with turned(-36):
        rod([(0, -80), *arc((-30, 66), 30, 0, 150)], 12, RED)
        puff("-67,86 -46,74 -56,44 -66,58 -78,48", SILVER, 4, 12)
        puff("-12,-74 12,-74 16,-92 36,-116 10,-124 -8,-98", SILVER, 4, 12)
        rod("0,-36 0,14", 14.5, COAL)


def battery() -> None:
    with turned(-22), seen(14):
        spin("0,-88 44,-88 48,-82 48,30", GREEN)
        spin("48,30 48,72 44,78 0,78", COPPER)
        spin("18,78 18,94 0,96", SILVER)
        motifs.bolt((0, -26), 48, BLAZE, 54)
        rods("-12,54 12,54 / 0,42 0,66", 4, INK, 48)


def white_glove() -> None:
    with turned(-82):
        taper("-22,0 -26,50 -28,94", (18, 16, 17), WHITE)
        taper("-26,-34 -56,-18 -72,8", (19, 16, 16), WHITE, 6)
        for x, z in ((6, 30), (32, 22), (54, 8)):
            rod(f"{x},{z} {x - 4},-6", 15, WHITE, 6)
        puff(blob("-42,10 10,18 60,0 52,-46 0,-64 -42,-46"), WHITE, 8, 22)
        rods("-14,-14 -12,-40 / 8,-12 6,-42 / 30,-16 24,-40", 3, INK, 30)
        rod("-30,-72 34,-72", 15, WHITE, 12)
        box("-36,-106 40,-80", NAVY, 14, bevel=6)
        ball((22, -94), 7, GOLD, 16)


def juggling_pins() -> None:
    for turn, finish, out in ((34, BLUE, -30), (-34, GREEN, -30), (0, RED, 20)):
        with turned(turn, (0, -46), out=out):
            spin(curve("6,-44 8,0 17,44 27,86 20,120 10,138"), WHITE)
            spin(curve("20,60 24.5,64 30,86 27,104 22,108"), finish)
            balls("0,-46 0,136", 12, finish)


def rolling_pin() -> None:
    with turned(-52):
        spin("0,-70 31,-70 36,-64 36,64 31,70 0,70", TAN)
        for way in SIDES:
            taper(f"0,{way * 70} 0,{way * 94} 0,{way * 116}", (8, 13, 15), RED)
            hoop(way * 54, 35, 2.5, WOOD)


def clothes_peg() -> None:
    with turned(-34):
        for side in SIDES:
            jaw = "1,104 20,104 28,70 26,0 48,-100 28,-104 3,-14 3,40 13,50 13,62 1,72"
            flat(points(jaw, side), SKY if side > 0 else candy("#28a0f0"), 12, 26)
        loop(oval((0, -8), 14), 5, SILVER, 16)
        rods("12,0 22,36 30,36 / -12,0 -22,36 -30,36", 4, SILVER, 15)


def ace() -> None:
    card = outlines.rounded(Rect(-64, -90, 64, 90), 12)
    with turned(16, (-18, 0), out=-14):
        flat(card, WHITE)
        box("-54,-80 54,80", RED, 2)
    with turned(-10, (14, 0)):
        flat(card, WHITE)
        with turned(180, (0, 8)):
            motifs.heart((0, 0), 74, COAL, 2)
        flat("-18,-52 18,-52 0,-10", COAL, 4)
        write("A", (-42, 64), 32, INK, 1)
        with turned(180):
            write("A", (-42, 64), 32, INK, 1)


def sealed_jar() -> None:
    dusk = Finish("#1a58a8", 0.08, specular=0.9, glow=0.2)
    with seen(10):
        spin("0,-94 54,-94 66,-82 68,24 60,44 46,54 46,66", dusk)
        spin("0,62 58,62 58,88 0,90", COPPER, reeds=22)
        hoop(54, 48, 5, BONE)
    rod(curve("-50,24 -54,-20 -50,-66"), 4, GLASS, 50)
    motifs.sparkle((2, -24), 54, BLAZE, 76)
    with turned(45, (2, -24)):
        motifs.sparkle((0, 0), 34, EMBER, 72)
    ball((44, 46), 15, RED, 50)


def top_hat() -> None:
    for side in SIDES:
        taper(points("14,10 24,56 34,88", side), (9, 15, 6), WHITE)
        taper(points("18,34 24,56 31,78", side), (3, 7, 3), PINK, 11)
    with seen(16):
        spin("0,-92 58,-92 52,-30 54,4 88,8 88,16 50,16 48,0 0,0", COAL)
        spin("55,-26 56,2", RED)
    motifs.sparkle((70, 62), 24, YELLOW)


def dynamo() -> None:
    box("-84,-92 60,-72", IRON, 30, 60)
    rod(arc((-12, 18), 50, 0, 180), 19, RED)
    for x in (-62, 38):
        box(f"{x - 19},-72 {x + 19},20", RED, 19, 38)
    for z in range(-58, 6, 15):
        rod([(-36, z), (12, z)], 8, COPPER, 14)
    rod("56,-30 84,-30 84,10 100,10", 6, SILVER)
    motifs.bolt((-12, 36), 44, out=30, lean=-10)


def roller_skate() -> None:
    puff("-70,-40 84,-40 90,-8 50,14 6,26 0,88 -68,88", PINK, height=26, soft=14)
    box("-74,-54 88,-38", WHITE, 26, 52)
    rods("-14,66 4,70 / -12,44 8,50 / 4,14 20,28 / 28,6 40,20", 4, WHITE, 22)
    for x in (-44, 54):
        disc((x, -74), 24, SKY, 32, 20)
        ball((x, -74), 8, SILVER, 30)
    motifs.star((-38, 10), 20, YELLOW, 26)


def vice() -> None:
    box("-60,-92 50,-70", NAVY, 30, 60)
    box("-66,-72 40,-6", BLUE, 24, 48, 10)
    for left in (-72, 8):
        box(f"{left},-10 {left + 36},66", BLUE, 24, 48, 8)
    box("-36,26 8,84", GOLD, 14, 28)
    rod("36,-32 84,-32", 10, SILVER)
    rod("84,-76 84,30", 6, SILVER, 8)
    balls("84,-78 84,32", 11, RED, 8)


def puppet() -> None:
    rods("-66,92 66,76 / -10,100 10,70", 6, WOOD)
    rods("-60,90 -58,6 / 60,76 62,26 / 0,84 0,50", 1.8, WHITE)
    ball((0, 30), 23, TAN)
    balls("-8,35 8,35", 3.6, INK, 21)
    ball((0, 26), 6, RED, 22)
    puff("-22,-44 22,-44 18,8 -18,8", RED, height=14, soft=8)
    rods("-18,0 -42,-16 -58,4 / 18,0 48,-2 62,24", 7, YELLOW)
    rods("-12,-44 -34,-62 -24,-94 / 12,-44 20,-72 44,-88", 8, TEAL)


MODELS = (
    crowbar,
    battery,
    white_glove,
    juggling_pins,
    rolling_pin,
    clothes_peg,
    ace,
    sealed_jar,
    top_hat,
    dynamo,
    roller_skate,
    vice,
    puppet,
)
