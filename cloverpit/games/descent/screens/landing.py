"""The landing between two floors, and the rooms behind its doors."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.descent.actions import Action, Buy, Choose, Descend, EnterDoor, LeaveRoom
from cloverpit.core.descent.encounter_text import choice_name, choice_text, event_blurb
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import card_text
from cloverpit.core.messages import msg
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button

_DOORS = {
    "dealer": msg("Dealer"),
    "workshop": msg("Workshop"),
    "event": msg("Event"),
    "side_go": msg("A side go"),
    "hard": msg("A harder floor"),
    "prize": msg("Prize"),
}


class LandingScreen(SideScreen):
    name = "landing"
    guard_seconds = 0.6

    def contents(self) -> Hashable:
        return self.controller.shown

    def build(self, page: Page) -> None:
        run = self.controller.shown
        state, rules = run.state, run.rules
        sheet = Sheet(page, tr("The landing"), WIDTH, side=1)
        body = sheet.body
        body.fact(tr("Your money"), money_text(state.money))
        if state.phase is Phase.LANDING:
            for at, door in enumerate(state.doors):
                name = render(_DOORS[door.kind])
                body.buttons(self._button(f"door_{at}", name, EnterDoor(at), run.toll(at)))
            sheet.finish([self._button("descend", tr("Go down"), Descend())])
            return
        if state.phase is Phase.EVENT:
            body.paragraph(render(event_blurb(rules, run.event_id)))
            for at, choice in enumerate(rules.events[run.event_id].choices):
                name = render(choice_name(rules, run.event_id, at))
                body.buttons(self._button(f"choice_{at}", name, Choose(at)))
                body.paragraph(render(choice_text(run, choice)), theme.SMALL)
        for slot, offer in enumerate(state.offers):
            if not offer.sold:
                name = render(rules.ware_name(offer.item))
                body.buttons(self._button(f"offer_{slot}", name, Buy(slot), run.price(slot)))
                body.paragraph(render(card_text(rules, offer.item)), theme.SMALL)
        sheet.finish([self._button("leave_room", tr("Leave"), LeaveRoom())])

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self.context.open(PauseScreen(self.context))
        return intent in (Intent.BACK, Intent.PAUSE, Intent.PULL)

    def _button(self, name: str, text: str, action: Action, price: int = 0) -> Button:
        text = tr("{name} for {price:money}", name=text, price=price) if price else text
        return Button(name, text, partial(self.controller.act, action))
