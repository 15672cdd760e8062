"""The pay table printed on the cabinet. It shows pays as they stand, upgrades included."""

from collections.abc import Mapping
from typing import TypeAlias

from panda3d.core import Texture

from cloverpit.core.paylines import RUN_LENGTHS
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, sprite, upright
from cloverpit.graphics.palette import BRASS, GOLD, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

Pays: TypeAlias = Mapping[str, tuple[int, ...]]  # each symbol's, for each of RUN_LENGTHS

_MAX_IN_A_ROW = 6


def print_pay_table(
    parent: Node,
    typesetter: Typesetter,
    panel: Panel,
    pictures: Mapping[str, Texture],
    pays: Pays,
) -> Node:
    node = parent.attach_new_node("pay table")
    node.set_y(panel.y)
    rect, rows = panel.rect.grown(-0.008), 1 if len(pays) <= _MAX_IN_A_ROW else 2
    across = -(-len(pays) // rows)
    width, height = rect.width / across, rect.height / rows
    for index, (symbol, symbol_pays) in enumerate(pays.items()):
        row, column = divmod(index, across)
        cell = Rect.sized(rect.x0 + column * width, rect.y1 - (row + 1) * height, width, height)
        if column:
            rule = (cell.x0 - 0.0012, cell.y0 + 0.012, cell.x0 + 0.0012, cell.y1 - 0.012)
            Quads(node, upright(rule, faded(BRASS, 0.45)), textures.solid())
        at = (cell.x0 + width * 0.23, 0, cell.centre[1])
        sprite(node, pictures[symbol], at, min(width * 0.42, height))
        _print_pays(node, typesetter, cell, dict(zip(RUN_LENGTHS, symbol_pays, strict=True)))
    return node


def _print_pays(node: Node, typesetter: Typesetter, cell: Rect, pays: dict[int, int]) -> None:
    pitch = cell.height / (len(pays) + 0.3)
    size = min(0.037, pitch, cell.width * 0.2)
    length_style, pay_style = Style(Face.DISPLAY, size * 0.8, SAGE), Style(Face.DISPLAY, size, GOLD)
    for step, (length, pay) in enumerate(pays.items()):
        z = cell.centre[1] + pitch * (step - 1)
        count = Label(node, typesetter, tr("{length}×", length=length), length_style)
        count.node.set_pos(cell.x0 + cell.width * 0.47, 0, z)
        label = Label(node, typesetter, money_text(pay), pay_style, Align.RIGHT, cell.width * 0.3)
        label.node.set_pos(cell.x0 + cell.width * 0.94, 0, z)
