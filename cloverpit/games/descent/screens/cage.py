"""Back in the cage from a landing, to sell, move or use what the player holds."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.games.descent.screens.cards import charm_tip
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.landing_account import add_account
from cloverpit.games.descent.screens.side_screen import SideScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool, add_toolbar

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class CageScreen(SideScreen):
    name = "cage"
    dims = None
    first_focus = "back"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._hand = Hand(context, controller)

    def contents(self) -> Hashable:
        return self.controller.shown, self._hand.contents()

    def build(self, page: Page) -> None:
        controller, context, run = self.controller, self.context, self.controller.shown
        for slot in range(len(run.state.shelf)):
            card, tip = partial(self._open_charm, slot), charm_tip(run, slot)
            page.add_room_control(f"charm_{slot}", controller.spot, card, tip).pointer_only = False
        self._hand.add_pocket(page)
        tools = [Tool("back", tr("Back"), context.close, Intent.BACK), *self._hand.tools()]
        add_toolbar(page, "tools", tools, context.prompt, owner=self)
        add_account(page, controller)

    def take_intent(self, intent: Intent) -> bool:
        if intent is not Intent.WORKBENCH:
            return super().take_intent(intent)
        self._hand.open_workbench()
        return True

    def _open_charm(self, slot: int) -> None:
        self.context.open(CharmScreen(self.context, self.controller, slot))
