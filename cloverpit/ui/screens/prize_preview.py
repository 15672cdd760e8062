"""A prize on trial: the hall shows or plays it, and nothing is spent until the player says."""

from cloverpit.core.arcade.rules import Finish, Prize, Tune
from cloverpit.core.catalogue import GAMES
from cloverpit.graphics.palette import CORAL, GOLD, IVORY
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

COUNTER_WIDTH = 480  # of each sheet beside the counter, so that the camera stays put


def purpose(prize: Prize) -> str:
    if isinstance(prize, Finish):
        return f"Repaints {GAMES[prize.cabinet].title}"
    return "Plays in the hall" if isinstance(prize, Tune) else "Goes up in the hall"


class PrizePreviewScreen(Screen):
    name = "prize_preview"
    first_focus = "buy"
    guard_seconds = 0.35  # a double click on the prize buys nothing

    def __init__(self, context: ScreenContext, prize_id: str) -> None:
        super().__init__(context)
        self._rewards = context.session.rewards
        self.prize_id, self.prize = prize_id, self._rewards.rules.prizes[prize_id]
        self.view = View.PRIZES if isinstance(self.prize, Tune) else View.HALL

    def build(self, page: Page) -> None:
        prize, tickets = self.prize, self._rewards.profile.tickets
        heard = isinstance(prize, Tune)
        sheet = Sheet(page, prize.name, COUNTER_WIDTH if heard else 340, side=1)
        trial = "You are hearing it now" if heard else "This is how it would look"
        sheet.body.paragraph(f"{purpose(prize)}.\n{trial}.", theme.BODY, Align.CENTRE)
        sheet.body.fact("Price", money_text(prize.price), GOLD)
        short = prize.price > tickets
        sheet.body.fact("Your tickets", money_text(tickets), CORAL if short else IVORY)
        sheet.body.take(6)
        buy = Button("buy", f"Buy for {money_text(prize.price)}", self._buy, primary=not short)
        sheet.finish([buy], [back_button(self.context, "Not now")])

    def _buy(self) -> None:
        if refusal := self._rewards.choose(self.prize_id):
            self.context.refuse(render(refusal.reason))
        else:
            self.context.sound("purchase")
            self.context.close()
