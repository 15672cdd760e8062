"""How to play, with every shape and its score. Each figure comes from the rules in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.gems.rules import SHAPES, GemsRules
from cloverpit.games.gems.view.wording import shape_name
from cloverpit.graphics.palette import GOLD, IVORY
from cloverpit.graphics.text import Align
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

_CARD_WIDTH, _DOT = 92, 10
_VIOLET = (0.8, 0.55, 1, 1)


class GemsHelpScreen(HelpScreen["GemsController"]):
    def explain(self, body: Column) -> None:
        rules = self.controller.shown.rules
        turn = tr(
            "A pull costs {cost:money} credits and fills the board. You may then roll each row and "
            "each column once: it shifts by 1 to 4 at random, and wraps round. The gold in an "
            "arrow's ring shows how many of those four shifts would match.",
            cost=rules.credits.pull,
        )
        lamps = tr(
            "A match lights a lamp of its colour, and a third match darkens both. Pull while both "
            "are lit, and that colour stays out: fewer colours make bigger matches, so it can pay "
            "to pull with rolls to spare. Four colours out is the big win, worth {pay:money}.",
            pay=rules.scoring.big_win,
        )
        credits = tr(
            "Each target that you reach pays {for_target:money} credits. All ten lamps pay "
            "{for_lamps:money}, and go dark. The game ends when you can neither pull nor roll.",
            for_target=rules.targets.credits,
            for_lamps=rules.credits.all_lamps,
        )
        for paragraph in (turn, lamps, credits):
            body.paragraph(paragraph, TEXT)
        _draw_shapes(body, rules)


def _draw_shapes(body: Column, rules: GemsRules) -> None:
    body.heading(tr("A match is a rectangle of one colour, lying either way"))
    sides = {shape: tuple(map(int, shape.split("x"))) for shape in SHAPES}
    shapes = sorted(SHAPES, key=lambda shape: sides[shape][0] * sides[shape][1])
    across = max(1, int(body.width // _CARD_WIDTH))
    for start in range(0, len(shapes), across):
        batch = shapes[start : start + across]
        tallest = max(sides[shape][0] for shape in batch)
        row = body.take(tallest * _DOT + 52)
        for index, shape in enumerate(batch):
            x, (height, width) = row.x0 + (index + 0.5) * row.width / across, sides[shape]
            _draw_block(body.canvas, x, row.y1 - 48, height, width)
            name, pay = shape_name(rules, shape), money_text(rules.scoring.pay(height * width))
            for y, text, colour in ((row.y1 - 36, name, IVORY), (row.y1 - 18, pay, GOLD)):
                style = theme.SMALL.tinted(colour)
                body.canvas.text(x, y, text, style, Align.CENTRE, _CARD_WIDTH - 6)


def _draw_block(canvas: Canvas, middle: float, bottom: float, height: int, width: int) -> None:
    for row in range(height):
        for column in range(width):
            x = middle + (column - (width - 1) / 2) * _DOT
            canvas.diamond(x, bottom - (row + 0.5) * _DOT, _DOT + 1, _VIOLET)
