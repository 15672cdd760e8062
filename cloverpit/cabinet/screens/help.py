"""How to play. Each game explains itself, with figures from the rules in force."""

from cloverpit.cabinet.screens.base import CabinetScreen, ControllerT
from cloverpit.input.intents import Device, Intent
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
        sheet.body.heading(tr("Looking round"))
        sheet.body.paragraph(self._how_to_lean(), TEXT)
        sheet.finish([back_button(self.context)])

    def _how_to_lean(self) -> str:
        prompt = self.context.prompt
        if self.context.device is Device.GAMEPAD:
            return tr("Push the right stick to lean round the cabinet. Hold it there to look away.")
        return tr(
            "Drag with the right button to lean round the cabinet, and further to look away."
            " Or hold {lean_left} or {lean_right} to lean, and {left} or {right} to look.",
            lean_left=prompt(Intent.LEAN_LEFT),
            lean_right=prompt(Intent.LEAN_RIGHT),
            left=prompt(Intent.LOOK_LEFT),
            right=prompt(Intent.LOOK_RIGHT),
        )

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.HELP else intent)
