"""The hall's lamps, and the light round each stand."""

from itertools import pairwise

import numpy as np

from tools.art.hall import parts, plan
from tools.art.hall.plan import CEILING, Stand
from tools.art.hall.surfaces import BLACK_IRON, BRIGHT_BRASS, GREEN_PAINT
from tools.art.kit import rooms, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Outline, Vec
from tools.art.scene.palette import LAMPLIGHT, SOOT

_BULB = [(0, -0.088), (0.018, -0.079), (0.023, -0.058), (0, -0.025)]
_COARSE_BULB = [(0, -0.097), (0.034, -0.066), (0, -0.025)]
_BULB_PITCH = 0.3
_HOOKS = 2.68


def _hanging_lamp(x: float, y: float, z: float, watts: float) -> None:
    at = (x, y, z)
    shade = [(0.21, 0), (0.165, 0.07), (0.04, 0.125)]
    parts.turned(shade[::-1], (x, y, z - 0.004), Finish("#c88448", glow=0.55), 14)
    parts.turned(shade, at, GREEN_PAINT, 14)
    parts.turned([(0.042, 0.12), (0.034, 0.18), (0, 0.21)], at, BRIGHT_BRASS, 6)
    parts.wire([(x, z + 0.2), (x, CEILING)], y, 0.006, BLACK_IRON, 3)
    bulb = [(0, -0.035), (0.038, -0.012), (0.038, 0.025), (0, 0.09)]
    parts.turned(bulb, at, glowing(LAMPLIGHT, 9), 7).visible_diffuse = False
    pool = stage.spot_light((x, y, z - 0.12), (x, y, 0), "#ffd4a0", watts, 54)
    pool.data.shadow_soft_size = 0.07
    stage.point_light((x + 0.2, y - 0.3, z + 0.3), LAMPLIGHT, 3, 0.1)


def _bulb(profile: Outline, at: Vec, sides: int) -> None:
    bulb = parts.turned(profile, at, glowing("#ff9838", 4.5), sides)
    bulb.visible_diffuse = bulb.visible_glossy = bulb.visible_shadow = False


def _festoon(start: Vec, end: Vec, drop: float, watts: float) -> None:
    count = round(float(np.linalg.norm(np.subtract(end, start))) / _BULB_PITCH)
    cord = parts.sag(start, end, drop, count)
    parts.rod(cord, 0.006, SOOT, 3)
    for at in cord[1:-1]:
        with rooms.ranked("fine"):
            _bulb(_BULB, at, 7)
        with rooms.ranked("coarse"):
            _bulb(_COARSE_BULB, at, 3)
        parts.turned([(0.013, -0.04), (0.009, 0)], at, SOOT, 4)
    for x, y, z in (cord[count // 4], cord[-1 - count // 4]):
        stage.point_light((x, y, z - 0.22), "#ffa648", watts, 0.08)


def _festoons() -> None:
    for wall in (plan.NORTH_WEST_WALL, plan.NORTH_WALL, plan.NORTH_EAST_WALL, plan.EAST_WALL):
        hooks = np.linspace(-wall.half, wall.half, round(wall.half) + 1)
        with wall.middle.building():
            for left, right in pairwise(hooks):
                _festoon((left, -0.16, _HOOKS), (right, -0.16, _HOOKS), 0.14, 0.8)
    zigzag = [
        (x, y, 3.56) for x, y in ((-4.4, -2.2), (-2.2, -5.3), (0, -2.2), (2.2, -5.3), (4.4, -2.2))
    ]
    for start, end in (zigzag[:2], zigzag[3:]):
        _festoon(start, end, 0.4, 2.5)
    _festoon(zigzag[1], zigzag[3], 0.3, 2.5)


def sconce() -> None:
    """A glass shell on the wall, about z = 0."""
    shell = [(0.025, -0.09), (0.075, -0.03), (0.11, 0.1)]
    glass = parts.turned(shell, (0, -0.05, 0), glowing("#ffa850", 1.1), 10)
    glass.visible_shadow = False
    parts.turned([(0, -0.17), (0.035, -0.1), (0.03, -0.08)], (0, -0.05, 0), BRIGHT_BRASS, 6)
    stage.point_light((0, -0.24, 0.08), "#ffb870", 8, 0.07)


def _light_stand(stand: Stand) -> None:
    """Plain boxes cast the cabinet's shadow, so that a change to it needs no new hall."""
    with stand.spot.building():
        with stage.group("stand_in"):
            for left, right in stand.plinths:
                parts.board((left, -0.04, 0.03), (right, 0.45, 2.0), Finish("#403028", 0.8))
        stage.point_light((0, -0.6, 0.5), stand.colour, 5, 0.2)
        stage.panel_light((0, -0.1, 1.5), (0, -2, 1.0), LAMPLIGHT, 4, (0.9, 1.0))
        if stand.spot.y > -2:
            stage.point_light((0, 0.72, 1.2), "#ff9a50", 4, 0.15)
    _hanging_lamp(*stand.spot.point(0, -0.85), 3.2, 620)


def build() -> None:
    for stand in plan.HALL_STANDS.values():
        _light_stand(stand)
    _hanging_lamp(plan.TABLE.x, plan.TABLE.y, 2.5, 190)
    _hanging_lamp(0.15, -3.5, 3.25, 420)
    _festoons()
    for spot in (plan.south(-1.4), plan.south(1.4), plan.west(-2.0), plan.east(-5.6)):
        with spot.building(2.05):
            sconce()
    stage.spot_light((4.0, -2.7, 3.2), (4.7, -1.7, 0.6), LAMPLIGHT, 110, 55)
    # A closed room has no sky to lift its shadows.
    for x, y in ((-2, -1.8), (2, -1.8), (-2.2, -4.6), (2.4, -4.8)):
        stage.point_light((x, y, 1.9), "#8fa0e0", 13, 0.6)
