"""One reel out of the cabinet: a drum with exactly its strip's faces, which the player turns."""

import math
from collections.abc import Sequence

import numpy as np

from cloverpit.cabinet.parts.reel import Strip
from cloverpit.graphics.mesh import COLOUR, CORNERS, UV, VERTEX_SIZE, Floats, Node, Quads, set_shown
from cloverpit.scene.layout import Point
from cloverpit.scene.models import SHADING
from cloverpit.scene.motion import approach

FACE_WIDTH, FACE_HEIGHT = 0.156, 0.167
_WIDEST_RADIUS = 0.43  # beyond this, the faces are squeezed
_SEGMENTS = 3  # quads in a face
_FLANGE, _FLANGE_RISE = 0.006, 0.006
# The reels' shader darkens a face by its angle from the mesh's origin, so that lies well behind.
_LAMP_DEPTH = 0.3
_LAST_SEEN = math.radians(76)
_PAPER_V = 0.012  # on the printed strip, below any symbol
_TEETH = ((0.95, 0.72, 0.3), (0.5, 0.33, 0.1), (0.8, 0.56, 0.2))
_SPOKES = ((0.07, 0.05, 0.03), (0.42, 0.28, 0.09), (0.07, 0.05, 0.03))
_ACROSS = CORNERS[:, 0].astype(int)
_INNER, _OUTER = FACE_WIDTH / 2, FACE_WIDTH / 2 + _FLANGE
# Rings of quads: the x of their left and right edges, and how far each stands above the faces.
# -1 is the axle. They are the faces, the two flanges, and the two sides.
_BANDS = (
    ((-_INNER, _INNER), (0, 0)),
    ((-_OUTER, -_INNER), (_FLANGE_RISE, 0)),
    ((_INNER, _OUTER), (0, _FLANGE_RISE)),
    ((-_OUTER, -_OUTER), (-1, _FLANGE_RISE)),
    ((_OUTER, _OUTER), (_FLANGE_RISE, -1)),
)


class OpenDrum:
    """Its origin is its front. At position p, face p looks at the player, with p + 1 below it."""

    def __init__(self, solids: Node, decals: Node, x: float) -> None:
        self.position = self.goal = 0.0
        self.size = 1
        self._x = x
        self._solid, self._decals = (node.attach_new_node("drum") for node in (solids, decals))
        self._solid.set_tag(SHADING, "reel")
        self._solid.set_shader_input("smeared", 0.0)
        self._decals.set_x(x)
        self._mesh: Quads | None = None
        self._carried: object = None
        self._riders: list[tuple[int, Node]] = []
        self._radius = 0.0

    @property
    def front(self) -> int:
        """The face that it is turning to."""
        return round(self.goal) % self.size

    @property
    def moving(self) -> bool:
        return self.position != self.goal or self._radius != self._full_radius

    @property
    def _full_radius(self) -> float:
        return min(_WIDEST_RADIUS, self.size * FACE_HEIGHT / math.tau)

    def carry(self, symbols: Sequence[str], printed: Strip) -> None:
        if (symbols, printed) == self._carried:
            return
        self._carried, laps = (symbols, printed), self.goal // self.size * self.size
        self.position, self.goal, self.size = self.position - laps, self.goal - laps, len(symbols)
        self._radius = self._radius or self._full_radius
        self._solid.node().remove_all_children()
        self._mesh = Quads(self._solid, _painted(symbols, printed), printed.texture)
        self._place()

    def clear_riders(self) -> None:
        self._decals.node().remove_all_children()
        self._riders = []

    def rider(self, face: int) -> Node:
        """A node that lies on a face and turns with it."""
        node = self._decals.attach_new_node("rider")
        self._seat(face, node)
        self._riders.append((face, node))
        return node

    def _seat(self, face: int, node: Node) -> None:
        angle = self._angle(face - self.position)
        set_shown(node, abs(angle) < _LAST_SEEN)
        _, y, z = self.point(face - self.position)
        node.set_pos_hpr(0, y - 0.002, z, 0, -math.degrees(angle), 0)
        node.set_sz(math.tau * self._radius / self.size / FACE_HEIGHT)

    def point(self, below: float) -> Point:
        """The middle of the face that is so many below the front."""
        angle = self._angle(below)
        return self._x, self._radius * (1 - math.cos(angle)), self._radius * math.sin(angle)

    def below_front(self, face: int) -> float:
        """How many faces it will be below the front, or above it if negative."""
        return (face - self.goal + self.size / 2) % self.size - self.size / 2

    def turn_to(self, face: int, at_once: bool = False) -> None:
        """By the shorter way."""
        self.goal = round(self.goal + self.below_front(face))
        if at_once:
            self.position = self.goal
            self._place()

    def update(self, dt: float, still: bool) -> None:
        if not self.moving:
            return
        dt = math.inf if still else dt
        self.position = approach(self.position, self.goal, 16, dt)
        self._radius = approach(self._radius, self._full_radius, 12, dt)
        self._place()

    def _angle(self, below: float) -> float:
        return -((below / self.size + 0.5) % 1 - 0.5) * math.tau

    def _place(self) -> None:
        assert self._mesh
        size, radius = self.size, self._radius
        down = np.arange(size * _SEGMENTS)[:, None] + 1 - CORNERS[:, 1]
        angles = (self.position + 0.5 - down / _SEGMENTS) * math.tau / size
        bands = self._mesh.vertices.reshape(len(_BANDS), -1, 4, VERTEX_SIZE)
        for band, (_, rims) in zip(bands, _BANDS, strict=True):
            reach = np.array([radius + rise if rise >= 0 else 0 for rise in rims])[_ACROSS]
            band[..., 1] = -_LAMP_DEPTH - reach * np.cos(angles)
            band[..., 2] = reach * np.sin(angles)
        self._mesh.upload()
        self._solid.set_pos(self._x, radius + _LAMP_DEPTH, 0)
        for face, node in self._riders:
            self._seat(face, node)


def _painted(symbols: Sequence[str], printed: Strip) -> Floats:
    """All but their y and z. The metal is tinted from a bare spot of the paper."""
    bands = np.ones((len(_BANDS), len(symbols), _SEGMENTS, 4, VERTEX_SIZE), np.float32)
    for band, (edges, _) in zip(bands, _BANDS, strict=True):
        band[..., 0] = np.array(edges)[_ACROSS]
    bands[..., UV] = 0.2 / len(printed.symbols), _PAPER_V
    bands[1:3, ..., COLOUR][..., :3] = np.array(_TEETH)[:, None]
    bands[3:, ..., COLOUR][..., :3] = np.array(_SPOKES)[:, None]
    columns = np.array([printed.symbols.index(symbol) for symbol in symbols])[:, None, None]
    up_face = (_SEGMENTS - 1 - np.arange(_SEGMENTS)[:, None] + CORNERS[:, 1]) / _SEGMENTS
    bands[0, ..., 3] = (columns + 0.04 + 0.92 * CORNERS[:, 0]) / len(printed.symbols)
    bands[0, ..., 4] = 0.004 + up_face * 0.492
    return bands
