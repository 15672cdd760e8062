"""How to play, with the pays and the exact odds. Every figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import TITLES
from cloverpit.core.fruit.pays import odds
from cloverpit.core.fruit.rules import NUMBERS, PINS, FruitRules
from cloverpit.graphics.palette import GOLD, IVORY, MINT, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import counted
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_PAYS_AT = 0.4
_BAGS_AT = [_PAYS_AT + (1 - _PAYS_AT) * (number + 1) / NUMBERS for number in range(NUMBERS)]


class FruitHelpScreen(HelpScreen["FruitController"]):
    def explain(self, body: Column) -> None:
        rules = self.controller.shown.rules
        body.paragraph(
            f"Pull to spin, then pull {PINS} more times to stop the number pins. After"
            f" {rules.pins.time_limit_ms / 1000:g} seconds they stop on 0. Each number names the"
            " bag that the picture above it is drawn from. Two or three alike open a minigame, and"
            " only minigames add to your score.",
            TEXT,
        )
        _draw_odds(body, rules)
        body.paragraph(
            "These odds are exact for three draws from one full bag. A bag holds"
            f" {counted(rules.bag_copies, 'set')} of its symbols, and is refilled only when empty.",
            theme.SMALL,
        )
        body.heading("Minigames")
        *others, last = TITLES.values()
        body.paragraph(
            f"{', '.join(others)} or {last}, for {rules.minigames.duration / 1000:g} seconds. Each"
            f" one played adds {rules.minigames.speed.per_game / ONE:.0%} to the fruit's speed."
            " An armed multiplier multiplies the next spin's minigame, and is lost if there is"
            " none. The game ends when your credits run out, or when the fair closes after spin"
            f" {money_text(rules.closing_spin)}.",
            TEXT,
        )
        prizes = (
            f"{money_text(its.points)} win {counted(its.credits, 'credit')} and a ×{its.multiplier}"
            for its in rules.rewards
        )
        body.paragraph(f"Before multiplying, {'; '.join(prizes)}.", theme.SMALL)


def _draw_odds(body: Column, rules: FruitRules) -> None:
    by_bag = [odds(rules, [number] * PINS) for number in range(NUMBERS)]
    columns = ((at, f"All on {number}") for number, at in enumerate(_BAGS_AT))
    body.heading("Three alike", (_PAYS_AT, "Pays"), *columns)
    for index, (symbol_id, symbol) in enumerate(rules.symbols.items()):
        row, pays = body.take(30), symbol.possible_pays
        y = row.centre[1]
        if index % 2 == 0:
            body.canvas.fill(row._replace(x0=row.x0 - 6, x1=row.x1 + 6), (0, 0, 0, 0.25))
        body.canvas.picture(symbol.picture or symbol_id, row.x0 + 15, y, 28)
        body.canvas.text(row.x0 + 38, y, symbol.name, TEXT, width=row.width * 0.17)
        pay = f"×{pays[0]}" + f" to {pays[-1]}" * (len(pays) > 1)
        body.canvas.text(
            row.x0 + _PAYS_AT * row.width, y, pay, theme.NAME.tinted(GOLD), Align.RIGHT
        )
        _draw_figures(body, row, [_one_in(its.triples[symbol_id]) for its in by_bag], IVORY)
    refunders = " or ".join(its.name.lower() for its in rules.symbols.values() if its.refunds)
    totals = {
        f"Bet back, for one or two {refunders}s": [its.refund for its in by_bag],
        "A minigame": [its.minigame for its in by_bag],
        "Mean pay, as a share of the bet": [its.mean_pay for its in by_bag],
    }
    for name, shares in totals.items():
        if any(shares):
            row = body.take(24)
            body.canvas.text(row.x0, row.centre[1], name, TEXT, width=row.width * _PAYS_AT)
            _draw_figures(body, row, [f"{float(share):.1%}" for share in shares], MINT)
    body.take(6)


def _one_in(chance: Fraction) -> str:
    return f"1 in {money_text(round(1 / chance))}" if chance else "none"


def _draw_figures(body: Column, row: Rect, figures: Sequence[str], colour: Colour) -> None:
    for at, figure in zip(_BAGS_AT, figures, strict=True):
        x, y = row.x0 + at * row.width, row.centre[1]
        body.canvas.text(x, y, figure, TEXT.tinted(colour), Align.RIGHT, row.width * 0.14)
