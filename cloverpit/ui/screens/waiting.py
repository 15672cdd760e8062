"""Shown while another copy of the game has the saves."""

from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class WaitingScreen(Screen):
    name = "waiting"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Already open"), 440)
        text = tr(
            "Clover Pit is open in another window, and only one can save. "
            "Play in that one, or close it and this one takes over."
        )
        sheet.body.paragraph(text, align=Align.CENTRE)
        sheet.finish([Button("quit", tr("Quit"), self.context.quit)])

    def take_intent(self, intent: Intent) -> bool:
        return intent is Intent.BACK
