"""The tool in the player's hand: it flies out, hovers by what is pointed at, and strikes."""

import math

from cloverpit.cabinet.parts.prop import Prop
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import approach
from cloverpit.tween import Tween

STRIKE_SECONDS = 0.26
_SIZE = 0.17
_POISED = (0.105, -0.09, 0.02)  # its foot, from its target; its working end is at the lower left


class HeldTool:
    def __init__(self, parent: Node, pictures: Pictures) -> None:
        self.moving = False
        self._prop = Prop(parent, pictures, 0.6)
        self._foot: Point = (0, 0, 0)
        self._blow = Tween(STRIKE_SECONDS)

    def hold(self, picture: str, taken_from: Point) -> None:
        if picture != self._prop.name:
            self._prop.show(picture)
            self._foot, self.moving = taken_from, True

    def put_down(self) -> None:
        self._prop.show(None)
        self.moving = False

    def strike(self) -> None:
        self._blow.start()

    def update(self, dt: float, target: Point, still: bool) -> None:
        if self._prop.name is None:
            return
        dt, before = math.inf if still else dt, self._foot
        x, y, z = self._foot = _toward(before, _sum(target, _POISED), dt)
        if not (self.moving or self._blow.running or before != self._foot):
            return
        self._blow.update(dt)
        self.moving = self._blow.running or before != self._foot
        blow = math.sin(math.pi * self._blow.progress**0.5)
        foot = x - 0.035 * blow, y + 0.04 * blow, z - 0.045 * blow
        self._prop.place(foot, _SIZE, heading=-12, roll=-14 * blow)


def _sum(one: Point, other: Point) -> Point:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]


def _toward(start: Point, end: Point, dt: float) -> Point:
    """It comes forward first, so that it does not pass through the reels."""
    x, y, z = (
        approach(at, to, rate, dt) for at, to, rate in zip(start, end, (13, 30, 13), strict=True)
    )
    return x, y, z
