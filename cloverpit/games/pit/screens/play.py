"""At Classic's reels: the heads-up display, the store and the odds."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.pit.actions import RunCommand
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.games.pit.screens.hints import due_hint
from cloverpit.games.pit.screens.hud import Hud
from cloverpit.games.pit.screens.names import line_name, symbol_name
from cloverpit.games.pit.screens.odds_panel import draw_odds
from cloverpit.games.pit.screens.offer_card import offer_tip
from cloverpit.games.pit.screens.store import StoreScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.hints import Hint, mark_seen
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool, add_toolbar

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController

# By whether the window is a portrait. With less, the odds take the HUD's place, not the cabinet's.
_ROOM_FOR_BOTH = {False: (960, 0), True: (0, 1000)}


class PitPlayScreen(PlayScreen["PitController"]):
    def __init__(self, context: ScreenContext, controller: PitController) -> None:
        super().__init__(context, controller)
        self.odds_open = False
        self._hud = Hud(controller)

    def contents(self) -> Hashable:
        odds = self.controller.odds_version() if self.odds_open else None
        return self._hud.contents(), tuple(self.controller.shown.state.offers), odds

    def add_controls(self, page: Page) -> None:
        controller = self.controller
        page.add_room_control("odds_button", controller.spot, self._toggle_odds)
        page.add_room_control("store_button", controller.spot, self._open_store)
        page.add_room_control("win_meter", controller.spot, None, self._last_spin)
        for slot in range(len(controller.shown.state.offers)):
            visit, tip = partial(self._open_store, slot), offer_tip(controller.shown, slot)
            page.add_room_control(f"shelf_{slot}", controller.spot, visit, tip)
        across, down = _ROOM_FOR_BOTH[page.kit.portrait]
        if not self.odds_open or (page.kit.width >= across and page.kit.height >= down):
            self._hud.build(page)

    def add_panels(self, page: Page) -> None:
        if self.context.developer:
            commands = [
                Tool(name, render(command.name), partial(self.controller.act, RunCommand(name)))
                for name, command in COMMANDS.items()
            ]
            add_toolbar(page, "commands", commands, self.context.prompt, margin=0)
        self.dims = "store" if self.odds_open else None
        if self.odds_open:
            draw_odds(page, self.controller.shown, self.controller.odds())

    def tools(self) -> list[Tool]:
        return [
            Tool(
                "store",
                tr("Store"),
                self._open_store,
                Intent.STORE,
                lambda: not self.controller.busy,
            ),
            Tool("odds", tr("Odds"), self._toggle_odds, Intent.ODDS),
        ]

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller.shown.state)

    def take_intent(self, intent: Intent) -> bool:
        closing = intent is Intent.BACK and self.odds_open
        return super().take_intent(Intent.ODDS if closing else intent)

    def _last_spin(self) -> str:
        """The WIN meter's sum, group by group."""
        controller = self.controller
        rules, groups = controller.shown.rules, controller.groups
        lines = [
            tr(
                "{line}, {length} × {symbol}: {pay:money}",
                line=line_name(rules, line),
                length=len(cells),
                symbol=symbol_name(rules, symbol),
                pay=pay,
            )
            for line, symbol, cells, pay in groups
        ]
        paid = controller.shown.state.last_pay
        if groups and paid != sum(group.pay for group in groups):
            lines.append(tr("With multipliers: {pay:money}", pay=paid))
        return "" if controller.busy else "\n".join(lines)

    def _open_store(self, slot: int | None = None) -> None:
        if not self.controller.busy:
            self.controller.press("store")
            mark_seen(self.context, "store")
            self.context.open(StoreScreen(self.context, self.controller, slot))

    def _toggle_odds(self) -> None:
        self.controller.press("odds")
        mark_seen(self.context, "odds")
        self.odds_open = not self.odds_open
