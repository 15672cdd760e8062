"""A new player meets the Collector, and is offered the guided floor."""

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.games.descent.career import WELCOMED
from cloverpit.games.descent.screens.new_run import begin_guided_run
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.hints import mark_seen
from cloverpit.ui.page import Page
from cloverpit.ui.screen import View
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class WelcomeScreen(CabinetScreen["DescentController"]):
    name = "welcome"
    view = View.CLOSE_UP
    dims = "store"
    first_focus = "guide"

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self.context.show_menu()
        return intent is Intent.BACK

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("The Collector"), 400, side=1)
        body = sheet.body
        body.canvas.picture("descent/collector", *body.take(190, GAP).centre, 190)
        words = tr(
            "“There you are. You owe me, on every floor of this building. "
            "Win enough to pay each debt, and you may go home. Nobody has.”"
        )
        body.paragraph(words, theme.BODY, Align.CENTRE)
        guide = tr("Show me how")
        sheet.finish(
            [Button("guide", guide, self._guide, True, self.context.prompt(Intent.CONFIRM))],
            [
                Button("skip", tr("Skip the guide"), self._skip),
                Button("menu", tr("Hall"), self.context.show_menu),
            ],
        )

    def _guide(self) -> None:
        mark_seen(self.context, WELCOMED)
        begin_guided_run(self.context, None)

    def _skip(self) -> None:
        mark_seen(self.context, WELCOMED)
        self.context.show_lobby()
