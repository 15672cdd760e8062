"""The end of a round: Win and Game Over. Both leave the last spin in view."""

from cloverpit.core.money import money_text
from cloverpit.core.odds import mean_pay
from cloverpit.core.pit.actions import CashOut, Continue
from cloverpit.core.pit.state import Ending
from cloverpit.graphics.palette import CORAL, IVORY, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.figures import counted, mean_text
from cloverpit.ui.host import Screen, View
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button

_WIDTH = 380


class WinScreen(Screen):
    name = "win"
    view = View.REELS
    dims = "store"
    guard_seconds = 0.6
    first_focus = "continue"

    def build(self, page: Page) -> None:
        host, run = self.host, self.host.table.shown
        state, economy, following = run.state, run.rules.economy, run.state.round + 1
        jackpot = state.ending is Ending.JACKPOT
        sheet = Sheet(page, "Jackpot!" if jackpot else "Round won", _WIDTH, side=1)
        body = sheet.body
        body.paragraph(money_text(state.money), theme.FIGURE._replace(size=56), Align.CENTRE)
        body.y -= 6
        how = f"One spin paid {money_text(state.last_pay)}" if jackpot else "You reached the goal"
        body.paragraph(
            f"{how}. Take this as your score, or stake it on a deeper round.", align=Align.CENTRE
        )
        if host.session.sets_records and state.money > host.session.records.best_score:
            body.paragraph(
                "Cashing out now would be your best score.", theme.SMALL.tinted(MINT), Align.CENTRE
            )
        body.heading(f"Round {following + 1}")
        goal = economy.goal_for(following, state.money)
        body.fact("Goal", f"{money_text(goal)}  ({money_text(goal - state.money)} to go)")
        body.fact("Spins", money_text(economy.paid_spins(following)))
        body.fact(
            "Spin cost", f"{money_text(run.spin_cost)} → {money_text(run.cost_in_round(following))}"
        )
        body.fact("Your mean pay", mean_text(mean_pay(run)))
        body.take(6)
        sheet.finish(
            [
                Button(
                    "continue",
                    "Continue",
                    lambda: host.table.act(Continue()),
                    True,
                    host.prompt(Intent.CONFIRM),
                )
            ],
            [
                Button("cash_out", "Cash out", lambda: host.table.act(CashOut())),
                Button("restart", "Restart", lambda: ask_to_restart(host)),
            ],
        )

    def take_intent(self, intent: Intent) -> bool:
        if pausing := intent in (Intent.BACK, Intent.PAUSE):
            self.host.open(PauseScreen(self.host))
        return pausing or intent is Intent.PULL  # a hand on the pull key must stake nothing


class GameOverScreen(Screen):
    name = "game_over"
    view = View.REELS
    dims = "store"
    guard_seconds = 0.6
    first_focus = "restart"

    def build(self, page: Page) -> None:
        host, run = self.host, self.host.table.shown
        state = run.state
        sheet = Sheet(page, "Game over", _WIDTH, side=1)
        body = sheet.body
        if state.ending is Ending.OUT_OF_SPINS:
            reason = "Out of spins"
            short = money_text(state.goal - state.money)
            detail = f"You were {short} short of the goal of {money_text(state.goal)}."
        else:
            reason = "Out of money"
            detail = (
                f"A spin costs {money_text(run.spin_cost)}, and you have {money_text(state.money)}."
            )
        body.paragraph(reason.upper(), theme.AMOUNT.tinted(CORAL), Align.CENTRE)
        body.paragraph(detail, align=Align.CENTRE)
        body.heading("This run")
        for name, value, record in (
            ("Cleared", counted(state.rounds_cleared, "round"), "most_rounds"),
            ("Best spin", money_text(state.best_pay), "best_pay"),
            ("Spins played", money_text(state.spins_played), ""),
            ("Score", "0, as it was not cashed out", ""),
            ("Seed", state.seed if len(state.seed) <= 24 else state.seed[:23] + "…", ""),
        ):
            beaten = record in host.session.new_records
            body.fact(name, f"Record!  {value}" if beaten else value, MINT if beaten else IVORY)
        body.take(6)
        restart = Button("restart", "Restart", host.start_run, True, host.prompt(Intent.CONFIRM))
        sheet.finish([restart, Button("menu", "Menu", host.show_menu)])

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self.host.show_menu()
        return intent in (Intent.BACK, Intent.PULL)
