"""The stairs up to the street door, and the door for the staff."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from tools.art.hall import bills, parts, plan, surfaces
from tools.art.hall.plan import STAIR_WIDTH
from tools.art.hall.surfaces import BLACK_IRON, BRIGHT_BRASS, GREEN_PAINT, OAK, TURNED_OAK
from tools.art.kit import outlines, shapes, stage
from tools.art.kit.space import Rect
from tools.art.scene.palette import LAMPLIGHT

_STEPS, _RISE, _GOING, _LANDING = 10, 0.175, 0.27, 1.2
_TOP = _STEPS * _RISE
_FOOT = _LANDING + (_STEPS - 1) * _GOING
_HANDRAIL = 0.9
_COLD = "#6f9dff"
NEWEL = plan.STAIRS.point(_FOOT + 0.03, 0.05 - STAIR_WIDTH)


def _door(pane: Callable[[], Image.Image], glass: Rect, glow: float) -> None:
    leaf, y = Rect(-0.42, 0, 0.42, 1.98), -0.08
    shapes.block(leaf, y, 0, GREEN_PAINT, 0)
    for side in (-1, 1):
        parts.board((side * 0.42, -0.12, 0), (side * 0.52, 0, leaf.z1), OAK)
        panel = Rect.around(side * 0.17, 0.55, 0.2, 0.5)
        parts.frame(outlines.corners(panel), y, 0.03, GREEN_PAINT)
    parts.board((-0.55, -0.14, leaf.z1), (0.55, 0, leaf.z1 + 0.11), OAK)
    parts.painted(pane, glass, y - 0.005, glow)
    parts.frame(outlines.corners(glass), y, 0.03, BRIGHT_BRASS)
    parts.board((-0.39, y - 0.005, 0.03), (0.39, y, 0.19), BRIGHT_BRASS)
    parts.board((-0.39, y - 0.006, 0.88), (-0.32, y, 1.08), BRIGHT_BRASS)
    shapes.ball((-0.355, y - 0.04, 1.0), 0.033, BRIGHT_BRASS, 8)


def _newel(x: float, y: float, z: float) -> None:
    post = [(0.065, 0), (0.065, 0.3), (0.038, 0.36), (0.05, 0.7), (0.034, 0.95), (0.06, 1.02)]
    parts.turned([*post, (0.06, 1.1), (0, 1.13)], (x, y, z), TURNED_OAK, 8)
    shapes.ball((x, y, z + 1.17), 0.055, BRIGHT_BRASS, 10)


def _flight() -> None:
    front = -STAIR_WIDTH
    edge, rail_y = [(0.0, 0.0), (_FOOT, 0.0)], front + 0.05
    for step in range(_STEPS):
        x, z = _FOOT - step * _GOING, (step + 1) * _RISE
        back = x - _GOING if step < _STEPS - 1 else 0
        edge += [(x, z - 0.04), (back, z - 0.04)]
        parts.board((back, front - 0.03, z - 0.04), (x + 0.03, 0, z), surfaces.DEAL)
        runner = ((back, front + 0.25, z - _RISE), (x + 0.036, -0.2, z + 0.008))
        parts.board(*runner, surfaces.RED_PLUSH)
        for at in (0.07, 0.205) if back else (0.17, 0.33, 0.49, 0.65, 0.81, 0.97, 1.13):
            top = z + _HANDRAIL - 0.1 + (at * _RISE / _GOING if back else 0.1)
            parts.wire([(x - at, z), (x - at, top)], rail_y, 0.011, BLACK_IRON)
    shapes.slab(edge, front, 0, replace(surfaces.BOARDING, colour="#2c5c48"), 0)
    parts.board((0, front - 0.02, 0), (_FOOT, front, 0.13), OAK)
    slope = [(_FOOT, _RISE + _HANDRAIL - 0.1), (_LANDING, _TOP + _HANDRAIL - 0.1)]
    for run in (slope, [(_LANDING, _TOP + _HANDRAIL), (0, _TOP + _HANDRAIL)]):
        parts.wire(run, rail_y, 0.027, BRIGHT_BRASS, 6)
    _newel(_FOOT + 0.03, rail_y, 0)
    _newel(_LANDING - 0.03, rail_y, _TOP - 0.12)
    stage.spot_light((0.3, -0.55, _TOP + 1.7), (_FOOT, -0.7, 0), _COLD, 520, 70)
    stage.point_light((0.7, -0.6, _TOP + 1.3), _COLD, 22, 0.2)
    stage.point_light((_FOOT + 1, -0.7, 1.8), _COLD, 16, 0.3)


def build() -> None:
    with plan.STAIRS.building():
        _flight()
    with plan.south(plan.WEST + STAIR_WIDTH / 2).building(_TOP):
        _door(bills.street_pane, Rect(-0.27, 1.1, 0.27, 1.84), 0.9)
    with plan.STAFF_DOOR.building():
        _door(bills.staff_pane, Rect(-0.29, 1.18, 0.29, 1.82), 0.5)
        stage.point_light((0, -0.6, 1.5), LAMPLIGHT, 7, 0.2)
