"""Floor 1: the arcade's back room, with neon, posters and retired cabinets."""

from itertools import pairwise
from random import Random

from tools.art.cabinets.descent.floors import fittings, solids, surfaces
from tools.art.cabinets.descent.floors.room import Room
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Rect

_PINK, _GREEN, _BULB = "#ff3c9c", "#30ff90", "#ffd08a"
_WALNUT = surfaces.wood("#5a3020")
_BOARD = Finish("#1c1626", 0.6)


def _retired_cabinet(paint: str, screen: str) -> None:
    body = Finish(paint, 0.35, stain=0.35)
    solids.block(Rect(-0.36, 0, 0.36, 0.78), -0.62, 0, _WALNUT, 0.03)
    solids.block(Rect(-0.4, 0.74, 0.4, 0.84), -0.7, 0, fittings.BRASS)
    solids.prism(outlines.arch(Rect(-0.34, 0.84, 0.34, 1.72), 0.24, 6), -0.52, 0, body, 0.05)
    solids.flat(outlines.arch(Rect(-0.24, 1.42, 0.24, 1.63), 0.16, 6), -0.53, glowing(screen, 1.1))
    solids.block(Rect(-0.27, 1.04, 0.27, 1.33), -0.54, -0.5, fittings.BRASS, 0.015)
    for x in (-0.165, 0.0, 0.165):
        drum = outlines.corners(Rect.around(x, 1.185, 0.14, 0.22))
        solids.flat(drum, -0.545, Finish("#ffeec2", glow=0.35))
        solids.disc((x, -0.55, 1.185), 0.045, fittings.RED_PAINT, 6)
    solids.limb(
        [(0.34, -0.3, 1.0), (0.43, -0.3, 1.05), (0.44, -0.34, 1.45)], 0.016, fittings.BRASS, 4
    )
    shapes.ball((0.44, -0.34, 1.48), 0.05, fittings.RED_PAINT, 6)


def _neon_clover(_: Random) -> None:
    z = 2.45
    solids.prism(outlines.circle((0, z), 1.02, 28), -0.12, 0, _BOARD, 0.04)
    solids.ring((0, -0.16, z), 0.94, 0.025, glowing(_PINK, 3), 36)
    for leaf in ornaments.clover_leaves((0, z), 0.72, 28):
        solids.strap([*leaf, leaf[0]], -0.2, 0.02, glowing(_GREEN, 1.8))
        solids.flat(leaf, -0.13, Finish("#064828", glow=0.3))
    for angle in range(0, 360, 20):
        x, height = outlines.polar((0, z), 1.13, angle)
        solids.stud((x, -0.03, height), 0.055, glowing(_BULB, 1.5))
    _wainscot(3.2)
    stage.point_light((0, -0.8, z - 0.3), _GREEN, 9, 0.4)
    for x in (-1.2, 1.2):
        stage.point_light((x, -0.6, z - 0.2), _PINK, 24, 0.25)


def _wainscot(width: float) -> None:
    solids.block(Rect(-width / 2, 1.0, width / 2, 1.08), -0.1, 0, _WALNUT)
    count = round(width / 0.8)
    for panel in range(count):
        x = (panel + 0.5) * width / count - width / 2
        solids.block(Rect.around(x, 0.62, width / count, 0.76), -0.06, 0, _WALNUT, 0.05)


def _pair(dice: Random) -> None:
    paints = dice.sample([("#b02828", "#ffb040"), ("#2858b0", "#50d8ff"), ("#7030a0", _PINK)], 2)
    for x, (paint, screen) in zip((-0.52, 0.52), paints, strict=True):
        with stage.placed((x, -0.08, 0)):
            _retired_cabinet(paint, screen)
    colour = dice.choice((_PINK, "#40c8ff"))
    star = outlines.star((0, 2.6), 0.52, 0.23)
    for ends in zip(star, [*star[1:], star[0]], strict=True):
        solids.strap(list(ends), -0.1, 0.025, glowing(colour, 3))
    for x, z in outlines.bezier((-1.25, 3.7), (0, 2.9), (1.25, 3.7), 6):
        shapes.lathe(
            [(0, -0.12), (0.045, -0.07), (0, 0)], (x, -0.4, z), glowing(_BULB, 1.5), sides=4
        )
    solids.strap(outlines.bezier((-1.25, 3.7), (0, 2.9), (1.25, 3.7), 6), -0.4, 0.01, _BOARD)
    stage.point_light((0, -1.3, 1.7), _BULB, 9, 0.2)
    stage.point_light((0, -0.9, 2.5), colour, 24, 0.3)


def _standard_lamp(_: Random) -> None:
    post = [
        (0.24, 0),
        (0.2, 0.07),
        (0.03, 0.16),
        (0.02, 1.0),
        (0.05, 1.06),
        (0.02, 1.12),
        (0.016, 2.1),
    ]
    shapes.lathe(post, (0, 0, 0), _WALNUT, sides=6)
    bands = [(0.33, 1.92), (0.33, 1.99), (0.29, 2.14), (0.19, 2.27), (0.04, 2.33)]
    # Leaded glass, brightest at its rim.
    for band, colour in zip(
        pairwise(bands), ("#ffb040", "#20a058", "#107040", "#084028"), strict=True
    ):
        shapes.lathe(list(band), (0, 0, 0), Finish(colour, glow=0.7), sides=12)
    for angle in range(0, 360, 30):
        lead = [(*outlines.polar((0, 0), radius, angle), z) for radius, z in bands]
        solids.limb(lead, 0.007, _BOARD, 3)
    stage.point_light((0, -0.15, 1.85), _BULB, 22, 0.08)


_ROOM = Room(
    ambient="#241828",
    lamp=_BULB,
    key="#402850",
    wall=surfaces.brick("#633d30"),
    ground=surfaces.chequers("#6c5058"),
    trim=_WALNUT,
    landmark=_neon_clover,
    bay=_pair,
    pier=lambda _: fittings.girder(surfaces.stone("#28483c")),
    standing=_standard_lamp,
)
SCENE = _ROOM.scene()
