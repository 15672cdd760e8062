"""Fruit Fair's play screen: the bet, the multipliers and the lever."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.fruit.state import Phase
from cloverpit.core.messages import msg
from cloverpit.games.fruit.screens.hints import due_hint
from cloverpit.games.fruit.screens.hud import Hud
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.hints import Hint
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_PAYS_TIP = msg("Three alike pay this many times the bet. Any two alike open a minigame.")


class FruitPlayScreen(PlayScreen["FruitController"]):
    def __init__(self, context: ScreenContext, controller: FruitController) -> None:
        super().__init__(context, controller)
        self._hud = Hud(controller)

    def add_controls(self, page: Page) -> None:
        controller = self.controller
        page.add_room_control("number_pins", controller.spot, controller.hurry)
        page.add_room_control("pay_table", controller.spot, None, self._pays_tip)
        page.add_room_control(
            "bet_down_button", controller.spot, partial(controller.change_bet, -1)
        )
        page.add_room_control("bet_up_button", controller.spot, partial(controller.change_bet, 1))
        page.add_room_control("help_button", controller.spot, self._open_help)
        for slot, factor in enumerate(controller.shown.rules.factors):
            toggle = partial(controller.toggle_multiplier, factor)
            tip = tr(
                "Multiplies the next spin's minigame by {factor}. It is lost if there is none.",
                factor=factor,
            )
            page.add_room_control(f"multiplier_{slot}_button", controller.spot, toggle, tip)
        self._hud.build(page)

    def tools(self) -> list[Tool]:
        controller = self.controller

        def betting() -> bool:
            return controller.between_turns

        return [
            Tool("bet_down", tr("Bet –"), partial(controller.change_bet, -1), Intent.LEFT, betting),
            Tool("bet_up", tr("Bet +"), partial(controller.change_bet, 1), Intent.RIGHT, betting),
            Tool("arm", tr("Multiplier"), controller.next_multiplier, Intent.STORE, betting),
        ]

    def pull_text(self) -> str:
        stopping = self.controller.shown.state.phase is Phase.STOPPING and not self.controller.busy
        return tr("Stop") if stopping else super().pull_text()

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller)

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.HELP if intent is Intent.ODDS else intent)

    def _pays_tip(self) -> str:
        return render(_PAYS_TIP) if self.controller.between_turns else ""

    def _open_help(self) -> None:
        self.controller.press("help")
        self.context.open_help()
