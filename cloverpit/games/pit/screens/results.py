"""The end of a run: Cashed Out and Game Over. Each leaves the last spin in view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import WIDTH, Fact, ResultScreen, draw_figure
from cloverpit.core.pit.state import Ending
from cloverpit.graphics.palette import CORAL
from cloverpit.graphics.text import Align
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController


class _Result(ResultScreen["PitController"]):
    dims = "store"

    def _sum_up(self, sheet: Sheet) -> None:
        state = self.controller.shown.state
        rounds = tr_n("{count:money} round", "{count:money} rounds", state.rounds_cleared)
        facts = (
            Fact(tr("Score"), money_text(state.score), "best_score"),
            Fact(tr("Cleared"), rounds, "most_rounds"),
            Fact(tr("Best spin"), money_text(state.best_pay), "best_pay"),
        )
        self.sum_up(sheet, facts)


class CashedOutScreen(_Result):
    name = "cashed_out"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Cashed out"), WIDTH, side=1)
        draw_figure(
            sheet.body, tr("You walk away with"), money_text(self.controller.shown.state.score)
        )
        self._sum_up(sheet)


class PitGameOverScreen(_Result):
    name = "game_over"

    def build(self, page: Page) -> None:
        run = self.controller.shown
        state = run.state
        if state.ending is Ending.OUT_OF_SPINS:
            reason = tr("Out of spins")
            detail = tr(
                "You were {short:money} short of the goal of {goal:money}.",
                short=state.goal - state.money,
                goal=state.goal,
            )
        else:
            reason = tr("Out of money")
            detail = tr(
                "A spin costs {cost:money}, and you have {money:money}.",
                cost=run.spin_cost,
                money=state.money,
            )
        sheet = Sheet(page, tr("Game over"), WIDTH, side=1)
        sheet.body.paragraph(reason.upper(), theme.AMOUNT.tinted(CORAL), Align.CENTRE)
        sheet.body.paragraph(detail, align=Align.CENTRE)
        self._sum_up(sheet)
