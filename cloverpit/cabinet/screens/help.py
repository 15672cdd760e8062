"""How to play. Each game explains itself, with figures from the rules in force."""

from cloverpit.cabinet.screens.base import CabinetScreen, ControllerT
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

TEXT = theme.BODY._replace(size=16)


class HelpScreen(CabinetScreen[ControllerT]):
    name = "help"

    def explain(self, body: Column) -> None:
        raise NotImplementedError

    def build(self, page: Page) -> None:
        title = tr("How to play {game}", game=self.controller.save_slot.game.name)
        sheet = Sheet(page, title, 720)
        self.explain(sheet.body)
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.HELP else intent)
