"""The odds: what a pull is worth with each number of colours out, and what each roll could do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.gems.board import SHIFTS
from cloverpit.core.gems.lamps import locked
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.outlook import BIG_WIN_OUT, matching_shifts, turn_worth
from cloverpit.games.gems.view import wording
from cloverpit.graphics.palette import GOLD, IVORY, SAGE, Colour
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import View
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

_WIDTH, _ROW = 420, 20
_PULL_COLUMNS, _ROLL_COLUMNS = (0.65, 1.0), (0.42, 0.62, 0.82, 1.0)
_NAME_SHARE = 0.3
_NONE = "–"


class GemsOddsScreen(CabinetScreen["GemsController"]):
    name = "odds"
    view: View | None = View.CLOSE_UP

    def build(self, page: Page) -> None:
        run = self.controller.shown
        sheet = Sheet(page, tr("Odds"), _WIDTH, side=-1)
        _draw_pulls(sheet.body, run)
        if run.state.arrows:
            _draw_rolls(sheet.body, run)
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        """The pull key closes it, so that a stray press spends nothing."""
        closes = intent in (Intent.ODDS, Intent.PULL, Intent.PAUSE)
        return super().take_intent(Intent.BACK if closes else intent)


def _draw_pulls(body: Column, run: GemsMachine) -> None:
    rules, captions = run.rules, (tr("Cascades to"), tr("Mean score"))
    body.heading(tr("A pull with"), *zip(_PULL_COLUMNS, captions, strict=True))
    for out in range(BIG_WIN_OUT + 1):
        most = _NONE if out == BIG_WIN_OUT else f"×{number_text(rules.most_factor(out))}"
        worth = turn_worth(rules, out, run.next_bonus)
        cells = most, _NONE if worth is None else money_text(worth)
        colour = GOLD if out == len(locked(run.state.lamps)) else SAGE
        name = tr_n("{count} colour out", "{count} colours out", out)
        _draw_row(body, name, _PULL_COLUMNS, cells, colour)
    body.take(4)
    if rules.forecast:
        body.paragraph(tr("A mean is of simulated turns that roll every line."), theme.SMALL)
    if rules.spare_roll:
        note = tr(
            "These include {bonus} for the rolls that you have left. Each is worth {each}.",
            bonus=wording.percent_text(run.next_bonus),
            each=wording.percent_text(rules.spare_roll),
        )
        body.paragraph(note, theme.SMALL)


def _draw_rolls(body: Column, run: GemsMachine) -> None:
    captions = tr("Match"), tr("Pair lit"), tr("Pair lost"), tr("Mean")
    body.heading(tr("A roll of"), *zip(_ROLL_COLUMNS, captions, strict=True))
    for arrow in run.state.arrows:
        found = matching_shifts(run.rules, run.state, arrow)
        lit = sum(bool(outcome.pairs_lit) for outcome in found)
        lost = sum(bool(outcome.pairs_lost) for outcome in found)
        chances = [
            number_text(n / len(SHIFTS), ".0%") if n else _NONE for n in (len(found), lit, lost)
        ]
        mean = sum(outcome.step.pay for outcome in found) // len(SHIFTS)
        cells = *chances, money_text(mean) if found else _NONE
        _draw_row(body, wording.line_name(arrow), _ROLL_COLUMNS, cells, IVORY if found else SAGE)
    body.take(4)
    body.paragraph(tr("A roll's figures are exact, before any new gems fall."), theme.SMALL)


def _draw_row(
    body: Column, name: str, shares: Sequence[float], cells: Sequence[str], colour: Colour
) -> None:
    y, style = body.take(_ROW).centre[1], theme.SMALL.tinted(colour)
    body.canvas.text(body.left, y, name, style, width=_NAME_SHARE * body.width)
    for share, cell in zip(shares, cells, strict=True):
        body.canvas.text(body.left + share * body.width, y, cell, style, Align.RIGHT)
