"""Small pictures of the window, with the cells of a line or a pattern lit."""

from collections.abc import Iterable

from cloverpit.core.descent.paylines import Payline
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.palette import GOLD, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.widgets import Column

_CELL, _ACROSS = 9, 6
_CARD_CELL = 5


def _draw(canvas: Canvas, payline: Payline, left: float, top: float, cell: float) -> None:
    quads = []
    for down in range(ROWS):
        for across in range(COLUMNS):
            x, y = canvas.kit.snap(left + across * cell), canvas.kit.snap(top + down * cell)
            colour = GOLD if (down, across) in payline.cells else faded(SAGE, 0.22)
            quads.append(upright((x, -y - 0.82 * cell, x + 0.82 * cell, -y), colour))
    Quads(canvas.node, quads, textures.solid())


def draw_lines(body: Column, rules: DescentRules, lines: Iterable[str]) -> None:
    """A pattern is drawn once, though it pays wherever it fits."""
    across = min(_ACROSS, int(body.width // 74))
    pitch, row = body.width / across, Rect(0, 0, 0, 0)
    for at, line in enumerate(lines):
        if at % across == 0:
            row = body.take(ROWS * _CELL + 29)
        middle = row.x0 + (at % across + 0.5) * pitch
        _draw(body.canvas, rules.paylines[line][0], middle - COLUMNS * _CELL / 2, row.y0 + 3, _CELL)
        name, style = render(rules.line_name(line)), theme.SMALL._replace(size=13)
        body.canvas.text(middle, row.y1 - 16, name, style, Align.CENTRE, pitch - 4)


def shapes_of(rules: DescentRules, ware: str) -> list[str]:
    """The lines that a charm names, or else the usual ones of a shape that it names."""
    found = list[str]()
    for effect in rules.charms[ware].effects if ware in rules.charms else ():
        found += effect.shapes
        measures = (getattr(effect, key, None) for key in ("per", "when"))
        for wanted in (getattr(effect, "each", None), *(one and one.of for one in measures)):
            shape = wanted and wanted.shape
            found += (line for line in rules.run.lines if rules.paylines[line][0].shape == shape)
    return list(dict.fromkeys(found))[:3]


def draw_shapes(canvas: Canvas, rules: DescentRules, ware: str, right: float, y: float) -> float:
    """On one line of a card. Returns the width that they take."""
    shapes, pitch = shapes_of(rules, ware), (COLUMNS + 1.5) * _CARD_CELL
    for at, line in enumerate(shapes):
        left = right - (len(shapes) - at) * pitch + 1.5 * _CARD_CELL
        _draw(canvas, rules.paylines[line][0], left, y - ROWS * _CARD_CELL / 2, _CARD_CELL)
    return len(shapes) * pitch
