"""Eight lit niches in ebony and old brass, the debt's meter, and the Collector's alcove."""

import numpy as np
from PIL import Image

from tools.art.cabinets.descent import collector
from tools.art.cabinets.descent import measurements as at
from tools.art.cabinets.descent.measurements import CASE, DEBT, DEBT_Y, X
from tools.art.kit import coarse, lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture, glowing
from tools.art.kit.space import Rect
from tools.art.scene.palette import BRASS, IRON, LAMPLIGHT, OLD_BRASS, PANEL, RED_ENAMEL, SOOT

_EBONY = Finish("#241412", 0.28, specular=0.2, stain=0.6, grain=(70, 70, 3.5))
_LINING = Finish("#40101a", 0.7, specular=0.05, stain=0.35, grain=(30, 30, 30))
_DEPTH = 0.15
_ALCOVE = Rect(X - 0.21, 1.78, X + 0.21, 2.285)


def _niche(cell: Rect, tag: Rect) -> None:
    x, floor = cell.centre[0], cell.z0 + at.SHELF_EDGE
    room = Rect(cell.x0 + 0.008, floor, cell.x1 - 0.008, cell.z1 - 0.002)
    shapes.bay(room, 0.002, 0.075, _LINING)
    arch = outlines.arch(room.grown(-0.003), 0.06, 12)
    shapes.slab(outlines.corners(cell), -0.003, 0.002, _EBONY, 0, holes=[arch])
    shapes.bead(arch, -0.003, 0.0035, BRASS)
    label = outlines.rounded(tag, 0.008, 1)
    shapes.slab(label, at.TAG_Y, 0, PANEL, bevel=0)
    shapes.bead(label, at.TAG_Y + 0.001, 0.002, OLD_BRASS, offset=0.001)
    for side in (-1, 1):
        ornaments.screw((x + side * 0.095, -0.003, tag.centre[1]), BRASS, 0.005)
    stage.point_light((x, 0.022, cell.z1 - 0.035), LAMPLIGHT, 0.5, 0.012)


def _carcass() -> None:
    shapes.block(Rect(CASE.x0, CASE.z0, CASE.x1, 1.78).grown(-0.002), 0.08, _DEPTH, _EBONY)
    for x in (CASE.x0 + 0.007, CASE.x1 - 0.007):
        shapes.block(Rect(x - 0.009, CASE.z0, x + 0.009, CASE.z1), -0.004, _DEPTH, _EBONY)
        twist = [
            (*outlines.polar((x, -0.012), 0.0035, z * 14000), z)
            for z in np.linspace(CASE.z0, CASE.z1, 170)
        ]
        if coarse.wanted():
            shapes.wire([(x, CASE.z0), (x, CASE.z1)], -0.012, 0.009, BRASS)
        else:
            shapes.tube(twist, 0.0068, BRASS)


def _flank() -> None:
    """The safe's side repeats its door."""
    plate = Rect(-0.09, 0.14, 0.09, 0.65)
    shapes.slab(outlines.rounded(plate, 0.02, 2), -0.002, 0.001, RED_ENAMEL, bevel=0)
    shapes.bead(outlines.rounded(plate.grown(-0.02), 0.02, 1), -0.002, 0.003, BRASS)


def _strongbox() -> None:
    """The stand is the safe that the debts end up in."""
    shapes.block(Rect(CASE.x0, 0.07, CASE.x1, CASE.z0 - 0.03), -0.02, 0.3, IRON, 0.015)
    for low, high, finish in ((0.73, 0.76, _EBONY), (0.718, 0.73, OLD_BRASS), (0, 0.075, _EBONY)):
        shapes.block(Rect(CASE.x0 - 0.012, low, CASE.x1 + 0.012, high), -0.04, 0.31, finish)
    door = Rect(CASE.x0 + 0.05, 0.13, CASE.x1 - 0.05, 0.66)
    shapes.slab(outlines.rounded(door, 0.03), -0.032, -0.02, RED_ENAMEL, 0.004)
    shapes.bead(outlines.rounded(door.grown(-0.02), 0.025, 1), -0.032, 0.003, BRASS)
    rivets = outlines.corners(door.grown(0.025))
    for x, z in outlines.spaced([*rivets, rivets[0]], 31)[1:]:
        shapes.ball((x, -0.02, z), 0.008, OLD_BRASS, 8)
    wheel = outlines.circle((X, 0.42), 0.09, 24)
    shapes.wire([*wheel, wheel[0]], -0.06, 0.009, BRASS)
    for angle in range(15, 375, 60):
        shapes.wire([(X, 0.42), outlines.polar((X, 0.42), 0.12, angle)], -0.06, 0.007, BRASS)
    shapes.lathe([(0.035, 0), (0.03, 0.04), (0, 0.05)], (X, -0.03, 0.42), BRASS, "-y", reeds=8)


def _counter() -> None:
    shapes.block(Rect(CASE.x0, CASE.z1, CASE.x1, 1.78), -0.026, _DEPTH, _EBONY)
    for z in (CASE.z1 + 0.006, 1.778):
        shapes.block(Rect.around(X, z, CASE.width + 0.024, 0.013), -0.04, _DEPTH, BRASS)
    glass = outlines.rounded(DEBT.grown(0.002), 0.009, 3)
    shapes.slab(glass, DEBT_Y, -0.02, PANEL, bevel=0)
    ornaments.frame(glass, DEBT_Y + 0.002, 0.011, BRASS)
    x, z = at.DEBT_CAPTION.centre
    lettering.text("DEBT", (x, -0.026, z), 0.04, glowing("#ff5a3c", 1.1), 0.004)


def _paint_glass() -> Image.Image:
    z, x = np.mgrid[0.3:-0.2:400j, -0.21:0.21:340j]
    rays = (np.sin(np.arctan2(z, x) * 20) * 8).clip(-1, 1) * 0.5 + 0.5
    light = np.exp(-((np.hypot(x, z * 0.75) / 0.21) ** 2)) * (0.68 + 0.32 * rays)
    ramp = [(24, 170, 255), (0, 14, 110), (6, 20, 40)]
    colour = np.dstack([np.interp(light, (0.1, 0.5, 1), stops) for stops in ramp])
    return Image.fromarray(colour.astype(np.uint8))


def _alcove() -> None:
    arch = outlines.arch(_ALCOVE, 0.2)
    glass = Finish("#a01014", glow=1, specular=0, picture=Picture(_paint_glass, _ALCOVE))
    shapes.slab(arch, 0.13, 0.14, glass, bevel=0)
    shapes.moulding(arch, [(0.024, _DEPTH), (0.024, 0.07), (0, 0.07), (0, 0.13)], _EBONY)
    ornaments.frame(arch, 0.07, 0.02, BRASS)
    for x, z in outlines.spaced(outlines.arch(_ALCOVE.grown(0.022), 0.222)[1:-1], 13):
        lean = np.degrees(np.arctan2(x - X, z - 2.05))
        with stage.placed((x, 0.08, z), (0, lean, 0)):
            shapes.lathe([(0.005, 0), (0.011, 0.012), (0, 0.042)], (0, 0, 0), OLD_BRASS, sides=6)
    shapes.block(Rect(CASE.x0, 1.77, CASE.x1, 1.785), -0.02, _DEPTH, SOOT, 0)


def build() -> None:
    _carcass()
    for cell, tag in zip(at.NICHES, at.TAGS, strict=True):
        _niche(cell, tag)
    _strongbox()
    for side, x in ((-1, CASE.x0), (1, CASE.x1)):
        with stage.on_side(side, x, 0.16):
            _flank()
    _counter()
    _alcove()
    collector.body()
