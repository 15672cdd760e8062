"""While a won run's last scene plays. It shows only what is said, and any press skips."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.games.descent.screens.subtitle import add_subtitle
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import View
from cloverpit.ui.toolbar import Tool, add_toolbar

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class EndingScreen(CabinetScreen["DescentController"]):
    name = "ending"
    view = View.REELS
    fades_in = False
    guard_seconds = 1.0

    def contents(self) -> Hashable:
        return self.controller.shot(View.REELS)

    def build(self, page: Page) -> None:
        window, skip = page.free.scaled(page.kit.scale), self.controller.hurry
        page.add_room_control("scene", lambda _: window, skip)
        add_toolbar(
            page,
            "tools",
            [Tool("skip", tr("Skip"), skip, Intent.PULL)],
            self.context.prompt,
            widest=150,
            owner=self,
            docked=False,
        )
        add_subtitle(page, self.controller)

    def take_intent(self, intent: Intent) -> bool:
        if skips := intent in (Intent.PULL, Intent.CONFIRM, Intent.BACK):
            self.controller.hurry()
        return skips
