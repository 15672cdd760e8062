"""How to play, with the pay table and the lines. Every figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.fixed import ONE, decimal_message
from cloverpit.core.messages import joined
from cloverpit.core.paylines import RUN_LENGTHS, Cell
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.pit.screens.names import line_name, symbol_name
from cloverpit.graphics.palette import GOLD, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController

_DIAGRAM_WIDTH, _DOT = 108, 13


class PitHelpScreen(HelpScreen["PitController"]):
    def explain(self, body: Column) -> None:
        rules = self.controller.shown.rules
        economy = rules.economy
        start = tr_n(
            "You start with {money:money} and {count:money} spin.",
            "You start with {money:money} and {count:money} spins.",
            economy.spins,
            money=economy.starting_money,
        )
        aim = tr(
            "Reach the goal before they run out, or hit a jackpot: one spin that pays "
            "{jackpot:money} or more. Then cash out to score your money, or go deeper. Each round "
            "multiplies your debt by {growth}, and the spin cost, prices and jackpot with it. "
            "Fail a round and you score nothing.",
            jackpot=economy.jackpot(0),
            growth=economy.debt_growth,
        )
        body.paragraph(render(joined((start, aim))), TEXT)
        store = tr(
            "The store is how you get further, but items cost the money that your goal needs. "
            "Luck makes a symbol likelier to repeat along a row."
        )
        body.paragraph(store, TEXT)
        if self.controller.shown.state.adaptation is not Adaptation.OFF:
            adapts = tr(
                "The odds drift against you as you win, and your way as you lose. Odds shows each "
                "change, and the settings can switch this off."
            )
            body.paragraph(adapts, TEXT)
        if choices := _choices(rules):
            body.paragraph(render(joined(choices)), TEXT)
        _draw_pays(body, rules)
        _draw_lines(body, rules)
        lines = tr(
            "A line pays once, for 3, 4 or 5 of a symbol side by side, starting anywhere. A column "
            "of three pays as 3. One cell can count in several wins."
        )
        body.paragraph(lines, theme.SMALL)


def _choices(rules: PitRules) -> list[str]:
    lines = []
    if bonus := rules.economy.bonus(0, 1):
        lines.append(
            tr(
                "Win early, and each paid spin left earns {bonus:money} times your debt.",
                bonus=bonus,
            )
        )
    if price := rules.store.reroll_price:
        lines.append(
            tr(
                "In the store, a first reroll replaces the unsold offers for {price:money} times "
                "your debt.",
                price=price,
            )
        )
    return lines


def _draw_pays(body: Column, rules: PitRules) -> None:
    shares = (0.6, 0.8, 1.0)
    captions = [tr("{length} in a row", length=length) for length in RUN_LENGTHS]
    body.heading(tr("Pays, before items"), *zip(shares, captions, strict=True))
    for index, (symbol_id, symbol) in enumerate(rules.symbols.items()):
        row = body.take(36)
        y = row.centre[1]
        if index % 2 == 0:
            body.canvas.fill(row._replace(x0=row.x0 - 6, x1=row.x1 + 6), (0, 0, 0, 0.25))
        body.canvas.picture(symbol.picture or symbol_id, row.x0 + 18, y, 34)
        name = symbol_name(rules, symbol_id)
        body.canvas.text(row.x0 + 46, y, name, theme.BODY, width=row.width * 0.3)
        for share, pay in zip(shares, symbol.pays, strict=True):
            x = row.x0 + share * row.width
            body.canvas.text(x, y, money_text(pay), theme.NAME.tinted(GOLD), Align.RIGHT)


def _draw_lines(body: Column, rules: PitRules) -> None:
    body.heading(tr("Lines"))
    diagrams = [
        (_line_label(rules, line_id), {(row, column) for column, row in enumerate(line.rows)})
        for line_id, line in rules.lines.items()
    ]
    diagrams.append((tr("Any column"), {(row, 1) for row in range(ROWS)}))
    across = max(1, int(body.width // _DIAGRAM_WIDTH))
    for start in range(0, len(diagrams), across):
        row = body.take(ROWS * _DOT + 34)
        for index, (name, cells) in enumerate(diagrams[start : start + across]):
            x = row.x0 + (index + 0.5) * row.width / across
            _draw_diagram(body.canvas, x, row.y0 + 4, cells)
            body.canvas.text(x, row.y1 - 18, name, theme.SMALL, Align.CENTRE, _DIAGRAM_WIDTH - 6)


def _line_label(rules: PitRules, line_id: str) -> str:
    name, multiplier = line_name(rules, line_id), rules.lines[line_id].multiplier
    return name if multiplier == ONE else f"{name} ×{render(decimal_message(multiplier))}"


def _draw_diagram(canvas: Canvas, middle: float, top: float, cells: Collection[Cell]) -> None:
    for row in range(ROWS):
        for column in range(COLUMNS):
            x, y = middle + (column - COLUMNS // 2) * _DOT, top + (row + 0.5) * _DOT
            on_line = (row, column) in cells
            size = _DOT - 2 if on_line else 4
            canvas.fill(Rect.around(x, y, size, size), GOLD if on_line else faded(SAGE, 0.5))
