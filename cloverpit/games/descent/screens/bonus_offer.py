"""The offer of a bonus round at another cabinet, on arriving at some floors."""

from functools import partial

from cloverpit.cabinet.screens.results import draw_figure
from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.actions import AcceptBonusRound, DeclineBonusRound
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class BonusOfferScreen(SideScreen):
    name = "side_go_offer"
    guard_seconds = 0.6

    def build(self, page: Page) -> None:
        run, act = self.controller.shown, self.controller.act
        if (game := run.state.side_go) is None:
            return
        terms = run.rules.side_go.games[game]
        sheet = Sheet(page, tr("A side go"), WIDTH, side=1)
        body = sheet.body
        offer = tr_n(
            "The Collector is in a sporting mood: {count} spin on {game}.",
            "The Collector is in a sporting mood: {count} spins on {game}.",
            terms.spins,
            game=GAMES[game].name,
        )
        body.paragraph(offer, align=Align.CENTRE)
        draw_figure(body, tr("Win up to"), money_text(run.bonus_round_reward))
        par = tr("A score of {score:money} earns all of it. You risk nothing.", score=terms.par)
        body.paragraph(par, theme.SMALL, Align.CENTRE)
        sheet.finish(
            [
                Button("accept", tr("Play"), partial(act, AcceptBonusRound()), primary=True),
                Button(
                    "decline",
                    tr("No thanks"),
                    partial(act, DeclineBonusRound()),
                    key=self.context.prompt(Intent.BACK),
                ),
            ]
        )

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self.controller.act(DeclineBonusRound())
        elif intent is Intent.PAUSE:
            self.context.open(PauseScreen(self.context))
        return intent in (Intent.BACK, Intent.PAUSE, Intent.PULL)
