"""Charms that reward many kinds of symbol."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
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
    write,
)
from tools.art.icons.palette import BLUE, GOLD, GREEN, INK, LIME, ORANGE, RED, SILVER, VIOLET, WHITE
from tools.art.kit import outlines


def paint_palette() -> None:
    board = blob("-96,0 -60,62 20,78 88,42 90,-8 48,-20 40,-58 -14,-74 -72,-54")
    flat(board, TAN, hole=oval((6, -38), 15))
    daubs = points("-52,-32 -62,12 -30,46 16,50 58,28")
    for at, paint in zip(daubs, (RED, YELLOW, GREEN, BLUE, VIOLET), strict=True):
        puff(oval(at, 20, 18), paint, height=12)
    taper("96,-88 66,-54 24,-8", (5, 9, 7), RED, 20)
    rod("26,-10 14,3", 8, SILVER, 22)
    taper("12,5 2,16 -14,26", (9, 12, 1), DARK_WOOD, 22)


def prism() -> None:
    for band, finish in enumerate((RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET)):
        top = 48 - 18 * band
        flat(f"0,{22 - 4 * band} 104,{top} 104,{top - 19} 0,{17 - 4 * band}", finish, -6, 4)
    rod("-106,-10 -40,16", 6, WHITE, -6)
    corners = "-88,-66 56,-66 -16,78"
    facets(corners, (-16, -16), GLASS, 4, 44)
    loop(corners, 3.5, WHITE, 4)
    motifs.sparkle((-16, 74))


def cocktail() -> None:
    spin("0,-98 42,-98 40,-92 7,-84 6,-24", GLASS)
    spin("5,-28 66,42", PINK)
    spin("66,42 78,56 0,56", GLASS)
    rod("-8,40 -34,96 -64,100", 5.5, SKY, -10)
    disc((64, 58), 33, GREEN, 80)
    disc((64, 58), 26, LIME, 83)
    for turn in (0, 60, 120):
        with turned(turn, (64, 58)):
            rod("-24,0 24,0", 2, WHITE, 84)
    ball((-6, 14), 14, RED, 48)


def stool() -> None:
    with seen(20):
        for turn in (60, 180, 300):
            with seen(0, turn + 90):
                taper("34,50 52,-20 68,-84", (12, 13, 9), WOOD)
        hoop(-30, 52, 6, DARK_WOOD)
        spin("0,40 72,40 76,46 76,56 0,56", WOOD)
        spin(curve("72,56 70,70 44,80 0,80"), RED)


def abacus() -> None:
    with turned(6):
        flat("-96,-82 96,-82 96,82 -96,82", WOOD, 10, 24, "-78,-64 78,-64 78,64 -78,64")
        rows = ((42, RED, "-60 -30 0 60"), (0, YELLOW, "-60 0 30 60"), (-42, SKY, "-60 -30 30 60"))
        for z, finish, places in rows:
            rod(f"-80,{z} 80,{z}", 3.5, SILVER)
            balls([(float(x), z) for x in places.split()], 17, finish, 4)
        balls("-87,73 87,73 -87,-73 87,-73", 5, GOLD, 10)


def quilt() -> None:
    patches = (RED, BONE, TEAL, YELLOW, VIOLET, ORANGE, SKY, PINK, LIME)
    with turned(10):
        box("-90,-90 90,90", NAVY, bevel=9)
        for index, finish in enumerate(patches):
            with turned(0, (54 * (index % 3 - 1), 54 * (index // 3 - 1))):
                puff("-27,-27 27,-27 27,27 -27,27", finish, height=14, soft=5)
        for seam in (-27, 27):
            for along in range(-68, 69, 27):
                rod([(seam - 6, along), (seam + 6, along)], 2, WHITE, 9)
                rod([(along, seam - 6), (along, seam + 6)], 2, WHITE, 9)
        motifs.heart((0, 0), 30, WHITE, 14)


def toolbox() -> None:
    with turned(18, (-44, 30), out=-20):
        rod("0,-30 0,50", 8, TAN)
        box("-30,40 26,66", IRON, 12)
    with turned(-18, (48, 30), out=-20):
        rod("0,-30 0,30", 9, SILVER)
        rod(arc((0, 48), 18, 130, 410), 9, SILVER)
    with seen(12, 10):
        box("-90,-78 90,-4", RED, 26, 52, 7)
        box("-94,-10 94,18", RED, 30, 60, 8)
        rod("-28,18 -24,44 24,44 28,18", 7, COAL, 14)
        for x in (-52, 52):
            box(f"{x - 11},-30 {x + 11},2", SILVER, 35)


def postage_stamp() -> None:
    with turned(-10):
        edge = outlines.spaced(points("-72,-90 72,-90 72,90 -72,90 -72,-90"), 37)[:-1]
        box("-70,-88 70,88", WHITE, bevel=1)
        for at in edge:
            disc(at, 7.5, WHITE, -0.2)
        box("-56,-74 56,74", VIOLET, 3, bevel=1)
        for turn in (45, 135, 225, 315):
            with turned(turn, (0, 14)):
                motifs.heart((0, 22), 42, LIME, 4)
        write("5", (-34, -50), 32, WHITE, 5)
        for z in (-40, -58):
            rod(curve(f"-4,{z} 20,{z + 7} 46,{z - 4} 72,{z + 5} 96,{z - 2}"), 3.5, INK, 6)


def kaleidoscope() -> None:
    with turned(-50):
        spin("16,-104 18,-84 28,-80 34,30 0,30", VIOLET)
        for z in (-76, -30, 16):
            hoop(z, 32 + z / 25, 5, GOLD)
    disc((36, 30), 54, GOLD, 40, 12)
    for step, colour in enumerate((RED, YELLOW, LIME, SKY, PINK, ORANGE)):
        with turned(60 * step, (36, 30)):
            facets("0,0 20,34 0,47 -20,34", (0, 28), colour, 42, 8)


def spice_rack() -> None:
    box("-96,-76 96,-58", WOOD, 30, 50)
    for x, spice in ((-60, RED), (0, YELLOW), (60, GREEN)):
        spin("0,-58 25,-58 26,26 18,38", spice, (x, 0))
        spin("21,38 21,62 0,64", SILVER, (x, 0), reeds=12)
        box(f"{x - 15},-14 {x + 15},12", PAPER, 28, 4, 1)
    rods("-92,-36 92,-36 / -92,-60 -92,-30 / 92,-60 92,-30", 6, DARK_WOOD, 32)


def bookends() -> None:
    for left, top, cover in ((-56, 62, RED), (-20, 80, TEAL), (16, 50, YELLOW)):
        box(f"{left},-62 {left + 34},{top}", cover, 20, 44)
        rods(
            f"{left + 4},{top - 18} {left + 30},{top - 18} / {left + 4},-40 {left + 30},-40",
            3,
            GOLD,
            20,
        )
    for side in SIDES:
        flat(points("58,-62 100,-62 92,-30 74,-8 58,40", side), BRASS, 24, 48)
    box("-100,-80 100,-62", DARK_WOOD, 28, 56)


def tool_belt() -> None:
    box("-100,14 100,44", DARK_WOOD, 0, 12)
    loop("-86,8 -54,8 -54,50 -86,50", 5, GOLD, 4)
    rod("-12,-10 -22,76", 7, WOOD, 12)
    box("-48,66 4,92", IRON, 22, 22)
    rod("40,-10 54,56", 4, SILVER, 12)
    rod("52,48 60,84", 10, RED, 12)
    puff("-40,-84 72,-84 80,20 -48,20", TAN, 16, 16, soft=16)
    balls("-32,6 64,6 -24,-68 56,-68", 5, BRASS, 28)


def pinwheel() -> None:
    rod("0,20 -14,-102", 5, WOOD, -8)
    for step, colour in enumerate((RED, YELLOW, SKY, LIME)):
        with turned(90 * step + 15, (0, 22)):
            facets("0,0 40,40 0,80 -14,36", (14, 38), colour, 0, 18)
    ball((0, 22), 10, GOLD, 14)


MODELS = (
    paint_palette,
    prism,
    cocktail,
    stool,
    abacus,
    quilt,
    toolbox,
    postage_stamp,
    kaleidoscope,
    spice_rack,
    bookends,
    tool_belt,
    pinwheel,
)
