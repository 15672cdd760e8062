"""The end of a round or a run: Win, Cashed Out and Game Over. Each leaves the last spin in view."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import WIDTH, Fact, ResultScreen, draw_figure
from cloverpit.core.pit.actions import CashOut, Continue
from cloverpit.core.pit.odds import mean_pay
from cloverpit.core.pit.state import Ending
from cloverpit.graphics.palette import CORAL
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController

_ROOMY = 560  # under this height, a sheet drops what the cabinet shows anyway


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


class WinScreen(_Result):
    name = "win"

    def build(self, page: Page) -> None:
        context, run = self.context, self.controller.shown
        state, economy, following = run.state, run.rules.economy, run.state.round + 1
        jackpot, money = state.ending is Ending.JACKPOT, money_text(state.money)
        sheet = Sheet(page, tr("Jackpot!") if jackpot else tr("Round won"), WIDTH, side=1)
        body = sheet.body
        if page.kit.height >= _ROOMY:
            draw_figure(body, tr("Your money"), money)
        how = tr("You reached the goal.")
        if jackpot:
            pay = economy.jackpot(state.round)
            how = tr("A spin of {pay:money} or more wins the round.", pay=pay)
        risk = tr("Cash out to score your money, or continue and score 0 if you fail.")
        body.paragraph(f"{how} {risk}", align=Align.CENTRE)
        body.heading(tr("Round {number:d}", number=following + 1))
        goal = economy.goal_for(following, state.money)
        to_go = tr("{goal:money}  ({short:money} to go)", goal=goal, short=goal - state.money)
        body.fact(tr("Goal"), to_go)
        body.fact(tr("Spins"), money_text(economy.paid_spins(following)))
        costs = map(money_text, (run.spin_cost, run.cost_in_round(following)))
        body.fact(tr("Spin cost"), " → ".join(costs))
        body.fact(tr("Your mean pay"), mean_text(mean_pay(run)))
        body.take(6)
        go_on, cash_out = (
            partial(self.controller.act, action) for action in (Continue(), CashOut())
        )
        best = (
            self.controller.save_slot.sets_records
            and state.money > self.controller.save_slot.records_before.best_score
        )
        tip = tr("It would be your best score.") if best else ""
        sheet.finish(
            [Button("continue", tr("Continue"), go_on, True, context.prompt(Intent.CONFIRM))],
            [
                Button("cash_out", tr("Cash out {money}", money=money), cash_out, tip=tip),
                Button("restart", tr("Restart"), partial(ask_to_restart, context)),
            ],
        )

    def leave(self) -> None:
        self.context.open(PauseScreen(self.context))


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
