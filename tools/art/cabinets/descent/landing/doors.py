"""A leaf for each kind of door, in the plane y = 0, and the crest that hangs over it."""

from collections.abc import Callable
from itertools import product

from tools.art.cabinets.descent.floors import solids
from tools.art.cabinets.descent.landing.plan import (
    CREST_Z,
    DOORWAY,
    PLINTH,
    SHELF_DEPTH,
    SHELVES,
)
from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Outline, Rect

BRASS = Finish("#d09a3c", 0.35, 0.6)
IRON = Finish("#44444c", 0.5, 0.3)
DARK = Finish("#0c0a0c", 0.9, specular=0)
_STEEL = Finish("#8c9aa4", 0.4, 0.5)
_CREAM, _RED = Finish("#e0cfa4", 0.6), Finish("#b01c18", 0.6)
_PLUM, _BLUE, _TEAL = Finish("#54205c", 0.6), Finish("#284c6c", 0.6), Finish("#0e4c48", 0.6)
_OAK, _OLD_OAK = Finish("#5c4028", 0.8), Finish("#2c2018", 0.8)

_LEAF = DOORWAY.grown(0.02)
_WINDOW = Rect(-0.5, 0.82, 0.5, 2.18)
_KICK = Rect(-0.48, 0.14, 0.48, 0.68)


def _leaf(finish: Finish) -> None:
    solids.block(_LEAF, 0, 0.05, finish, 0)


def _planks(finishes: tuple[Finish, Finish], count: int) -> None:
    width = _LEAF.width / count
    for at in range(count):
        x = _LEAF.x0 + at * width
        solids.block(_LEAF._replace(x0=x, x1=x + width), 0, 0.05, finishes[at % 2], 0.008)


def _pane(outline: Outline, frame: Finish, ground: Finish = DARK) -> None:
    solids.flat(outline, -0.004, ground)
    shapes.bead(outline, -0.004, 0.026, frame)


def _shelf(z: float, half: float, finish: Finish) -> None:
    solids.block(Rect(-half, z - 0.035, half, z), -SHELF_DEPTH, 0, finish, 0.008)


def _shop_window(frame: Finish, shelf: Finish, ground: Finish) -> None:
    _pane(outlines.corners(_WINDOW), frame, ground)
    for z in SHELVES:
        _shelf(z, 0.48, shelf)


def _niche(outline: Outline, frame: Finish) -> None:
    _pane(outline, frame)
    _shelf(PLINTH, 0.36, frame)


def _knob(finish: Finish = BRASS) -> None:
    shapes.ball((0.565, -0.05, 1.05), 0.04, finish, 8)


def _rivets(xs: tuple[float, ...], zs: tuple[float, ...], size: float, finish: Finish) -> None:
    for x, z in product(xs, zs):
        solids.stud((x, -0.02, z), size, finish)


def dealer() -> None:
    _leaf(_PLUM)
    _shop_window(BRASS, _OAK, Finish("#1c0c20", 0.9))
    _pane(outlines.rounded(_KICK, 0.08, 1), BRASS, Finish("#3c1444", 0.6))
    _knob()
    for at in range(7):  # an awning
        x, finish = (at - 3) * 0.174, _CREAM if at % 2 else _PLUM
        scallop = [(x + 0.087, 2.36), *outlines.arc((x, 2.25), (0.087, 0.07), 180, 360, 5)]
        solids.prism([(x - 0.087, 2.36), *scallop[1:], scallop[0]], -0.1, 0, finish)


def workshop() -> None:
    _leaf(_BLUE)
    _shop_window(_STEEL, _STEEL, Finish("#201a14", 0.9))
    _rivets((-0.57, 0.57), (0.5, 0.85, 1.3, 1.75, 2.2), 0.028, _STEEL)
    solids.flat(outlines.corners(Rect(-0.62, 0.06, 0.62, 0.3)), -0.004, DARK)
    for at in range(5):
        x = -0.6 + 0.24 * at
        stripe = [(x, 0.06), (x + 0.12, 0.06), (x + 0.24, 0.3), (x + 0.12, 0.3)]
        solids.flat(stripe, -0.008, Finish("#d8a418", 0.6))


def event() -> None:
    _leaf(_TEAL)
    _niche(outlines.arch(Rect(-0.44, PLINTH - 0.34, 0.44, 2.2), 0.44, 12), BRASS)
    _pane(outlines.corners(_KICK), _TEAL, Finish("#08302e", 0.6))
    for x, z in product((-0.5, 0.5), (2.22,)):
        solids.prism(outlines.star((x, z), 0.08, 0.03, 4), -0.015, 0, BRASS)
    _knob()


def side_go() -> None:
    _planks((_RED, _CREAM), 7)
    _niche(outlines.rounded(Rect(-0.42, PLINTH - 0.34, 0.42, 2.14), 0.14, 3), BRASS)
    ring = outlines.rounded(Rect(-0.51, PLINTH - 0.43, 0.51, 2.23), 0.2, 3)
    for x, z in outlines.spaced([*ring, ring[0]], 21)[:-1]:
        shapes.ball((x, -0.02, z), 0.034, glowing("#ffd070", 1.5), 6)


def hard() -> None:
    _planks((Finish("#481010", 0.6), Finish("#380c0c", 0.6)), 5)
    for z in (0.16, 0.72, 2.26):
        solids.block(Rect.around(0, z, _LEAF.width, 0.12), -0.02, 0, IRON, 0.008)
        for x in (-0.5, -0.25, 0, 0.25, 0.5):
            shapes.lathe([(0.04, 0), (0, 0.12)], (x, -0.02, z), _STEEL, "-y", 5)
    _niche(outlines.rounded(Rect(-0.44, PLINTH - 0.34, 0.44, 2.12), 0.16, 1), IRON)
    for x in (-0.3, -0.1, 0.1, 0.3):  # the prize is behind bars
        solids.limb([(x, -SHELF_DEPTH - 0.02, z) for z in (PLINTH, 2.1)], 0.011, _STEEL)


def prize() -> None:
    _leaf(Finish("#b8862c", 0.4, 0.5))
    _shop_window(_CREAM, BRASS, Finish("#3c0810", 0.9))
    for side in (-1, 1):
        ornaments.fan(
            (side * 0.56, -0.01, 0.05), (0.4, 0.4), (45 + 45 * side, 135 + 45 * side), 4, BRASS
        )
    _knob(_CREAM)


def boarded() -> None:
    _planks((_OLD_OAK, Finish("#241a14", 0.8)), 6)
    for z, turn in ((0.6, 9), (1.25, -14), (1.85, 7)):
        plank = outlines.moved(outlines.corners(Rect.around(0, 0, 1.3, 0.17)), (0, z), turn)
        solids.prism(plank, -0.04, 0, Finish("#40301f", 0.8), 0.008)


def _medal(finish: Finish, rim: Finish = BRASS) -> None:
    solids.prism(outlines.circle((0, 0), 0.3, 20), -0.05, 0, finish)
    solids.ring((0, -0.05, 0), 0.3, 0.025, rim, 20)


def _clover() -> None:
    _medal(_PLUM)
    for leaf in ornaments.clover_leaves((0, 0), 0.22, 12):
        solids.prism(leaf, -0.08, -0.05, Finish("#ffd060", 0.35, 0.4), 0.008)


def _cog() -> None:
    teeth = [
        outlines.polar((0, 0), radius, 36 * tooth + turn)
        for tooth in range(10)
        for radius, turn in ((0.25, -11), (0.33, -6), (0.33, 6), (0.25, 11))
    ]
    solids.prism(teeth, -0.07, 0, _STEEL, 0.012)
    solids.disc((0, -0.072, 0), 0.13, _BLUE, 16)
    solids.ring((0, -0.07, 0), 0.13, 0.025, BRASS, 16)


def _question() -> None:
    _medal(_TEAL)
    lettering.text("?", (0, -0.05, 0), 0.38, _CREAM, 0.03, bold=0.012, stretch=1.3)


def _star() -> None:
    _medal(_RED, _CREAM)
    star = outlines.star((0, 0), 0.26, 0.11)
    shapes.pillow(star, (0, 0), -0.05, 0.08, Finish("#ffd060", 0.35, glow=0.2), steps=1)


def _skull() -> None:
    _medal(Finish("#601010", 0.6), IRON)
    head = [(-0.1, -0.2), (0.1, -0.2), *outlines.arc((0, 0.04), (0.19, 0.18), -45, 225, 12)]
    solids.prism(head, -0.09, -0.05, _CREAM, 0.015)
    for x in (-0.075, 0.075):
        solids.disc((x, -0.093, 0.015), 0.052, DARK, 10)
    solids.flat([(-0.025, -0.09), (0.025, -0.09), (0, -0.04)], -0.093, DARK)
    for x in (-0.04, 0, 0.04):
        solids.flat(outlines.corners(Rect.around(x, -0.16, 0.012, 0.06)), -0.093, DARK)


def _crown() -> None:
    half = [(0, -0.24), (0.26, -0.24), (0.34, 0.14), (0.15, -0.02), (0, 0.24)]
    solids.prism(outlines.symmetric(half), -0.07, 0, Finish("#f0b840", 0.35, 0.5), 0.015)
    for x, z in ((-0.34, 0.16), (0, 0.26), (0.34, 0.16), (-0.14, -0.15), (0.14, -0.15), (0, -0.15)):
        shapes.ball((x, -0.07, z), 0.04, _CREAM if z > 0 else _RED, 8)


def _hung(crest: Callable[[], None]) -> Callable[[], None]:
    def build() -> None:
        with stage.placed((0, 0, CREST_Z)):
            crest()

    return build


LEAVES = (dealer, workshop, event, side_go, hard, prize, boarded)
CRESTS = {
    "dealer": _hung(_clover),
    "workshop": _hung(_cog),
    "event": _hung(_question),
    "side_go": _hung(_star),
    "hard": _hung(_skull),
    "prize": _hung(_crown),
}
