"""The pay table printed on the cabinet. It shows pays as they stand, upgrades included."""

from collections.abc import Mapping

from panda3d.core import Texture

from cloverpit.core.money import money_text
from cloverpit.core.paylines import RUN_LENGTHS, PayTable
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, sprite, upright
from cloverpit.graphics.palette import BRASS, GOLD, SAGE, faded
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.scene.layout import Panel


def print_pay_table(
    parent: Node,
    typesetter: Typesetter,
    panel: Panel,
    pictures: Mapping[str, Texture],
    table: PayTable,
) -> Node:
    node = parent.attach_new_node("pay table")
    node.set_y(panel.y)
    rect = panel.rect.grown(-0.008)
    width = rect.width / len(pictures)
    row = rect.height / (len(RUN_LENGTHS) + 0.3)
    size = min(row * 0.8, width * 0.2)
    length_style, pay_style = Style(Face.DISPLAY, size * 0.8, SAGE), Style(Face.DISPLAY, size, GOLD)
    for index, (symbol, picture) in enumerate(pictures.items()):
        left, middle = rect.x0 + index * width, rect.centre[1]
        sprite(node, picture, (left + width * 0.23, 0, middle), min(width * 0.42, rect.height))
        if index:
            rule = (left - 0.0012, rect.y0 + 0.012, left + 0.0012, rect.y1 - 0.012)
            Quads(node, upright(rule, faded(BRASS, 0.45)), textures.solid())
        for step, length in enumerate(reversed(RUN_LENGTHS)):
            z = middle + row * (1 - step)
            count = Label(node, typesetter, f"{length}×", length_style)
            count.node.set_pos(left + width * 0.47, 0, z)
            pay = money_text(table.pay(symbol, length))
            label = Label(node, typesetter, pay, pay_style, Align.RIGHT, width * 0.3)
            label.node.set_pos(left + width * 0.94, 0, z)
    return node
