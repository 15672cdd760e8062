"""The basement itself: floor, walls, ceiling, pipes and the windows at the pavement."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from mathutils import Vector

from tools.art.hall import bills, lift, parts, plan, surfaces
from tools.art.hall.plan import CEILING, DADO, EAST, NORTH, SOUTH, WEST, Wall
from tools.art.hall.surfaces import BLACK_IRON, BRICK, OAK, PANELLING, PIPE_COPPER, STONE
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.rooms import tiles
from tools.art.kit.space import Rect, Vec

_JOISTS = CEILING - 0.18  # The height of their undersides.
_THICKNESS = 0.3
_WINDOW = Rect(-0.6, 2.95, 0.6, 3.55)
_RUG_AT, _RUG_RADIUS = (0.15, -3.3), 1.25
_SKIRTING = [(-0.05, 0), (-0.05, 0.15), (-0.03, 0.18)]
_DADO_RAIL = [(-0.03, -0.06), (-0.07, -0.015), (-0.07, 0.02), (0, 0.03)]


def _floor_and_ceiling() -> None:
    across = (WEST - 0.05, EAST + 0.05)
    floor = [[(x, y, 0) for x in across] for y in (SOUTH, NORTH + 0.05)]
    shapes.skin(floor, surfaces.CARPET, closed=False)
    with stage.placed((*_RUG_AT, 0), (-90, 0, 0)):
        rug = tiles.as_painted(bills.clover_rug, Rect(0, 0, 0, 0).grown(_RUG_RADIUS))
        parts.disc(0, 0, _RUG_RADIUS, -0.004, replace(rug, specular=0), 48)
    # Built a quarter turn round, so that the grain runs along the joists and the boards across.
    with stage.placed(turn=(0, 0, 90)):
        ends = (SOUTH - 0.05, NORTH + 0.05)
        ceiling = [[(y, x, CEILING) for y in ends] for x in across[::-1]]
        shapes.skin(ceiling, replace(surfaces.BOARDING, colour="#584638"), closed=False)
        for x in np.linspace(-4.8, 4.8, 13):
            joist = replace(OAK, colour="#5c4838")
            parts.board((SOUTH, x - 0.05, _JOISTS), (NORTH, x + 0.05, CEILING + 0.01), joist)


def _girder(y: float) -> None:
    paint, foot = Finish("#3a4a44", 0.6, specular=0.15, stain=0.5), _JOISTS - 0.26
    parts.board((WEST, y - 0.015, foot), (EAST, y + 0.015, _JOISTS), paint)
    for z in (foot, _JOISTS - 0.025):
        parts.board((WEST, y - 0.09, z), (EAST, y + 0.09, z + 0.025), paint)
    for x in np.linspace(-4.4, 4.4, 5):
        parts.board(
            (x - 0.012, y - 0.08, foot + 0.02), (x + 0.012, y + 0.08, _JOISTS - 0.02), paint
        )
    for spot in (plan.west(y), plan.east(y)):
        with spot.building(foot):
            for step, reach in enumerate((0.26, 0.17, 0.08)):
                parts.board((-0.16, -reach, -0.1 * step - 0.1), (0.16, 0, -0.1 * step), STONE)


def _wainscot(x0: float, x1: float) -> None:
    parts.sheet(Rect(x0, 0, x1, DADO), -0.03, PANELLING)
    parts.rail(x0, x1, _SKIRTING, replace(OAK, colour="#4c2e1c"))
    parts.rail(x0, x1, [(y, DADO + z) for y, z in _DADO_RAIL], OAK)


def _wall(wall: Wall) -> None:
    end = wall.half + 0.03
    face = outlines.corners(Rect(-end, DADO, end, CEILING + 0.02))
    spans, holes = [(-end, end)], []
    if wall is plan.SOUTH_WALL:
        gap = lift.OPENING.grown(0.02)
        face[1:1] = [(gap.x0, DADO), (gap.x0, gap.z1), (gap.x1, gap.z1), (gap.x1, DADO)]
        spans = [(-end, gap.x0), (gap.x1, end)]
        holes = [
            outlines.moved(outlines.corners(_WINDOW), (-at.x, 0)) for at in plan.PAVEMENT_WINDOWS
        ]
    with wall.middle.building():
        shapes.slab(face, 0, _THICKNESS, BRICK, 0, holes)
        for span in spans:
            _wainscot(*span)


def _pavement_window() -> None:
    x0, z0, x1, z1 = _WINDOW
    view = parts.painted(bills.night_street, _WINDOW.grown(0.02), _THICKNESS - 0.06, glow=0.9)
    view.visible_shadow = False
    parts.board((x0 - 0.1, -0.06, z0 - 0.08), (x1 + 0.1, 0.2, z0 + 0.005), STONE)
    parts.board((x0 - 0.14, -0.02, z1 - 0.005), (x1 + 0.14, 0.2, z1 + 0.16), STONE)
    for x in np.linspace(x0, x1, 8)[1:-1]:
        parts.wire([(x, z0), (x, z1)], 0.06, 0.018, BLACK_IRON)
    parts.board((x0, 0.04, z0 + 0.28), (x1, 0.08, z0 + 0.31), BLACK_IRON)
    stage.spot_light(
        (0.3, 1.7, 4.85), (0, 0, 3.25), "#6f9dff", 5200, 40
    ).data.shadow_soft_size = 0.01
    stage.point_light((0, -0.3, 3.2), "#6f9dff", 10, 0.2)


def pipe(path: list[Vec], radius: float, finish: Finish) -> None:
    """Straight runs, with a collar at each bend and every so often between."""
    collar = [(0, -1.5), (1.4, -1.2), (1.4, 1.2), (0, 1.5)]
    for start, end in pairwise(map(Vector, path)):
        parts.rod([start, end], radius, finish, 8 if radius > 0.04 else 6)
        for share in np.linspace(0, 1, int((end - start).length / 1.7) + 2):
            joint = parts.turned(outlines.moved(collar, scale=radius), (0, 0, 0), finish, 6)
            joint.location = start.lerp(end, share)
            joint.rotation_euler = (end - start).to_track_quat("Z", "Y").to_euler()


def valve(z: float, y: float) -> None:
    wheel = outlines.circle((0, z), 0.08, 12)
    parts.wire(parts.closed(wheel), y - 0.09, 0.012, surfaces.RED_PAINT)
    for spoke in (0, 2, 4):
        parts.wire([wheel[spoke], wheel[spoke + 6]], y - 0.09, 0.007, surfaces.RED_PAINT, 3)
    parts.rod([(0, y, z), (0, y - 0.1, z)], 0.016, surfaces.BRIGHT_BRASS)


def _pipes() -> None:
    """From the boiler, round the bay."""
    run = [(5.05, -6.6), (5.05, -1.5), (2.66, 1.15), (-2.66, 1.15), (-5.05, -1.5), (-5.05, -2.0)]
    pipe([(x, y, 3.68) for x, y in run], 0.055, BLACK_IRON)
    for x in (3.3, 3.5):
        pipe([(x, SOUTH, 3.45), (x, -2.6, 3.45), (x, -2.6, CEILING)], 0.03, PIPE_COPPER)
    for spot in (plan.north(-2.62), plan.north(2.62), plan.east(-1.7)):
        with spot.building():
            pipe([(0, -0.14, 0), (0, -0.14, 3.66)], 0.028, PIPE_COPPER)
            valve(1.6, -0.14)


def build() -> None:
    _floor_and_ceiling()
    for wall in plan.WALLS:
        _wall(wall)
    for y in (-2.2, -5.3):
        _girder(y)
    for spot in plan.PAVEMENT_WINDOWS:
        with spot.building():
            _pavement_window()
    _pipes()
