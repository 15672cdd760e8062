"""Small things that fly from one place to another: figures to a meter, charms to the case."""

import math
from dataclasses import dataclass

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Comfort, ease

_MOST = 16


@dataclass
class _Floater:
    node: Node
    start: Point
    end: Point
    seconds: float
    linger: float  # the share of its life that it spends where it starts
    size: float
    age: float = 0.0


class Floaters:
    def __init__(self, parent: Node, comfort: Comfort) -> None:
        self.node = parent.attach_new_node("floaters")
        self._comfort = comfort
        self._flying: list[_Floater] = []

    def send(self, node: Node, start: Point, end: Point, seconds: float, linger: float = 0) -> None:
        """`node` must hang on `self.node`, and is removed when it arrives."""
        if len(self._flying) == _MOST:
            self._flying.pop(0).node.remove_node()
        self._flying.append(_Floater(node, start, end, seconds, linger, node.get_sx()))
        self._place(self._flying[-1])

    def clear(self) -> None:
        self.node.node().remove_all_children()
        self._flying = []

    def update(self, dt: float) -> None:
        for floater in self._flying[:]:
            floater.age += dt
            if floater.age < floater.seconds:
                self._place(floater)
            else:
                floater.node.remove_node()
                self._flying.remove(floater)

    def _place(self, floater: _Floater) -> None:
        life = floater.age / floater.seconds
        if self._comfort.reduced_motion:
            floater.node.set_pos(floater.start)
            floater.node.set_alpha_scale(min(1.0, 4 * (1 - life)))
            return
        share = ease((life - floater.linger) / (1 - floater.linger))
        pairs = zip(floater.start, floater.end, strict=True)
        x, y, z = (start + (end - start) * share for start, end in pairs)
        floater.node.set_pos(x, y, z + 0.1 * math.sin(math.pi * share))
        pop = 0.35 * math.sin(math.pi * min(1.0, 4 * life))
        floater.node.set_scale(floater.size * (1 + pop - 0.6 * share**4))
