"""The stars of a stage, earned or not."""

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, sprite
from cloverpit.graphics.palette import GOLD, Colour
from cloverpit.ui.canvas import Canvas

UNEARNED: Colour = (0.26, 0.34, 0.3, 1)


def draw_star(canvas: Canvas, x: float, y: float, size: float, earned: bool = True) -> Node:
    node = sprite(canvas.node, textures.award_star(), (x, 0, -y), size)
    light_star(node, earned)
    return node


def light_star(star: Node, earned: bool) -> None:
    star.set_color_scale(GOLD if earned else UNEARNED)


def draw_stars(canvas: Canvas, x: float, y: float, size: float, earned: int, most: int) -> None:
    """A row, centred on `x`."""
    for index in range(most):
        draw_star(canvas, x + (index - (most - 1) / 2) * size * 1.04, y, size, index < earned)
