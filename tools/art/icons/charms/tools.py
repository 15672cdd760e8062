"""The tools of the pocket. A hand tool's working end points to the lower left."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BLAZE,
    BONE,
    BRASS,
    COAL,
    COPPER,
    DARK_WOOD,
    ELECTRIC,
    EMBER,
    GLASS,
    IRON,
    NAVY,
    PAPER,
    PINK,
    SKY,
    SNOW,
    STONE,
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
    seen,
    spin,
    taper,
    turned,
)
from tools.art.icons.palette import (
    BLUE,
    GOLD,
    GREEN,
    LIME,
    ORANGE,
    RED,
    SILVER,
    VIOLET,
    WHITE,
)
from tools.art.kit import outlines
from tools.art.kit.materials import Finish
from tools.art.kit.space import Point

_SLANT = -42
_SEVEN = "-30,34 32,34 32,18 4,-36 -20,-36 8,14 -30,14"


def _wild_star(at: Point, radius: float, out: float) -> None:
    with turned(22, at):
        facets(outlines.star((0, 0), radius * 0.85, radius * 0.5, 8), (0, 0), YELLOW, out, 4)
    facets(outlines.star(at, radius, radius * 0.42, 4), at, VIOLET, out + 3, radius * 0.3)


def _handle(foot: float, finish: Finish, ferrule: Finish = BRASS) -> None:
    spin(f"0,{foot} 15,{foot} 15,{foot + 20} 0,{foot + 20}", ferrule)
    taper(f"0,{foot + 32} 0,{foot + 62} 0,{foot + 92}", (16, 22, 18), finish)


def _stamp(block: Finish, knob: Finish) -> None:
    spin(curve("30,6 17,24 14,46 20,58"), knob, out=-14)
    ball((0, 74), 30, knob, -14)
    box("-68,-82 68,10", block, 16, 60, 8)
    box("-62,-98 62,-80", COAL, 10, 48)
    box("-52,-74 52,2", WHITE, 19, 6)


def snips() -> None:
    with turned(_SLANT):
        for side in SIDES:
            out = 5 + 5 * side
            flat(points("-14,20 16,6 -2,-56 -34,-118 -34,-60 -24,-14", side), SILVER, out)
            rod(points("0,10 22,48", side), 10, RED, out)
            loop(points(oval((36, 78), 23, 32), side), 10, RED, out)
        ball((0, 0), 10, GOLD, 14)


def tracing_paper() -> None:
    with turned(10, (-24, 18), out=-16):
        box("-60,-74 60,74", PAPER, 0, 6, 2)
        with turned(0, (-8, 16)):
            flat(_SEVEN, RED, 3, 4)
    with turned(-8, (28, -20)):
        flat("-60,-74 28,-74 60,-42 60,74 -60,74", SKY, 0, 6)
        flat("28,-74 60,-42 24,-38", WHITE, 5, 4)
        with turned(0, (0, 10), 1.15):
            loop(_SEVEN, 4, NAVY, 3)


def tweezers() -> None:
    with turned(_SLANT):
        for side in SIDES:
            flat(points("0,112 16,108 36,20 38,-30 22,-92 16,-92 18,-24 14,20 0,70", side), SILVER)
            rod(points("22,40 27,-10", side), 11, TEAL, 2)
        ball((0, 96), 9, GOLD, 4)
        with turned(42, (0, -96), out=-4):
            box("-22,-22 22,22", WHITE, 0, 8)
            ball((0, 0), 14, RED, 2)


def pliers() -> None:
    with turned(_SLANT):
        for side in SIDES:
            jaw = "0,-6 30,-14 38,-52 24,-106 10,-108 12,-72 6,-52 0,-46"
            flat(points(jaw, side), IRON, 4, 20)
            taper(points("10,-6 34,44 38,84 30,116", side), (10, 14, 14, 11), YELLOW)
        disc((0, -22), 26, SILVER, 10, 12)
        ball((0, -22), 9, GOLD, 10)


def file() -> None:
    with turned(_SLANT):
        flat(both("0,-124 14,-124 25,-70 25,4 8,22 0,22"), SILVER, 4)
        for z in range(-100, 0, 20):
            flat(f"-18,{z} 18,{z + 12} 18,{z + 18} -18,{z + 6}", COAL, 6, 3)
        _handle(16, WOOD)


def splicer() -> None:
    with turned(28):
        box("-108,-32 108,32", BONE, 0, 6, 2)
        balls("-74,0 74,0", 20, RED, 0)
        box("-40,-60 40,60", BLUE, 16, 36, 10)
        flat(both("0,-26 9,-26 9,-9 26,-9 26,9 9,9 9,26 0,26"), WHITE, 20, 5)
        rod("0,58 0,78 46,96", 8, SILVER)
        ball((54, 98), 17, GOLD)


def gilding_brush() -> None:
    with turned(_SLANT):
        taper("0,-8 0,50 0,122", (15, 17, 8), NAVY)
        box("-28,-40 28,-4", COPPER, 16, 32, 6)
        puff(both(curve("0,-38 26,-40 36,-70 22,-100 0,-126")), GOLD, 2, 22)
    motifs.sparkle((-56, 16), 28, BLAZE, 20)
    motifs.sparkle((10, -74), 20, BLAZE, 20)


def soldering_iron() -> None:
    with turned(_SLANT):
        spin("0,-112 14,-76 14,-54 0,-54", COPPER)
        rod("0,-56 0,10", 8, SILVER)
        spin("0,2 30,2 30,12 19,18 22,70 15,98 0,98", BLUE)
        rod(curve("0,96 12,114 40,108 52,80 74,70"), 5, COAL)
    motifs.bolt((-60, 8), 40, ELECTRIC, 10, 8)


def seven_stamp() -> None:
    with turned(-12):
        _stamp(WOOD, RED)
        with turned(0, (0, -35), 0.95):
            flat(_SEVEN, RED, 25, 6)


def ink_roller() -> None:
    with turned(_SLANT + 14):
        rod("-72,-56 -72,-2 72,-2 72,-56", 7, SILVER)
        _handle(-2, TAN)
        with turned(90, (0, -56)):
            spin("0,-62 30,-62 35,-56 35,56 30,62 0,62", VIOLET)
    motifs.drop((36, -86), 22, VIOLET)


def clamp() -> None:
    with turned(-16):
        rod("28,76 -34,76 -60,54 -60,-26 -34,-48 28,-48", 19, ORANGE)
        rod("34,-100 34,-4", 9, SILVER, 4)
        box("14,-68 54,-28", ORANGE, 22, 44, 6)
        for z in (0, 56):
            box(f"6,{z - 6} 62,{z + 6}", IRON, 18, 36)
        box("12,6 56,50", BONE, 12, 24)
        rod("0,-98 68,-98", 6, GOLD, 4)
        balls("0,-98 68,-98", 11, GOLD, 4)


def acid_bottle() -> None:
    with turned(-14), seen(8):
        spin("0,-94 68,-94 76,-80 42,-8 0,-8", LIME)
        spin("42,-8 22,30 22,62 0,62", GLASS)
        hoop(62, 23, 7, GLASS)
        spin("0,60 17,60 22,98 0,98", WOOD)
        motifs.skull((0, -50), 30, 60)
    balls("-54,30 -66,64", 11, LIME)


def hammer() -> None:
    with turned(36):
        taper("0,-116 0,-40 0,60", (15, 13, 11), WOOD)
        rod("0,-112 0,-62", 17, RED)
        box("-34,38 30,90", IRON, 22, 44, 6)
        box("-72,32 -36,96", SILVER, 28, 56, 9)
        flat("28,90 28,38 88,52 90,60", SILVER, 16, 32)


def crucible() -> None:
    with turned(24, (14, 26)), seen(24):
        spin("0,-58 36,-58 56,-20 64,44 54,44 50,30 0,30", STONE)
        spin("0,31 53,33 0,38", BLAZE)
        hoop(0, 59, 7, COAL)
    taper("-44,40 -66,10 -70,-60", (12, 9, 7), BLAZE, 30)
    flat("-100,-98 -16,-98 -28,-62 -88,-62", GOLD, 40, 30)
    motifs.flame((44, -98), 62, 40)


def comb() -> None:
    with turned(30):
        rod("-94,30 94,30", 20, TEAL)
        for x in range(-96, 97, 24):
            flat(f"{x - 8},22 {x + 8},22 {x + 6},-48 {x},-56 {x - 6},-48", TEAL, 6, 12)
        rod("-60,32 60,32", 5, GOLD, 18)


def wild_rivet() -> None:
    with turned(_SLANT):
        spin("0,-116 22,-92 22,10 0,10", SILVER)
        for z in (-74, -50):
            hoop(z, 22, 5, IRON)
    disc((26, 30), 68, GOLD, 26, 18)
    _wild_star((26, 30), 60, 28)


def wild_stamp() -> None:
    with turned(12):
        _stamp(VIOLET, GOLD)
        _wild_star((0, -36), 46, 22)


def pantograph() -> None:
    rod("-88,-58 -8,84", 11, WOOD)
    rod("-8,84 88,-58", 11, WOOD, 6)
    rod("-52,6 -4,-58", 10, TAN, 12)
    rod("-4,-58 38,16", 10, TAN, 16)
    balls("-8,84 -52,6 38,16", 14, GOLD, 20)
    ball((-88, -62), 19, IRON, 6)
    spin("0,-98 13,-68 13,-44 0,-44", SILVER, (-4, 0), 22)
    spin("0,-102 15,-72 15,-22 0,-22", RED, (88, 0), 16)


def chalk() -> None:
    with turned(_SLANT, (20, 20)):
        spin("0,-84 16,-82 25,-58 25,92 0,92", SNOW)
        spin("27,6 27,70 25,70", VIOLET)
    rod(curve("-96,-50 -74,-88 -52,-64 -24,-92 4,-74 50,-90"), 7, SNOW)
    motifs.sparkle((-58, 30), 26, BLAZE, 10)


def magnet() -> None:
    with turned(_SLANT, (10, 10)):
        body = [(-78, -36), *arc((0, 20), 78, 180, 0), (78, -36), (32, -36)]
        flat([*body, *arc((0, 20), 32, 0, 180), (-32, -36)], RED, 14, 28)
        for side in SIDES:
            box(f"{55 * side - 24},-76 {55 * side + 24},-36", SILVER, 15, 30)
        motifs.bolt((0, -92), 32, ELECTRIC, 6, 70)


def oil_can() -> None:
    with turned(14, (20, -14)):
        loop(oval((56, -24), 30, 34), 8, COAL)
        with seen(10):
            spin("0,-80 58,-80 60,-70 54,-6 26,22 0,22", GREEN)
            spin("0,20 22,20 22,38 0,40", BRASS)
            hoop(-74, 59, 6, BRASS)
        taper("0,36 -22,78 -80,112", (12, 8, 5), COPPER)
        motifs.bolt((0, -38), 30, BLAZE, 60)
    motifs.drop((-86, 34), 26, GOLD)


def winding_key() -> None:
    with turned(_SLANT):
        spin("0,-108 19,-108 19,-66 13,-60 13,20 0,20", BRASS)
        hoop(-4, 14, 7, SILVER)
        for side in SIDES:
            flat(oval((46 * side, 52), 46), GOLD, 8, 16, oval((52 * side, 56), 20))
        ball((0, 34), 21, BRASS, 2)


def eraser() -> None:
    with turned(36, (8, 16)):
        flat("-100,-42 14,-42 14,42 -76,42", PINK, 20, 40)
        flat("14,-42 76,-42 100,42 14,42", BLUE, 20, 40)
        box("-14,-45 34,45", WHITE, 23, 46, 3)
        rod("10,-24 10,24", 6, RED, 23)
    rod("-10,-88 84,-88", 7, RED)
    balls("-92,-86 -42,-94", 8, PINK)


def salt_shaker() -> None:
    with turned(128, (16, 20)), seen(6):
        spin("0,-84 48,-84 52,-74 40,26 0,26", SNOW, reeds=9)
        spin(curve("42,24 44,44 34,66 0,78"), SILVER)
        hoop(24, 42, 6, BLUE)
        hoop(-76, 51, 6, BLUE)
    for x, z in points("-66,-52 -88,-74 -58,-88 -34,-70"):
        facets(outlines.star((x, z), 13, 9, 2), (x, z), WHITE, 0, 8)


def firecracker() -> None:
    with turned(-30, (-18, -18)), seen(10):
        spin("0,-88 36,-88 36,52 0,52", RED)
        for z in (-76, 40):
            spin(f"36,{z - 7} 39,{z - 6} 39,{z + 6} 36,{z + 7}", GOLD)
        motifs.star((0, -18), 28, YELLOW, 38)
    rod(curve("8,26 20,58 44,56 60,70"), 5, DARK_WOOD)
    motifs.sparkle((66, 72), 38, BLAZE, 12)
    with turned(45, (66, 72)):
        motifs.sparkle((0, 0), 28, EMBER, 8)


MODELS = (
    *(snips, tracing_paper, tweezers, pliers, file, splicer, gilding_brush, soldering_iron),
    *(seven_stamp, ink_roller, clamp, acid_bottle, hammer, crucible, comb, wild_rivet),
    *(wild_stamp, pantograph, chalk, magnet, oil_can, winding_key, eraser, salt_shaker),
    firecracker,
)
