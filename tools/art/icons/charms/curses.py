"""Charms with a large gain and a price."""

from tools.art.icons.charms import motifs
from tools.art.icons.charms.paints import (
    BONE,
    COAL,
    DARK_WOOD,
    IRON,
    PAPER,
    PINK,
    STONE,
    TAN,
    WINE,
    WOOD,
)
from tools.art.icons.charms.sketch import (
    SIDES,
    arc,
    ball,
    balls,
    blob,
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
    write,
)
from tools.art.icons.palette import DEEP_GREEN, GOLD, INK, LIME, RED, SILVER, VIOLET, WHITE, candy
from tools.art.kit import outlines
from tools.art.kit.materials import Finish


def voodoo_doll() -> None:
    sacking = Finish("#c8924a", 0.8, stain=0.3, grain=(30, 30, 30), grime=0.1)
    with turned(10):
        rods("-64,-2 64,-2 / -12,-40 -34,-84 / 12,-40 34,-84", 18, sacking)
        puff(oval((0, -22), 38, 44), sacking, 8, 22)
        puff(oval((0, 54), 48, 42), sacking, 12, 26)
        disc((-19, 60), 14, VIOLET, 40)
        rods("10,50 30,70 / 10,70 30,50 / -20,32 20,32", 3.4, INK, 38)
        rods("-12,26 -12,38 / 0,26 0,38 / 12,26 12,38", 2.2, INK, 38)
        motifs.heart((4, -16), 36, RED, 30)
        for start, end, finish in (((8, -14), (76, 42), LIME), ((-30, 80), (-66, 98), RED)):
            rod([start, end], 3, SILVER, 44)
            ball(end, 11, finish, 44)


def bone_flute() -> None:
    with turned(-46):
        taper("0,-92 0,0 0,92", (21, 17, 17, 21), BONE)
        balls("-17,-100 17,-100 -17,100 17,100", 22, BONE)
        for z in (-38, -10, 18, 46):
            disc((0, z), 8.5, INK, 18)
        for z in (-60, -68):
            hoop(z, 19, 4.5, RED)
    for x, z in ((-66, 40), (48, -82)):
        ball((x, z), 14, VIOLET)
        rod([(x + 11, z), (x + 11, z + 46), (x + 30, z + 34)], 4.5, VIOLET)


def blood_contract() -> None:
    with turned(-8):
        flat("-64,-78 64,-78 60,0 64,78 -64,78 -60,0", PAPER)
        for z in (80, -80):
            rod(f"-62,{z} 62,{z}", 15, TAN, 4)
            rod(f"-84,{z} 84,{z}", 7, DARK_WOOD, 4)
        rods("-42,46 42,46 / -42,28 42,28 / -42,10 16,10", 3.4, INK)
        rod(curve("-46,-38 -34,-14 -30,-42 -16,-26 -4,-38"), 3.4, RED)
        puff(outlines.star((32, -34), 32, 27, 9), RED, 8, 10, soft=4)
        motifs.star((32, -34), 17, WINE, 18)
        taper("30,-58 30,-80 30,-100", (6, 4, 9), RED, 24)


def guillotine() -> None:
    for x in (-52, 52):
        box(f"{x - 11},-90 {x + 11},92", WOOD, 12, 26)
    box("-74,80 74,102", DARK_WOOD, 16, 32)
    box("-84,-102 84,-82", DARK_WOOD, 20, 40)
    flat("-42,-82 42,-82 42,-30 -42,-30", WOOD, 4, 12, oval((0, -52), 18))
    flat("-42,-10 42,26 42,54 -42,54", SILVER, 2)
    rod("-40,-8 40,26", 4, RED, 2)
    box("-42,48 42,64", IRON, 6)
    rods("0,64 0,80", 4, BONE)
    rod(curve("66,90 80,40 74,-10 82,-40"), 4, BONE)


def handcuffs() -> None:
    for at, turn in (((-54, -40), -16), ((56, -22), 22)):
        with turned(turn, at):
            loop(oval((0, 0), 39), 9.5, SILVER)
            box("-24,28 24,60", IRON, 14, 28, 7)
            ball((0, 44), 5.5, INK, 13)
    for index, link in enumerate(points("-36,30 -26,52 -6,64 16,60 30,44")):
        loop(oval(link, 11), 4.4, GOLD, index % 2 * 6)


def monkeys_paw() -> None:
    fur, pad = Finish("#6a5a78", 0.7, stain=0.4, grime=0.14), candy("#a8c088")
    with turned(-10):
        tufts = "0,-84 28,-84 46,-62 34,-56 58,-34 44,-30 62,-4 46,-4 50,22 0,28"
        puff(both(tufts), fur, 4, 26)
        for finger in (
            "-30,10 -48,46 -48,76",
            "0,14 0,56 2,86",
            "30,10 48,44 50,72",
            "-36,-30 -68,-18 -82,6",
        ):
            taper(finger, (17, 14, 11), fur)
            x, tip = points(finger)[-1]
            ball((x, tip - 6), 9, pad, 8)
            taper([(x, tip + 4), (x, tip + 16), (x + 6, tip + 28)], (7, 1), BONE)
        puff(blob("-26,4 0,10 26,4 22,-32 0,-42 -22,-32"), pad, 26, 10)
        rods("-14,-6 14,-10 / -10,-22 10,-24", 2.2, INK, 36)
        for z, lean in ((-72, 5), (-84, -4), (-96, 4)):
            rod(f"-24,{z - lean} 24,{z + lean}", 9, PAPER, 22)


def gravestone() -> None:
    with turned(-5), seen(6, 14):
        flat([(62, -80), *arc((0, 34), 62, 0, 180), (-62, -80)], STONE, 14, 30)
        write("RIP", (0, -20), 44, INK, 15)
        rods("0,24 0,72 / -16,56 16,56", 5, COAL, 13)
        rod("58,56 40,44 46,28 34,18", 2.5, INK, 14)
    puff(blob("-96,-92 -60,-66 0,-62 60,-68 96,-92 0,-98"), DEEP_GREEN, 34)
    for x, turn in ((-70, 110), (-62, 80), (66, 70), (58, 100)):
        motifs.leaf((x, -78), turn, 44, LIME, 50)


def planchette() -> None:
    board = outlines.moved(outlines.heart(190, 72), (0, 104), 180)
    with turned(-14):
        flat(outlines.moved(board, scale=0.96), WOOD, 0, 16)
        loop(outlines.moved(board, (0, -2), scale=0.82), 2.8, GOLD)
        puff(oval((0, 14), 30), Finish("#30e0b0", 0.08, glow=0.3), height=12)
        loop(oval((0, 14), 31), 6.5, GOLD, 2)
        puff(oval((0, 14), 7, 20), INK, 12, 2)
        motifs.star((-44, -40), 19, BONE, 1)
        flat(arc((44, -40), 18, 70, 320) + arc((52, -35), 13, 290, 110), BONE, 3, 3)


def black_cat() -> None:
    taper("30,-84 78,-66 72,-10 90,24", (10, 9, 8), COAL)
    puff(blob("-54,-96 42,-96 40,-40 14,16 -26,16 -52,-40"), COAL, height=26)
    for side in SIDES:
        with turned(at=(-6, 0)):
            facets(points("10,68 44,100 48,44", side), (side * 36, 70), VIOLET, 8, 8)
            puff(oval((side * 20, 42), 13, 11), LIME, 36, 4)
            rod([(side * 20, 35), (side * 20, 49)], 3, INK, 40)
            rods(f"{side * 16},20 {side * 62},26 / {side * 16},16 {side * 58},8", 1.6, WHITE, 38)
    puff(oval((-6, 36), 50, 40), COAL, 10, 28)
    ball((-6, 24), 5, PINK, 38)


def poison() -> None:
    spin("0,-96 44,-94 72,-52 64,-6 22,28 20,60 28,62 28,70 0,70", candy("#58e020"))
    spin("16,70 20,98 0,98", WOOD)
    motifs.skull((0, -40), 34, 68)
    balls("52,56 68,84 -48,70", 9, LIME)


def bear_trap() -> None:
    box("-96,-76 96,-56", IRON, 16, 32)
    for side in SIDES:
        with turned(-14 * side, (side * 18, -60)):
            rod(points(arc((0, 66), 66, -90, 76), side), 9, IRON)
            for turn in range(-50, 80, 30):
                tooth = [
                    outlines.polar((0, 66), reach, turn + by)
                    for reach, by in ((62, -13), (62, 13), (26, 0))
                ]
                flat(points(tooth, side), SILVER, 6)
    motifs.coin((0, -34), 22, 20)


def vampire_teeth() -> None:
    puff(oval((0, 0), 88, 58), INK, -4, 4)
    taper("-94,4 -42,58 0,48 42,58 94,4", (6, 19, 15, 19, 6), RED, 8)
    taper("-94,4 0,-64 94,4", (6, 22, 6), RED, 8)
    for x in (-14, 14):
        box(f"{x - 13},6 {x + 13},40", WHITE, 14, 12, 6)
    for side in SIDES:
        facets(points("29,42 44,-46 62,34", side), (side * 45, 22), WHITE, 22, 12)
    motifs.drop((46, -84), 18, WINE, 24)


MODELS = (
    voodoo_doll,
    bone_flute,
    blood_contract,
    guillotine,
    handcuffs,
    monkeys_paw,
    gravestone,
    planchette,
    black_cat,
    poison,
    bear_trap,
    vampire_teeth,
)
