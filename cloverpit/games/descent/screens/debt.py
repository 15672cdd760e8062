"""Paying the debt: what it would leave the player, and what the next floor holds."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.descent.actions import GiveUp, PayDebt
from cloverpit.core.descent.encounter_text import boss_name
from cloverpit.core.descent.odds import mean_pay
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.messages import joined, msg
from cloverpit.games.descent.landing_text import assessment_text, finale_text, is_raised
from cloverpit.games.descent.names import house_rule_name
from cloverpit.games.descent.screens.cards import draw_shelf, house_rule_text
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.hud import last_debt_text
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.games.descent.screens.store import StoreScreen
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column


class DebtScreen(SideScreen):
    """Shown while spins are left, so paying is optional."""

    name = "debt"
    first_focus: str | None = "pay"
    guard_seconds = 0.35

    def contents(self) -> Hashable:
        return self.controller.shown

    def build(self, page: Page) -> None:
        run = self.controller.shown
        sheet = Sheet(page, tr("The debt"), WIDTH, side=1)
        body, settlement = sheet.body, run.settlement()
        _draw_account(body, run)
        if (spins := settlement.unused_spins) and run.state.money >= run.debt:
            each = msg("An unused spin earns {reward:money}.", reward=settlement.reward // spins)
            mean = mean_pay(run)
            pay = mean_text(mean.value)
            if mean.exact:
                played = msg("A played one pays {pay} on average, before tricks.", pay=pay)
            else:
                played = msg("A played one pays about {pay} on average, before tricks.", pay=pay)
            body.paragraph(render(joined((each, played))), theme.SMALL)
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
        text = tr("Pay {debt:money}", debt=run.debt) if covered else tr("Not enough to pay")
        return Button("pay", text, self._pay, covered, key)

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
        sheet = Sheet(page, tr("The debt is due"), WIDTH, side=1)
        body = sheet.body
        _draw_account(body, run)
        store = Button("store", tr("Store"), self._open_store, key=context.prompt(Intent.STORE))
        if run.state.money >= run.debt:
            _draw_next_floor(body, run)
            sheet.finish([self._pay_button(), store])
            return
        body.paragraph(
            tr("Sell charms to cover it, or the Collector takes all."), align=Align.CENTRE
        )
        draw_shelf(
            body, run, lambda slot: context.open(CharmScreen(context, self.controller, slot))
        )
        Hand(context, self.controller).draw_pocket(body)
        sheet.finish([store, Button("give_up", tr("Give up"), self._ask_to_give_up)])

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
            QuestionScreen(
                self.context, tr("Give up?"), tr("The run will end."), tr("Give up"), give_up
            )
        )


def _draw_account(body: Column, run: DescentRun) -> None:
    money, settlement = run.state.money, run.settlement()
    debt, reward, interest = settlement.debt, settlement.reward, settlement.interest
    body.fact(tr("Your money"), money_text(money))
    body.fact(tr("The debt"), f"−{money_text(debt)}", CORAL)
    if money < debt:
        body.fact(tr("Still to find"), money_text(debt - money), CORAL, theme.AMOUNT)
    elif run.has_next_phase:
        body.fact(tr("He sweeps up, as your score"), money_text(money - debt), GOLD)
        body.paragraph(tr("You keep your spins and charges for the next debt."), theme.SMALL)
    else:
        if spins := settlement.unused_spins:
            caption = tr_n("{count} unused spin", "{count} unused spins", spins)
            body.fact(caption, f"+{money_text(reward)}", MINT)
        caption = tr("Interest on the rest, up to {cap:money}", cap=run.interest_cap)
        body.fact(caption, f"+{money_text(interest)}", MINT)
        kept = money - debt + reward + interest
        body.fact(tr("You keep"), money_text(kept), GOLD, theme.AMOUNT)
        _draw_lift(body, run, kept)
    body.take(6)


def _draw_lift(body: Column, run: DescentRun, kept: int) -> None:
    if (limit := run.lift_limit) is None or run.state.floor in (run.last_floor, MAX_FLOORS):
        return
    body.fact(tr("The lift carries up to"), money_text(limit))
    if (excess := kept - limit) <= 0:
        return
    if run.has("landings"):
        text = tr(
            "Spend the other {excess:money} on the landing, or it becomes score.", excess=excess
        )
    else:
        text = tr("The other {excess:money} stays behind, and becomes score.", excess=excess)
    body.paragraph(text, theme.SMALL.tinted(GOLD))


def _draw_next_floor(body: Column, run: DescentRun) -> None:
    following = run.state.floor + 1
    if run.state.floor in (run.last_floor, MAX_FLOORS):
        body.paragraph(last_debt_text(run), theme.BODY.tinted(GOLD))
        return
    if run.allowance.charms and run.state.money > run.debt:
        text = tr_n(
            "The store will still sell you {count} more charm on this floor.",
            "The store will still sell you {count} more charms on this floor.",
            run.allowance.charms,
        )
        body.paragraph(text, theme.SMALL)
    name = run.rules.floor_name(following)
    body.heading(tr("Floor {floor}: {name}", floor=following, name=name))
    body.fact(tr("Debt"), money_text(run.debt_on(following)))
    if finale := finale_text(run, following):
        body.paragraph(render(finale), theme.SMALL.tinted(CORAL))
    if is_raised(run) and (terms := assessment_text(run)):
        body.paragraph(render(terms), theme.SMALL.tinted(GOLD))
    if carried := run.settlement().carried_spins:
        body.fact(tr("Unused spins that go down with you"), number_text(carried, "+"), MINT)
    if boss := run.state.next_boss:
        body.fact(tr("Its boss"), render(boss_name(run.rules, boss)), CORAL)
    if rule := run.next_house_rule:
        body.fact(tr("House rule"), render(house_rule_name(run.rules, rule)), CORAL)
        body.paragraph(house_rule_text(run.rules, rule), theme.SMALL)
    body.take(6)
