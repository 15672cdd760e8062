"""Drawing in interface units, with x to the right and y down."""

import numpy as np

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import NINE, VERTEX_SIZE, Node, Quads, sprite, upright
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style
from cloverpit.ui.kit import Kit
from cloverpit.ui.theme import Plaque


class Canvas:
    def __init__(self, node: Node, kit: Kit) -> None:
        self.node = node
        self.kit = kit

    def layer(self) -> "Canvas":
        """A canvas over what is drawn so far, and under what is drawn next."""
        return Canvas(self.node.attach_new_node("layer"), self.kit)

    def clear(self) -> None:
        self.node.node().remove_all_children()

    def move(self, x: float, y: float) -> None:
        self.node.set_pos(self.kit.snap(x), 0, -self.kit.snap(y))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        style: Style,
        align: Align = Align.LEFT,
        width: float | None = None,
        wrap: bool = False,
    ) -> Label:
        """`y` is the middle of the first line."""
        label = Label(self.node, self.kit.typesetter, text, style, align, width, wrap)
        label.node.set_pos(x, 0, -y)
        return label

    def fill(self, rect: Rect, colour: Colour, top: Colour | None = None) -> Node:
        x0, y0, x1, y1 = map(self.kit.snap, rect)
        y1 = max(y1, y0 + 1 / self.kit.scale)
        return Quads(self.node, upright((x0, -y1, x1, -y0), colour, top=top), textures.solid()).node

    def diamond(self, x: float, y: float, size: float, colour: Colour = WHITE) -> Node:
        return sprite(self.node, textures.diamond(), (x, 0, -y), size, colour)

    def picture(self, name: str, x: float, y: float, size: float) -> Node:
        """`size` is the length of the picture's longer side."""
        texture = self.kit.pictures(name)
        width, height = texture.get_x_size(), texture.get_y_size()
        node, unit = sprite(self.node, texture, (x, 0, -y), size), size / max(width, height)
        node.set_scale(width * unit, size, height * unit)
        return node

    def plaque(self, rect: Rect, plaque: Plaque) -> Node:
        texture, reach = self.kit.corners(plaque)
        x0, y0, x1, y1 = map(self.kit.snap, rect)
        edge, inner = reach / self.kit.scale, reach / texture.get_x_size()
        xs = np.array([x0, x0 + edge, x1 - edge, x1])
        ys = np.array([y1, y1 - edge, y0 + edge, y0])
        vertices = np.ones((9, 4, VERTEX_SIZE))
        vertices[..., 0], vertices[..., 1], vertices[..., 2] = (
            xs[NINE[..., 0]],
            0,
            -ys[NINE[..., 1]],
        )
        vertices[..., 3:5] = np.array([0, inner, 1 - inner, 1])[NINE]
        down = (ys[NINE[..., 1:]] - y0) / max(1.0, y1 - y0)
        vertices[..., 5:8] = 1 + (plaque.shade - 1) * down
        return Quads(self.node, vertices, texture).node
