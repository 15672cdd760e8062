"""Small bar charts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.graphics.palette import BRASS, GOLD, IVORY, MINT, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.widgets import GAP, Column

_HEIGHT = 118
_AXIS_WIDTH = 58
_TICK = theme.SMALL._replace(size=13)
_WIDE_RANGE = 200  # with the largest this many times the smallest, the scale is logarithmic
_GREEN = (0.16, 0.6, 0.3, 1)


class Bar(NamedTuple):
    label: str
    value: int


def shares(values: Sequence[int]) -> tuple[list[float], bool]:
    """Each bar's share of the full height, and whether the scale is logarithmic."""
    top = max((1, *values))
    if top < _WIDE_RANGE * min((value for value in values if value > 0), default=top):
        return [value / top for value in values], False
    return [math.log(value + 1) / math.log(top + 1) for value in values], True


def draw_columns(body: Column, bars: Sequence[Bar], places: int) -> None:
    """Upright bars, with room for `places`. The tallest is gold, and the two ends are labelled."""
    canvas, card = body.canvas, body.take(_HEIGHT, GAP)
    canvas.plaque(card, theme.CARD)
    plot = Rect(card.x0 + _AXIS_WIDTH, card.y0 + 14, card.x1 - 12, card.y1 - 24)
    values = [bar.value for bar in bars]
    (heights, logarithmic), top = shares(values), max((1, *values))
    for y, value in ((plot.y0, top), (plot.y1, 0)):
        canvas.fill(Rect(plot.x0, y, plot.x1, y + 1), faded(BRASS, 0.35))
        canvas.text(plot.x0 - 6, y, money_text(value), _TICK, Align.RIGHT, _AXIS_WIDTH - 12)
    pitch = plot.width / places
    for index, (value, height) in enumerate(zip(values, heights, strict=True)):
        x = plot.x0 + index * pitch
        rect = Rect(x + 1.5, plot.y1 - max(2, height * plot.height), x + pitch - 1.5, plot.y1)
        canvas.fill(rect, BRASS if value == top else _GREEN, top=GOLD if value == top else MINT)
    y = card.y1 - 12
    if bars:
        canvas.text(plot.x0, y, bars[0].label, _TICK)
    if len(bars) > places // 3:
        canvas.text(plot.x0 + len(bars) * pitch, y, bars[-1].label, _TICK, Align.RIGHT)
    if logarithmic:
        canvas.text(plot.x0 + 90, y, tr("logarithmic scale"), _TICK)


def draw_rows(body: Column, bars: Sequence[Bar]) -> None:
    top = max((1, *(bar.value for bar in bars)))
    for label, value in bars:
        row = body.take(24)
        y, start = row.centre[1], row.x0 + row.width * 0.24
        body.canvas.text(row.x0, y, label, theme.BODY.tinted(SAGE), width=start - row.x0 - GAP)
        draw_gauge(body.canvas, Rect(start, y - 6, row.x1 - 76, y + 6), value / top)
        body.canvas.text(row.x1, y, money_text(value), theme.BODY.tinted(IVORY), Align.RIGHT, 68)
    body.take(GAP)


def draw_gauge(canvas: Canvas, rect: Rect, share: float, colour: Colour = MINT) -> None:
    canvas.fill(rect, faded(SAGE, 0.16))
    if share > 0:
        red, green, blue, _ = colour
        filled = rect._replace(x1=rect.x0 + max(2, share * rect.width))
        canvas.fill(filled, (red * 0.6, green * 0.6, blue * 0.6, 1), top=colour)
