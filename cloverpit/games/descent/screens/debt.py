"""Before the Collector: what paying now would come to, and what waits on the next floor."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.descent.actions import GiveUp, PayDebt
from cloverpit.core.descent.odds import mean_pay
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.screens.cards import draw_shelf, house_rule_text
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.side import WIDTH, SideScreen
from cloverpit.games.descent.screens.store import StoreScreen
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import counted, mean_text
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column


class DebtScreen(SideScreen):
    """While spins are left, and paying is a choice."""

    name = "debt"
    first_focus: str | None = "pay"
    guard_seconds = 0.35

    def contents(self) -> Hashable:
        return self.controller.shown

    def build(self, page: Page) -> None:
        run = self.controller.shown
        sheet = Sheet(page, "The debt", WIDTH, side=1)
        body, settlement = sheet.body, run.settlement()
        _draw_account(body, run)
        if spins := settlement.unused_spins:
            each, mean = money_text(settlement.reward // spins), mean_pay(run)
            about = "" if mean.exact else "about "
            text = (
                f"An unused spin earns {each}. A played one pays {about}"
                f"{mean_text(mean.value)} on average, before tricks."
            )
            body.paragraph(text, theme.SMALL)
        _draw_next_floor(body, run)
        sheet.finish([self._pay_button(), back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        if intent is not Intent.PAY:
            return super().take_intent(intent)
        self._pay()
        return True

    def _pay_button(self) -> Button:
        run, key = self.controller.shown, self.context.prompt(Intent.PAY)
        covered = run.state.money >= run.debt
        return Button("pay", f"Pay {money_text(run.debt)}", self._pay, covered, key)

    def _pay(self) -> None:
        due = self.controller.shown.state.phase is Phase.DUE
        if self.controller.act(PayDebt()) and not due:
            self.context.close()


class DueScreen(DebtScreen):
    """No spin is left. Selling charms is the last way to cover the debt."""

    name = "due"
    guard_seconds = 0.6

    def build(self, page: Page) -> None:
        context, run = self.context, self.controller.shown
        sheet = Sheet(page, "The debt is due", WIDTH, side=1)
        body = sheet.body
        _draw_account(body, run)
        store = Button("store", "Store", self._open_store, key=context.prompt(Intent.STORE))
        if run.state.money >= run.debt:
            _draw_next_floor(body, run)
            sheet.finish([self._pay_button(), store])
            return
        body.paragraph("Sell charms to cover it, or the Collector takes all.", align=Align.CENTRE)
        draw_shelf(
            body, run, lambda slot: context.open(CharmScreen(context, self.controller, slot))
        )
        sheet.finish([store, Button("give_up", "Give up", self._ask_to_give_up)])

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self.context.open(PauseScreen(self.context))
        elif intent is Intent.STORE:
            self._open_store()
        elif intent is not Intent.PULL:
            return super().take_intent(intent)
        return True

    def _open_store(self) -> None:
        self.context.open(StoreScreen(self.context, self.controller))

    def _ask_to_give_up(self) -> None:
        give_up = partial(self.controller.act, GiveUp())
        self.context.open(
            QuestionScreen(self.context, "Give up?", "The run will end.", "Give up", give_up)
        )


def _draw_account(body: Column, run: DescentRun) -> None:
    money, settlement = run.state.money, run.settlement()
    debt, reward, interest = settlement.debt, settlement.reward, settlement.interest
    body.fact("Your money", money_text(money))
    body.fact("The debt", f"−{money_text(debt)}", CORAL)
    if money < debt:
        body.fact("Still to find", money_text(debt - money), CORAL, theme.AMOUNT)
    else:
        if spins := settlement.unused_spins:
            body.fact(counted(spins, "unused spin"), f"+{money_text(reward)}", MINT)
        cap = money_text(run.interest_cap)
        body.fact(f"Interest on the rest, up to {cap}", f"+{money_text(interest)}", MINT)
        body.fact("You keep", money_text(money - debt + reward + interest), GOLD, theme.AMOUNT)
    body.take(6)


def _draw_next_floor(body: Column, run: DescentRun) -> None:
    following = run.state.floor + 1
    if run.state.floor == run.last_floor:
        body.paragraph("This is the last debt. Pay it, and you are free.", theme.BODY.tinted(GOLD))
        return
    if run.allowance.charms and run.state.money > run.debt:
        left = counted(run.allowance.charms, "more charm")
        body.paragraph(f"The store will still sell you {left} on this floor.", theme.SMALL)
    body.heading(f"Floor {following}: {run.rules.floor(following).name}")
    body.fact("Debt", money_text(run.debt_on(following)))
    if carried := run.settlement().carried_spins:
        body.fact("Unused spins that go down with you", f"+{carried}", MINT)
    if rule := run.next_house_rule:
        body.fact("House rule", run.rules.house_rules[rule].name, CORAL)
        body.paragraph(house_rule_text(run.rules, rule), theme.SMALL)
    body.take(6)
