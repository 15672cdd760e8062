"""The knight, the ninja, the wizard and the karate master."""

from tools.art.cabinets.bricks.figures import anatomy
from tools.art.cabinets.bricks.figures.anatomy import BROW, CHEEK, EYE_LINE, SHOULDERS, in_hand
from tools.art.cabinets.bricks.figures.blocks import (
    BLACK,
    BROWN,
    GOLD,
    INK,
    NECK,
    RED,
    SIDES,
    STEEL,
    WAIST,
    WHITE,
    YELLOW,
    bar,
    brick,
    centred,
    dot,
    hinged,
    mirrored,
    pair,
    stack,
    star,
    studs,
    tile,
    toy,
    wedge,
)
from tools.art.kit import outlines
from tools.art.kit.space import Outline


def knight(cheering: bool) -> None:
    blue = toy("#0c50e6")
    helm: list[tuple[float, float]] = [(0, NECK), (6.8, NECK), (6.4, 43), (3.4, 46), (0, 46)]
    wedge(outlines.symmetric(helm), blue, 0.3, 5)
    tile((-5.3, 5.3), (38.2, 42.6), toy("#f4b890"), 0.6)
    anatomy.eyes(cheering, z=EYE_LINE + 0.6)
    wedge(outlines.symmetric([(0, NECK), (6.9, 35.4), (6.9, 39.2), (0, 38.2)]), STEEL, 1.6, 2)
    for x in (-3.9, -1.3, 1.3, 3.9):
        tile((x - 0.4, x + 0.4), (35.6, 37.7), INK, 1.75)
    centred(6.7, (42.3, 43.5), STEEL, 1.5, 2)
    tile((-0.6, 0.6), (38.2, 46), STEEL, 1.7)
    for across, up in (((-1.4, 1.4), (46, 48)), ((-1.4, 5), (47.6, 49.4)), ((4, 7), (45.8, 48.4))):
        brick(across, up, YELLOW, -1, 2.4)
    brick((6.4, 8.6), (43, 46.6), YELLOW, -1.4, 2.4)

    anatomy.torso(blue, blue, blue, blue)
    anatomy.arms(cheering, STEEL, blue, STEEL)
    for side in SIDES:
        pauldron = [(4, 29), (9.1, 28), (9.1, 31), (7.4, SHOULDERS), (4, SHOULDERS)]
        wedge(mirrored(pauldron, side), blue, 1.5, 3)
        dot((side * 6.6, 30.6), 0.9, GOLD, 2.1)
    with in_hand(-1, cheering):
        wedge(outlines.symmetric([(0, 2), (1.05, 2), (1.05, 10.4), (0, 12.4)]), WHITE, 1.0)
        tile((-2.2, 2.6), (1.5, 2.7), GOLD, 1.3)
    shield = outlines.symmetric([(0, -6.2), (4.6, -2), (4.6, 5), (0, 5)])
    with hinged((2.6, 24), 0):
        wedge(shield, STEEL, 2.4)
        wedge(outlines.moved(shield, scale=0.82), blue, 2.7)
        wedge(
            outlines.symmetric([(0, -1.4), (2.4, -1.4), (3, 2.9), (1.2, 1), (0, 3.2)]), YELLOW, 3.1
        )

    anatomy.hips(blue, GOLD)
    for side in SIDES:
        stack((side * 1.0, side * 5.0), (3, 12), STEEL, STEEL, STEEL)
        dot((side * 3, 6.8), 1.7, blue, 0.9)
        wedge(mirrored([(0.2, 9.4), (7.6, 10), (5.4, 15), (0.2, 15)], side), blue, 0.8, 4)
        wedge(mirrored([(0.8, 0.8), (9, 0.8), (5.2, 3.8), (0.8, 3.8)], side), blue, 0.6, 4)
        for x in (2, 4.8):
            dot((side * x, 11.6), 0.8, STEEL, 1.4)


def ninja(cheering: bool) -> None:
    sash, skin = toy("#ff2a8a"), toy("#f0b484")
    anatomy.head(BLACK)
    wedge(outlines.symmetric([(0, BROW), (CHEEK, BROW), (3.6, 46.6), (0, 46.6)]), BLACK, 0.4, 5.6)
    studs((-1.7, 1.7), 46.6, BLACK)
    tile((-5.2, 5.2), (37.6, 42), skin, 0.6)
    anatomy.eyes(cheering, frown=22)
    centred(CHEEK + 0.2, (42, 44), sash, 1.0)
    for tail in ([(-6, 43), (-9.2, 47.6), (-7.2, 48.2)], [(-6, 43.4), (-9.2, 41.6), (-8.2, 39.6)]):
        wedge(tail, sash, -0.5)
    bar([(4.6, NECK + 1), (8, 46.6)], 0.75, STEEL, -6)
    bar([(5.6, 43), (8.8, 42)], 0.5, GOLD, -5)

    anatomy.torso(BLACK, BLACK, BLACK, BLACK)
    for side in SIDES:
        if cheering:
            anatomy.arm(side, cheering, BLACK, sash, skin)
        else:
            anatomy.folded_arm(side, -12, BLACK, sash, skin)
    for side in SIDES:
        with hinged((0, 25.4), side * 32):
            tile((-0.8, 0.8), (-8, 8), toy("#565c70"), 0.4 + side / 10)
    star((0, 28.6), 3.9, STEEL, 1.3, 4)
    dot((0, 28.6), 0.9, INK, 1.5)

    anatomy.hips(BLACK, sash)
    wedge([(-5, 16), (-9, 11), (-6.6, 10)], sash, 0.6)
    wedge([(-5.2, 12.4), (-3.6, 5), (-0.6, 5), (0, 12.4)], BLACK, 0, 4.5)
    stack((-3.7, -0.5), (2.6, 5.6), sash, BLACK, out=0.2)
    brick((-6, -0.5), (0.8, 2.7), BLACK, 0.4)
    # One knee is drawn up, like a crane's.
    wedge(
        [(1, 12.2), (4.6, 10.6), (1.4, 8), (3, 5.6), (9, 10), (8.4, 12.6), (5, 15)], BLACK, 0.6, 4
    )
    with hinged((2.6, 7), -52):
        centred(1.6, (-1, 0.6), sash, 1.0, 3)
        brick((-1.5, 2.8), (-2.8, -1), BLACK, 1.0, 3)


def wizard(cheering: bool) -> None:
    robe, skin = toy("#8022e0"), toy("#f8b8a0")
    anatomy.head(skin)
    anatomy.eyes(cheering, z=EYE_LINE - 0.2)
    beard = [(0, NECK), (5, NECK), (6.8, 36), (6.8, 42), (5.2, 42), (4.8, 37.8), (0, 37.4)]
    wedge(outlines.symmetric(beard), WHITE, 0.9, 2)
    dot((0, 37.9), 1.15, toy("#f07868"), 1.9)
    anatomy.mouth(cheering, 1.2, NECK + 2.5)
    centred(8.7, (41.7, 43), robe, 1.8, 6)
    for course, (left, right) in enumerate(((-5.4, 5.4), (-3.6, 4.2), (-1.4, 3.4))):
        z = 43.0 + 2 * course
        slope: Outline = [(left, z), (right, z), (right - 1.1, z + 2), (left + 1.7, z + 2)]
        wedge(slope, robe, 0.4, 4)
    wedge([(0.3, 49), (2.4, 48.2), (6.2, 47.8), (3.2, 50)], robe, 0.2, 2)
    star((0.2, 45.4), 2.1, YELLOW, 0.9)

    anatomy.torso(robe, robe, robe, robe)
    anatomy.arms(cheering, robe, YELLOW, skin)
    for side in SIDES:
        with in_hand(side, cheering, follows=True):
            wedge(mirrored([(-4, 1.6), (2.3, 1.6), (1.4, 10), (-1.6, 10)], side), robe, 0, 2)
            tile((-side * 4, side * 2.3), (1.2, 2.6), YELLOW, 0.3)
    # The beard's end belongs to the body, so it shows under any head.
    for course, half in enumerate((4.6, 3.3, 2.0, 0.8)):
        centred(half, (NECK - 2.4 * (course + 1), NECK - 2.4 * course), WHITE, 1.1, 1.4)
    for at in ((-2.8, 21), (3, 23.4), (1.6, 19.2)):
        star(at, 1.6, YELLOW)
    with in_hand(-1, cheering):
        bar([(0, -3), (0, 8)], 0.55, BROWN, 0.8)
        dot((0, 9.2), 2.0, toy("#28f0ff"), 1.2)
        dot((-0.5, 9.9), 0.6, WHITE, 1.4)

    centred(anatomy.CHEST, (WAIST - 1.8, WAIST), YELLOW, 0.2)
    for course in range(4):
        top, half = WAIST - 1.8 - 2.7 * course, anatomy.CHEST + 0.75 * course
        wedge(outlines.symmetric([(half + 0.75, top - 2.7), (half, top)]), robe, 0, 5)
    centred(8.6, (3, 4.4), YELLOW, 0.3)
    for at, size in (((-3.6, 8), 2.4), ((3, 11.4), 2.0), ((4.4, 6.6), 1.5)):
        star(at, size, YELLOW)
    for side in SIDES:
        slipper = [(1, 0.8), (6, 0.8), (8, 3.2), (5.6, 2.4), (4.4, 3.1), (1, 3.1)]
        wedge(mirrored(slipper, side), RED, 1.0, 3)


def karate(cheering: bool) -> None:
    skin, hair = toy("#e8a468"), toy("#c8400c")
    anatomy.head(skin)
    anatomy.eyes(cheering, frown=14, z=EYE_LINE - 0.3)
    if cheering:
        anatomy.mouth(cheering)
    else:
        bar([(-1.8, 36), (0.8, 35.9), (2.3, 36.8)], 0.36, INK, 0.7)
    spikes = [(-7.6, 48), (-3.8, 46.6), (-3, 49.8), (0, 47), (2.4, 49.8), (3.6, 46.6), (7.4, 48.4)]
    wedge([(6.2, BROW), (-6.2, BROW), *spikes], hair, 0.5, 4)
    pair((5.4, 6.7), (37, BROW), hair, 0.6)
    centred(CHEEK + 0.8, (41.9, 44.5), WHITE, 1.2)
    dot((0, 43.2), 1.1, RED, 1.6)
    for side in SIDES:
        wedge(mirrored([(6.4, 44.4), (9.2, 42.4), (9, 37.4), (7.2, 38.4)], side), WHITE, 0.2)

    anatomy.torso(WHITE, WHITE, WHITE, WHITE)
    for side, guard in ((-1, 62), (1, -18)):
        if cheering:
            anatomy.arm(side, cheering, WHITE, skin, RED)
        else:
            anatomy.folded_arm(side, guard, WHITE, skin, RED)
    wedge([(-3, SHOULDERS), (0, 27.4), (3, SHOULDERS)], skin, 0.3)
    bar([(-3.4, 32.8), (0, 26.8)], 0.45, BLACK, 0.5)
    bar([(3.4, 32.8), (-3.4, 20.4), (-3.4, WAIST)], 0.45, BLACK, 0.6)

    anatomy.hips(WHITE, BLACK)
    tile((-1.2, 1.2), (WAIST - 2.5, WAIST), BLACK, 1.3)
    for side in SIDES:
        with hinged((0, WAIST - 1.5), side * 28):
            tile((-0.7, 0.7), (-6, 0), BLACK, 1.0)
        thigh = [(0, 12.2), (0, 10.4), (4.4, 8), (4.4, 3.6), (8.4, 3.6), (8.6, 10.6), (5.4, 14.6)]
        wedge(mirrored(thigh, side), WHITE, 0.3, 4.5)
        brick((side * 4.6, side * 8.9), (0.8, 3.6), skin, 0.4, 4)
        for toe in (5.4, 6.8, 8.2):
            dot((side * toe, 1.5), 0.66, skin, 1.2)
