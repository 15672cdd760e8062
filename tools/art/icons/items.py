"""One icon for each store item, and the application's own."""

from collections.abc import Callable
from functools import partial

from tools.art.icons import symbols
from tools.art.icons.palette import (
    BLUE,
    CLAY,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    VIOLET,
    WHITE,
    candy,
)
from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.inflate import cushion
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Rect, Vec


def _inked(outline: Outline, y: float, finish: Finish) -> None:
    """A shape with its own dark line, so that it reads in front of another."""
    cushion(outline, y, 0.12, finish)
    shapes.wire([*outline, *outline[:2]], y + 0.06, 0.05, INK, 2)


def _caption(words: str, at: Vec, height: float) -> None:
    x, y, z = at
    lettering.text(words, (x, y - 0.08, z), height, WHITE, 0.03, 0.02, stretch=1.3)
    lettering.text(words, (x, y, z - 0.015), height, INK, 0.05, bold=0.06, stretch=1.3)


def _sparkle(x: float, z: float, radius: float) -> None:
    shapes.pillow(outlines.star((x, z), radius, radius * 0.3, 4), (x, z), -0.5, 0.05, WHITE, 1)


def booster(symbol: Callable[[], None]) -> None:
    with stage.placed((-0.18, 0, 0.1), scale=0.88):
        symbol()
    arrow = outlines.symmetric([(0.19, -0.5), (0.19, 0), (0.44, 0), (0, 0.56)])
    _inked(outlines.softened(outlines.moved(arrow, (0.62, -0.42)), 0.05), -0.9, candy("#ffd21f"))


def free_spin_token() -> None:
    with stage.placed(turn=(0, 0, 16)):
        shapes.lathe([(1, -0.2), (1, 0.06), (0.93, 0.1), (0, 0.1)], (0, 0, 0), GOLD, "-y", reeds=16)
        shapes.bead(outlines.circle((0, 0), 0.76, 64), -0.1, 0.06, GOLD)
        shapes.pillow(outlines.circle((0, 0), 0.73, 64), (0, 0), -0.1, 0.05, candy("#0c8fa8"))
        for turn in (20, 200):
            arrow = outlines.arc((0, 0), (0.53, 0.53), 0, 105, 12)
            arrow += [outlines.polar((0, 0), *at) for at in ((0.68, 105), (0.46, 158), (0.17, 105))]
            arrow += outlines.arc((0, 0), (0.32, 0.32), 105, 0, 12)
            shapes.slab(outlines.moved(arrow, turn=turn), -0.24, -0.1, WHITE, 0.025)


def golden_horseshoe() -> None:
    for side in (-1, 1):
        for feather, reach in enumerate((0.74, 0.6, 0.46)):
            blade = outlines.arc((reach / 2, 0), (reach / 2, 0.125), 0, 360, 24)[:-1]
            root = (side * 0.55, 0.1 - feather * 0.2)
            wing = outlines.moved(blade, root, 90 - side * (30 + feather * 22))
            _inked(wing, 0.1 + 0.09 * feather, WHITE)
    with stage.placed(scale=0.8):
        symbols.horseshoe(GOLD, RED)
    _sparkle(0, 0.12, 0.24)


def lucky_clover() -> None:
    with stage.placed((0, 0, 0.42), (0, -12, 0)):
        symbols.clover_head(0.66)
    shapes.wire(outlines.bezier((0, 0.4), (0.1, 0), (0, -0.45)), 0.1, 0.06, GREEN, 3)
    with stage.placed((0, 0.1, -0.98), (12, 0, 0)):
        pot = [
            (0, 0),
            (0.33, 0),
            (0.36, 0.03),
            (0.46, 0.42),
            (0.53, 0.43),
            (0.55, 0.58),
            (0.52, 0.62),
        ]
        shapes.lathe([*pot, (0.45, 0.62), (0.44, 0.55)], (0, 0, 0), CLAY, sides=40)
        shapes.lathe([(0.45, 0.56), (0, 0.6)], (0, 0, 0), INK)
    _sparkle(0.78, -0.2, 0.2)
    _sparkle(-0.78, -0.3, 0.16)


def rainbow_multiplier() -> None:
    for band, finish in enumerate((RED, ORANGE, candy("#ffe01f"), GREEN, BLUE)):
        radius = 0.9 - band * 0.135
        shapes.wire(outlines.arc((0, -0.2), (radius, radius * 1.1), 0, 180, 32), 0, 0.08, finish, 3)
    for side in (-1, 1):
        for x, z, radius in ((0.88, -0.3, 0.18), (0.66, -0.22, 0.23), (0.44, -0.32, 0.17)):
            shapes.ball((side * x, -0.15, z), radius, candy("#f4f4ff"), 24)
    shapes.slab(
        outlines.rounded(Rect.around(0, -0.45, 1.0, 0.8), 0.24, 6), -0.6, -0.4, VIOLET, 0.07
    )
    _caption("×2", (0, -0.66, -0.45), 0.54)


def win_charm() -> None:
    with stage.placed(turn=(0, 10, 0)):
        points = outlines.star((0, -0.14), 0.96, 0.47)
        shapes.pillow(points, (0, -0.14), 0, 0.36, GOLD, steps=1)
        shapes.wire([*points, *points[:2]], 0, 0.045, GOLD, 2)
        ring = outlines.circle((0, 0.92), 0.17)
        shapes.wire([*ring, *ring[:2]], 0.05, 0.05, GOLD, 2)
        gem = outlines.circle((0, -0.14), 0.29, 10)
        shapes.bead(gem, -0.26, 0.05, INK)
        shapes.pillow(gem, (0, -0.14), -0.3, 0.2, candy("#ff1f6a"), steps=1)
    _sparkle(0.72, 0.66, 0.22)


def upgrade(run: int, finish: Finish) -> None:
    """A badge with as many corners as the run has symbols."""
    corners = outlines.circle((0, 0), 1.25 if run == 3 else 1.1, run)
    badge = outlines.softened(corners, 0.07)
    shapes.moulding(badge, outlines.arc((0, -0.08), (0.09, -0.1), 0, 180, 8), GOLD)
    shapes.pillow(corners, (0, 0), -0.02, 0.2, finish, steps=1)
    _caption(str(run), (0, -0.26, 0.08 if run == 3 else 0), 0.8 if run == 3 else 0.95)
    for index in range(run):
        x = (index - (run - 1) / 2) * 0.36
        z = {3: -0.66, 4: -0.78, 5: -0.86}[run]
        shapes.ball((x, -0.3, z), 0.2, INK, 20)
        shapes.ball((x, -0.5, z), 0.15, LIME, 20)


def mystery() -> None:
    with stage.placed(turn=(12, 0, -14)):
        shapes.box((-0.68, -0.5, -0.9), (0.68, 0.5, 0.25), VIOLET, 0.07)
        shapes.box((-0.77, -0.58, 0.2), (0.77, 0.58, 0.5), VIOLET, 0.07)
        shapes.box((-0.14, -0.6, 0.19), (0.14, 0.6, 0.52), GOLD, 0.03)
        loop = outlines.arc((0.3, 0), (0.28, 0.14), 0, 375, 25)
        for turn in (32, 148):
            shapes.wire(outlines.moved(loop, (0, 0.54), turn), 0, 0.075, GOLD, 3)
        _caption("?", (0, -0.53, -0.35), 0.74)


def application() -> None:
    """A clover on a brass sunburst."""
    ornaments.fan((0, 0.25, 0), (1.1, 1.1), (0, 360), 20, GOLD)
    disc = outlines.circle((0, 0), 0.84, 64)
    shapes.slab(disc, 0.03, 0.1, Finish("#032616", specular=0.05))
    shapes.bead(disc, 0.05, 0.06, GOLD)
    symbols.clover_head(0.72)


ITEMS: dict[str, Callable[[], None]] = {
    **{f"{name}_booster": partial(booster, symbol) for name, symbol in symbols.SYMBOLS.items()},
    "free_spin_token": free_spin_token,
    "golden_horseshoe": golden_horseshoe,
    "lucky_clover": lucky_clover,
    "rainbow_multiplier": rainbow_multiplier,
    "win_charm": win_charm,
    "upgrade_3": partial(upgrade, 3, BLUE),
    "upgrade_4": partial(upgrade, 4, VIOLET),
    "upgrade_5": partial(upgrade, 5, RED),
    "mystery": mystery,
}
