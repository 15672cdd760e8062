"""The fruit on a field, which are models among its sprites."""

from collections import defaultdict
from functools import cache

from panda3d.core import ColorAttrib, TransparencyAttrib

from cloverpit.core.fruit.minigames import Fruit
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, show_over_all
from cloverpit.scene.models import load_model


@cache
def fruit_models() -> dict[Fruit, Node]:
    return {fruit: load_model(f"props/fruit/{fruit}") for fruit in Fruit}


def paint_solid(node: Node) -> Node:
    """It is painted in its turn like a sprite, but needs depth for its own parts."""
    show_over_all(node, False)
    node.set_depth_write(True)
    node.set_two_sided(False)
    node.set_transparency(TransparencyAttrib.M_none)
    node.set_attrib(ColorAttrib.make_vertex())
    node.set_texture(textures.solid())
    return node


class FruitModels:
    """`draw` what the frame has, then `flush`."""

    def __init__(self, parent: Node) -> None:
        self._node = paint_solid(parent.attach_new_node("fruit"))
        self._drawn: defaultdict[Fruit, list[Node]] = defaultdict(list)
        self._spare: defaultdict[Fruit, list[Node]] = defaultdict(list)  # drawn a frame ago

    def draw(
        self,
        fruit: Fruit,
        x: float,
        z: float,
        size: float,
        turn: tuple[float, float, float],
        squash: float = 1,
    ) -> None:
        """`turn` is a heading, a pitch and a roll."""
        spare = self._spare[fruit]
        node = spare.pop() if spare else fruit_models()[fruit].copy_to(self._node)
        size = max(size, 0.01)
        node.set_pos_hpr_scale(x, 0, z, *turn, size / squash, size, size * squash)
        self._drawn[fruit].append(node)

    def flush(self) -> None:
        for spare in self._spare.values():
            while spare:
                spare.pop().remove_node()
        self._drawn, self._spare = self._spare, self._drawn
