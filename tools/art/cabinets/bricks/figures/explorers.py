"""The astronaut, the robot, the pirate and the cowboy."""

from tools.art.cabinets.bricks.figures import anatomy
from tools.art.cabinets.bricks.figures.anatomy import BROW, EYE_LINE, SHOULDERS, in_hand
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
from tools.art.kit.space import Rect


def astronaut(cheering: bool) -> None:
    suit, glass = toy("#ff6a08"), toy("#28b4ff")
    helmet = outlines.rounded(Rect(-7.6, NECK, 7.6, NECK + 14), 4.4, 1)
    visor = outlines.rounded(Rect(-5.4, NECK + 1.5, 5.4, NECK + 10.4), 2.2, 1)
    wedge(helmet, suit, 0.2, 5)
    wedge(outlines.rounded(Rect(-6.5, NECK + 0.6, 6.5, NECK + 11.5), 2.9, 1), WHITE, 0.5)
    wedge(visor, toy("#9a5a34"), 0.7)
    anatomy.eyes(cheering, z=EYE_LINE + 1.2)
    anatomy.mouth(cheering, 1.0, NECK + 4.4)
    pair((7.4, 8.9), (NECK + 4.5, NECK + 9.5), WHITE, -0.5, 3)
    studs((-1.6, 1.6), NECK + 14, suit)
    bar([(-8.1, NECK + 9), (-8.1, NECK + 14)], 0.3, STEEL, -1)
    dot((-8.1, NECK + 14.6), 1.0, RED, -0.4)

    anatomy.torso(suit, suit, suit, suit)
    anatomy.arms(cheering, suit, glass, WHITE)
    centred(4.4, (SHOULDERS - 1.8, SHOULDERS), WHITE, 0.7)
    brick((-3.9, 3.9), (22.5, 29.8), WHITE, 1.4, 2)
    tile((-3, 3), (26.4, 29), glass, 1.7)
    for x, lamp in ((-2.2, RED), (0, YELLOW), (2.2, toy("#14c83c"))):
        dot((x, 24.4), 0.9, lamp, 2.1)
    bar(outlines.arc((0, 22.6), (2.8, 3.4), 180, 360, 10), 0.7, STEEL, 0.8)

    anatomy.hips(suit, WHITE)
    for side in SIDES:
        stack((side * 0.6, side * 5.6), (6.5, 12), suit, suit)
        dot((side * 3.1, 10.4), 1.2, glass)
        brick((side * 0.5, side * 6.8), (4.4, 7.2), WHITE, 0.8)
        brick((side * 0.5, side * 8.2), (1.9, 4.6), WHITE, 1.6)
        brick((side * 0.4, side * 8.5), (0.8, 2.1), suit, 1.9)


def robot(cheering: bool) -> None:
    tin, dark = toy("#2cc41e"), toy("#0c6a24")
    centred(2.6, (NECK, NECK + 1.4), STEEL)
    stack((-7, 7), (NECK + 1.2, NECK + 11.4), tin, out=0.3)
    pair((7, 8.7), (NECK + 4.5, NECK + 8.5), RED, -0.6, 3)
    studs((-5.2, 5.2), NECK + 11.4, tin)
    bar([(0, 45), (0, 46.2), (-1.2, 46.8), (1.2, 47.6), (0, 48.4)], 0.36, STEEL, -2)
    dot((0, 48.9), 1.25, YELLOW, -1)
    for side, size in ((-1, 2.6), (1, 2.0)):
        dot((side * 3.1, 41.8), size, dark, 0.9)
        dot((side * 3.1, 41.8), size - 0.55, YELLOW, 1.1)
        if cheering:
            star((side * 3.1, 41.8), size - 0.5, RED, 1.4)
        else:
            dot((side * 3.1, 41.8), 0.85, INK, 1.3)
    tile((-4.6, 4.6), (35.8, 38.6), INK, 0.6)
    for x in (-3.4, -1.7, 0, 1.7, 3.4):
        sag = (abs(x) / 4 - 0.5) * cheering
        tile((x - 0.65, x + 0.65), (36.3 + sag, 38.1 + sag), WHITE, 0.9)

    anatomy.torso(dark, tin, tin)
    dot((0, 27.6), 3.9, dark, 0.5)
    dot((0, 27.6), 3.2, WHITE, 0.7)
    bar(outlines.arc((0, 27.4), (2.2, 2.2), 10, 70, 5), 0.45, RED, 0.8)
    bar([(0, 26.6), (1.9 if cheering else -1.5, 29.3)], 0.32, INK, 1.1)
    for x, lamp in ((-3, RED), (0, YELLOW), (3, toy("#28b4ff"))):
        dot((x, 19.7), 1.1, lamp)
    for side in SIDES:
        with anatomy.from_shoulder(side, cheering):
            bar([(0, 0), (side * 1.2, -4.6), (0, -9)], 0.55, STEEL, 0)
            dot((0, -0.2), 2.0, dark, 1.0)
            dot((side * 1.1, -4.6), 1.05, YELLOW, 1.0)
        with in_hand(side, cheering, follows=True):
            claw = [(-0.8, -2.4), (-1.6, -0.6), (0, 1.5), (1.6, -0.6), (0.8, -2.4)]
            bar(claw, 0.62, RED, 0)

    centred(anatomy.CHEST, (WAIST - 2.6, WAIST), tin)
    for ring in range(4):
        centred(3.2 - ring % 2, (8.4 + 1.5 * ring, 9.9 + 1.5 * ring), STEEL, -0.4, 4)
    centred(7, (6.6, 8.6), tin, 0.6)
    studs((-5.4, 5.4), 8.6, tin, 0.8)
    wedge(outlines.rounded(Rect(-8.8, 0.8, 8.8, 6.8), 2.9, 3), BLACK, 0.8, 5)
    for x in (-5.6, 0, 5.6):
        dot((x, 3.8), 2.3, tin, 1.2)
        dot((x, 3.8), 0.9, YELLOW, 1.7)


def pirate(cheering: bool) -> None:
    skin, beard = toy("#f0a070"), toy("#2a1810")
    anatomy.head(skin)
    jaw = [(0, NECK), (6.2, NECK), (6.2, 39), (5, 39), (4.2, 37.7), (0, 37.9)]
    wedge(outlines.symmetric(jaw), beard, 0.8)
    anatomy.eye(-1, cheering, frown=16)
    dot((2.7, EYE_LINE), 2.0, INK, 1.1)
    bar([(6, 38.8), (-1, 43)], 0.3, INK, 0.7)
    tile((-2.9, 2.9), (35.2 - 0.7 * cheering, 37), WHITE, 1.1)
    tile((0.5, 1.8), (35.2, 37), GOLD, 1.3)
    bar(outlines.arc((-6.9, 37.4), (1.1, 1.1), 0, 360, 12), 0.3, GOLD)
    hat = [(0, 42.8), (8, 42.8), (9, 46.4), (5.8, 46), (3.6, 49.2), (0, 49.2)]
    wedge(outlines.symmetric(hat), RED, 1.2, 5)
    for side in SIDES:
        bar(mirrored(hat[2:], side), 0.42, GOLD, 1.2)
        bar([(side * 2.4, 43.8), (-side * 2.4, 46.4)], 0.36, WHITE, 1.4)
    dot((0, 46.3), 1.6, WHITE, 1.9)
    for side in SIDES:
        dot((side * 0.65, 46.3), 0.45, INK, 2.05)

    anatomy.torso(*[WHITE, RED] * 4)
    for side in SIDES:
        stack((side * 2.5, side * 5.5), (WAIST, SHOULDERS), RED, RED, RED, out=0.6)
        for z in (20, 24, 28):
            dot((side * 3.9, z), 0.8, GOLD, 1.2)
        brick((side * 4.8, side * 9), (SHOULDERS - 1.5, SHOULDERS), GOLD, 1.5, 3)
    anatomy.arm(-1, cheering, RED, WHITE, skin)
    anatomy.arm(1, cheering, RED, WHITE, None)
    with in_hand(1, cheering, follows=True):
        centred(1.5, (0.8, 1.9), BLACK, -0.4, 3)
        bar([(0, 1), *outlines.arc((-0.2, -1.3), (1.5, 1.4), 90, 340, 10)], 0.5, STEEL, 0)
    with hinged((0, 25), -50):
        tile((-0.9, 0.9), (-7, 7), BLACK, 1.0)
        tile((-1.3, 1.3), (-1.2, 1.2), GOLD, 1.4)

    anatomy.hips(RED, BLACK)
    tile((-1.5, 1.5), (WAIST - 2.4, WAIST), GOLD, 0.7)
    for side in SIDES:
        wedge(mirrored([(5, 15), (8.4, 8), (5, 8)], side), RED, -1, 3)
        stack((side * 0.6, side * 5.4), (7.5, 12), RED, WHITE, RED)
    brick((-6, -0.2), (5.6, 7.8), BLACK, 0.7)
    brick((-5.3, -0.9), (3, 5.6), BLACK)
    brick((-8, -0.8), (0.8, 3.4), BLACK, 0.9)
    tile((-4.2, -2.2), (1.5, 3.2), GOLD, 1.2)
    wood = toy("#c07a30")
    brick((1.3, 4.7), (5.8, 7.5), wood, -0.4, 3.5)
    wedge([(2.4, 0.8), (3.6, 0.8), (4, 6), (2, 6)], wood, -1, 1.6)


def cowboy(cheering: bool) -> None:
    skin, leather, denim = toy("#d88a52"), toy("#9a5218"), toy("#2a5ab4")
    anatomy.head(skin)
    anatomy.eyes(cheering, frown=-7)
    if cheering:
        anatomy.mouth(cheering, z=NECK + 2.7)
    for side in SIDES:
        whisker = [(0, 38.2), (3.4, 38), (5, 36.6), (7.4, 38), (6, 35.3), (3.2, 35.6), (0, 36.8)]
        wedge(mirrored(whisker, side), BROWN, 1.5)
        wedge(
            mirrored([(6, BROW - 0.7), (9.2, 44.2), (9.2, 46.4), (6, 44.4)], side), leather, 1.6, 4
        )
    centred(6.6, (BROW - 0.7, 44.4), leather, 1.7, 7)
    centred(4.7, (44.4, 45.9), YELLOW, 0.3)
    wedge(
        outlines.symmetric([(0, 45.8), (4.6, 45.8), (3.8, 49.5), (1.6, 49.5), (0, 48.6)]),
        leather,
        0.1,
        4,
    )

    anatomy.torso(YELLOW, YELLOW, YELLOW, YELLOW)
    anatomy.arms(cheering, YELLOW, leather, skin)
    for side in SIDES:
        vest = [(1.4, 19.5), (3.2, 17.6), (5.5, 19), (5.5, SHOULDERS), (3, SHOULDERS), (1.4, 25)]
        wedge(mirrored(vest, side), leather, 0.5)
    wedge([(-4.4, SHOULDERS), (0, 27.4), (4.4, SHOULDERS)], RED, 1.1)
    star((3.4, 25.6), 2.3, STEEL, 1.1, 6)
    with in_hand(-1, cheering):
        for coil in (0, 0.8):
            loop = outlines.arc((1.3 + coil, 1.4 + 2 * cheering), (2.7, 3.7), 0, 370, 20)
            bar(loop, 0.42, toy("#f0d49a"), 0.3 + coil / 2)

    anatomy.hips(denim, BROWN)
    dot((0, WAIST - 1.9), 1.8, GOLD, 0.8)
    for side in SIDES:
        bowed = [(1.6, 12.4), (4, 8.6), (2.4, 4.6), (6.4, 4.6), (8.6, 8.8), (5.4, 14.8)]
        wedge(mirrored(bowed, side), leather, 0.5, 4.5)
        for x, z in ((5.2, 11.8), (6.6, 8.8), (5.4, 6.2)):
            dot((side * x, z), 0.7, YELLOW, 1.0)
        boot = [
            (2.4, 0.8),
            (4, 0.8),
            (4.3, 1.5),
            (5.5, 0.8),
            (9, 0.8),
            (8.8, 2.4),
            (6, 3),
            (6, 4.8),
            (2.4, 4.8),
        ]
        wedge(mirrored(boot, side), BROWN, 0.7, 4)
        star((side * 1.5, 2.8), 1.2, GOLD, 0.9, 6)
