"""The pays and the exact odds. Every figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.pays import odds
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.messages import listed, named
from cloverpit.games.fruit.view.wording import bag_captions
from cloverpit.graphics.palette import GOLD, IVORY, MINT, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_PAYS_AT = 0.4
_BAGS_AT = [_PAYS_AT + (1 - _PAYS_AT) * (number + 1) / NUMBERS for number in range(NUMBERS)]


class FruitOddsScreen(HelpScreen["FruitController"]):
    name = "odds"

    def build(self, page: Page) -> None:
        sheet, rules = Sheet(page, tr("Exact odds"), 720), self.controller.shown.rules
        _draw_odds(sheet.body, rules)
        sheet.body.paragraph(
            tr_n(
                "These odds are exact for three draws from one full bag. A bag holds {count} set"
                " of its symbols, and is refilled only when empty.",
                "These odds are exact for three draws from one full bag. A bag holds {count} sets"
                " of its symbols, and is refilled only when empty.",
                rules.bag_copies,
            ),
            theme.SMALL,
        )
        if rules.trail:
            sheet.body.paragraph(
                tr("The odds on the cabinet go by what is left in each bag, and what is held."),
                theme.SMALL,
            )
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.ODDS else intent)


def _draw_odds(body: Column, rules: FruitRules) -> None:
    by_bag = [odds(rules, [number] * REELS) for number in range(NUMBERS)]
    columns = zip(_BAGS_AT, bag_captions(rules), strict=True)
    body.heading(tr("Three alike"), (_PAYS_AT, tr("Pays")), *columns)
    names = {key: named("symbols", key, symbol.name) for key, symbol in rules.symbols.items()}
    for index, (symbol_id, symbol) in enumerate(rules.symbols.items()):
        row, pay = body.take(30), _pay_text(symbol.possible_pays)
        y = row.centre[1]
        if index % 2 == 0:
            body.canvas.fill(row._replace(x0=row.x0 - 6, x1=row.x1 + 6), (0, 0, 0, 0.25))
        body.canvas.picture(symbol.picture or symbol_id, row.x0 + 15, y, 28)
        body.canvas.text(row.x0 + 38, y, render(names[symbol_id]), TEXT, width=row.width * 0.17)
        body.canvas.text(
            row.x0 + _PAYS_AT * row.width, y, pay, theme.NAME.tinted(GOLD), Align.RIGHT
        )
        _draw_figures(body, row, [_one_in(bag.triples[symbol_id]) for bag in by_bag], IVORY)
    refunding = listed((names[key] for key in names if rules.symbols[key].refunds), "or")
    # Translators: {symbol} is a name in the singular, such as "Clover".
    refund = tr("Bet back, for one or two {symbol:lower}s", symbol=refunding)
    totals = {
        refund: [bag.refund for bag in by_bag],
        tr("Two or three alike"): [bag.minigame for bag in by_bag],
        tr("Mean pay, as a share of the bet"): [bag.mean_pay for bag in by_bag],
    }
    for name, kept in ((tr("A hold is won"), rules.holds), (tr("A nudge is won"), rules.nudges)):
        totals[name] = [Fraction(chance, ONE) for chance in kept.chances] if kept else []
    for name, shares in totals.items():
        if any(shares):
            row = body.take(24)
            body.canvas.text(row.x0, row.centre[1], name, TEXT, width=row.width * _PAYS_AT)
            _draw_figures(body, row, [number_text(share, ".1%") for share in shares], MINT)
    body.take(6)


def _pay_text(pays: range) -> str:
    if len(pays) > 1:
        return tr("×{least:d} to {most:d}", least=pays[0], most=pays[-1])
    return f"×{number_text(pays[0], 'd')}"


def _one_in(chance: Fraction) -> str:
    return tr("1 in {odds:money}", odds=round(1 / chance)) if chance else tr_in("chance", "none")


def _draw_figures(body: Column, row: Rect, figures: Sequence[str], colour: Colour) -> None:
    for at, figure in zip(_BAGS_AT, figures, strict=True):
        x, y = row.x0 + at * row.width, row.centre[1]
        body.canvas.text(x, y, figure, TEXT.tinted(colour), Align.RIGHT, row.width * 0.14)
