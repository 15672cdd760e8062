"""A preview of a prize: the hall shows or plays it before the player decides to buy."""

from cloverpit.core.arcade.rules import Finish, Prize, Toy, Tune
from cloverpit.core.catalogue import GAMES
from cloverpit.core.messages import named
from cloverpit.graphics.palette import CORAL, GOLD, IVORY
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

COUNTER_WIDTH = 480  # of each sheet beside the counter, so that the camera stays put


def purpose(prize: Prize) -> str:
    if isinstance(prize, Finish):
        return tr("Repaints {cabinet}", cabinet=GAMES[prize.cabinet].name)
    if isinstance(prize, Toy):
        return tr("Stands in the hall")
    return tr("Plays in the hall") if isinstance(prize, Tune) else tr("Goes up in the hall")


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
        name = render(named("prizes", self.prize_id, prize.name))
        sheet = Sheet(page, name, COUNTER_WIDTH if heard else 340, side=1)
        if heard:
            text = tr("Plays in the hall.\nYou are hearing it now.")
        else:
            # Translators: {purpose} is "Repaints Gem Roll" or "Goes up in the hall".
            text = tr("{purpose}.\nThis is how it would look.", purpose=purpose(prize))
        sheet.body.paragraph(text, theme.BODY, Align.CENTRE)
        sheet.body.fact(tr("Price"), money_text(prize.price), GOLD)
        short = prize.price > tickets
        sheet.body.fact(tr("Your tickets"), money_text(tickets), CORAL if short else IVORY)
        sheet.body.take(6)
        label = tr("Buy for {price:money}", price=prize.price)
        buy = Button("buy", label, self._buy, primary=not short)
        sheet.finish([buy], [back_button(self.context, tr("Not now"))])

    def _buy(self) -> None:
        if refusal := self._rewards.choose(self.prize_id):
            self.context.refuse(render(refusal.reason))
        else:
            self.context.sound("purchase")
            self.context.close()
