"""What a walker is looking at."""

import math

from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Layout, Point, Stand
from cloverpit.scene.pose import Pose

REACH = 4.0  # metres
_DEPTH = 0.7  # behind its face, so that a cabinet is also known from the side
_SLACK = 0.15
_NEARBY, _AIM = 2.1, 0.4


def looked_at(layout: Layout, pose: Pose) -> str | None:
    """The nearest stand or gate within reach that the middle of the picture is on."""
    fronts: list[tuple[str, Stand, Rect]] = [
        (name, stand, layout.bodies[model].rect)
        for name, stand in layout.stands.items()
        for model in stand.models
        if layout.bodies[model].in_hall
    ]
    fronts += [(name, gate, gate.rect) for name, gate in layout.gates.items()]
    distance, name = min((_distance(pose, stand, front), name) for name, stand, front in fronts)
    return name if distance <= REACH else None


def is_examining(pose: Pose, point: Point) -> bool:
    """Whether the point is close by, and the middle of the picture is on it or nearly."""
    distance = math.dist(pose.eye, point)
    return distance <= _NEARBY and math.dist(pose.ahead(1, 1, (2, 2), distance), point) <= _AIM


def _distance(pose: Pose, stand: Stand, front: Rect) -> float:
    """Along the line of sight, to the box behind `front`."""
    start, ahead = stand.from_hall(pose.eye), stand.from_hall(pose.ahead(1, 1, (2, 2), 1))
    x0, z0, x1, z1 = front.grown(_SLACK)
    enters, leaves = 0.0, math.inf
    for at, to, sides in zip(start, ahead, ((x0, x1), (0, _DEPTH), (z0, z1)), strict=True):
        near, far = sorted((side - at) / (to - at or 1e-9) for side in sides)
        enters, leaves = max(enters, near), min(leaves, far)
    return enters if enters <= leaves else math.inf
