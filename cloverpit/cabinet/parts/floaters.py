"""Small things in the air for a moment: a score that rises, or a figure that flies to a meter."""

import math
from dataclasses import dataclass

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, ease
from cloverpit.tween import Tween

_RISE = 0.11  # metres


@dataclass
class _Floater:
    node: Node
    start: Point
    end: Point | None  # None if it only rises
    life: Tween
    linger: float  # the share of its life that it spends where it starts
    size: float


class Floaters:
    """Each floater must be a child of `node`, and is removed when its time is up."""

    def __init__(self, parent: Node, accessibility: Accessibility, max_count: int = 16) -> None:
        self.node = parent.attach_new_node("floaters")
        self._accessibility = accessibility
        self._max_count = max_count
        self._flying: list[_Floater] = []

    def send(self, node: Node, start: Point, end: Point, seconds: float, linger: float = 0) -> None:
        """Fly `node` to `end`. It replaces any that lingers at `start`, so they never pile up."""
        for other in self._flying:
            if other.start == start and other.life.progress < other.linger:
                other.life.finish()
                other.node.hide()
        self._add(_Floater(node, start, end, Tween(seconds, running=True), linger, node.get_sx()))

    def raise_from(self, node: Node, start: Point, seconds: float) -> None:
        self._add(_Floater(node, start, None, Tween(seconds, running=True), 0, node.get_sx()))

    def clear(self) -> None:
        self.node.node().remove_all_children()
        self._flying = []

    def update(self, dt: float) -> None:
        for floater in self._flying[:]:
            floater.life.update(dt)
            if floater.life.running:
                self._place(floater)
            else:
                floater.node.remove_node()
                self._flying.remove(floater)

    def _add(self, floater: _Floater) -> None:
        if len(self._flying) == self._max_count:
            self._flying.pop(0).node.remove_node()
        self._flying.append(floater)
        self._place(floater)

    def _place(self, floater: _Floater) -> None:
        life, (x, y, z) = floater.life.progress, floater.start
        size, alpha = 1.0, min(1.0, 4 * (1 - life))
        moves = not self._accessibility.reduced_motion
        if moves and floater.end:
            share = ease((life - floater.linger) / (1 - floater.linger))
            pairs = zip(floater.start, floater.end, strict=True)
            x, y, z = (start + (end - start) * share for start, end in pairs)
            z += 0.1 * math.sin(math.pi * share)
            size, alpha = 1 + 0.35 * math.sin(math.pi * min(1.0, 4 * life)) - 0.6 * share**4, 1.0
        elif moves:
            z, size = z + _RISE * life**0.7, min(1.0, 0.5 + 6 * floater.life.elapsed)
        floater.node.set_pos(x, y, z)
        floater.node.set_scale(floater.size * size)
        floater.node.set_alpha_scale(alpha)
