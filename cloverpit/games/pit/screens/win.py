"""A won round: cash out or go on. It gives the chance of going on, and favours neither."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import WIDTH, ResultScreen, draw_figure
from cloverpit.core.messages import joined, listed
from cloverpit.core.pit.actions import CashOut, Continue
from cloverpit.core.pit.odds import mean_pay
from cloverpit.core.pit.state import Ending
from cloverpit.games.pit.screens.names import item_name
from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.charts import draw_gauge
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController

_ROOMY = 660  # under this height, it drops what the cabinet shows anyway
_CHOICES = {Intent.LEFT: "cash_out", Intent.RIGHT: "continue"}


class WinScreen(ResultScreen["PitController"]):
    name = "win"
    dims = "store"
    first_focus = "chance"  # so that a press by habit chooses nothing

    def contents(self) -> Hashable:
        """The focus, since `take_intent` moves it."""
        is_ready = self.controller.odds_worker.clear_chance.is_answered(self.controller.shown)
        return is_ready, self.focus

    def take_intent(self, intent: Intent) -> bool:
        if self.focus == "chance" and intent in _CHOICES:
            self.focus = _CHOICES[intent]
            self.context.sound("ui_move")
            return True
        return super().take_intent(intent)

    def leave(self) -> None:
        self.context.open(PauseScreen(self.context))

    def build(self, page: Page) -> None:
        run, slot = self.controller.shown, self.controller.save_slot
        state = run.state
        jackpot, money = state.ending is Ending.JACKPOT, money_text(state.money)
        title = tr("Jackpot!") if jackpot else tr("Round won")
        sheet = Sheet(page, title, WIDTH, side=1, tall=True)
        if page.kit.height >= _ROOMY:
            draw_figure(sheet.body, tr("Your money"), money)
        if not page.kit.short:
            self._explain(sheet.body)
        self._draw_next_round(sheet.body)
        self._add_chance(sheet.body)
        best = slot.sets_records and state.money > slot.records_before.best_score
        tip = tr("It would be your best score.") if best else ""
        cash_out, go_on = (partial(self.controller.act, act) for act in (CashOut(), Continue()))
        sheet.finish(
            [
                Button("cash_out", tr("Cash out {money}", money=money), cash_out, tip=tip),
                Button("continue", tr("Continue"), go_on),
            ],
            [Button("restart", tr("Restart"), partial(ask_to_restart, self.context))],
        )

    def _explain(self, body: Column) -> None:
        run = self.controller.shown
        if run.bonus:
            spins = run.state.spins_left
            unused = tr_n("{count:money} unused spin", "{count:money} unused spins", spins)
            body.fact(unused, f"+{money_text(run.bonus)}", MINT)
            body.take(4)
        how = tr("You reached the goal.")
        if run.state.ending is Ending.JACKPOT:
            pay = run.rules.economy.jackpot(run.state.round)
            how = tr("A spin of {pay:money} or more wins the round.", pay=pay)
        risk = tr("Cash out to score your money, or continue and score 0 if you fail.")
        body.paragraph(render(joined((how, risk))), align=Align.CENTRE)

    def _draw_next_round(self, body: Column) -> None:
        run = self.controller.shown
        money, economy, following = run.state.money, run.rules.economy, run.state.round + 1
        body.heading(tr("Round {number:d}", number=following + 1))
        goal = run.next_goal
        body.fact(
            tr("Goal"), tr("{goal:money}  ({short:money} to go)", goal=goal, short=goal - money)
        )
        body.fact(tr("Spins"), money_text(economy.paid_spins(following)))
        costs = map(money_text, (run.spin_cost, run.cost_in_round(following)))
        body.fact(tr("Spin cost"), " → ".join(costs))
        body.fact(tr("Mean pay of your next spin"), mean_text(mean_pay(run)))
        body.take(GAP)
        unsold = [item_name(run.rules, item) for item, sold in run.state.offers if not sold]
        if unsold and not body.canvas.kit.short:
            body.paragraph(tr("In the store: {items}.", items=listed(unsold)), theme.SMALL)

    def _add_chance(self, body: Column) -> None:
        question, run = self.controller.odds_worker.clear_chance, self.controller.shown
        canvas, card = body.canvas, body.take(74, GAP)
        canvas.plaque(card, theme.CARD)
        left, top, right, foot = card.grown(-12)
        chance = question.about(run)
        text = _rough(chance) if chance is not None else "?" if question.is_answered(run) else "…"
        style = theme.AMOUNT.tinted(GOLD)
        figure = canvas.text(right, top + 16, text, style, Align.RIGHT, 0.42 * card.width)
        room = right - left - figure.width - GAP
        canvas.text(left, top + 7, tr("CHANCE OF CLEARING IT"), theme.CAPTION, width=room)
        canvas.text(left, top + 26, tr("if you buy nothing more"), theme.SMALL, width=room)
        draw_gauge(canvas, Rect(left, foot - 7, right, foot), chance or 0, GOLD)
        ask = partial(
            self.context.refuse, tr("Cash out is to the left, and Continue to the right.")
        )
        tip = tr("From hundreds of trial rounds on other seeds. Good shopping raises it a lot.")
        body.add(Control("chance", card, canvas, ask, tip=tip))


def _rough(chance: float) -> str:
    if chance < 0.01:
        return tr("under {chance:.0%}", chance=0.01)
    return tr("over {chance:.0%}", chance=0.99) if chance > 0.99 else number_text(chance, ".0%")
