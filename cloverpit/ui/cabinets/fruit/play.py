"""At Fruit Fair's slot: the bet, the multipliers and the lever."""

from functools import partial

from cloverpit.core.fruit.state import Phase
from cloverpit.input.intents import Intent
from cloverpit.ui.cabinets.fruit.hints import due_hint
from cloverpit.ui.cabinets.fruit.hud import Hud
from cloverpit.ui.cabinets.fruit.table import FruitTable
from cloverpit.ui.hints import Hint
from cloverpit.ui.host import Host
from cloverpit.ui.page import Page
from cloverpit.ui.screens.play import PlayScreen
from cloverpit.ui.toolbar import Tool

_PAYS_TIP = "Three alike pay this many times the bet. Any two alike open a minigame."


class FruitPlayScreen(PlayScreen[FruitTable]):
    def __init__(self, host: Host, table: FruitTable) -> None:
        super().__init__(host, table)
        self._hud = Hud(table)

    def add_controls(self, page: Page) -> None:
        table = self.table
        page.add_room_control("number_pins", table.spot, table.hurry)
        page.add_room_control("pay_table", table.spot, None, self._pays_tip)
        page.add_room_control("bet_down_button", table.spot, partial(table.change_bet, -1))
        page.add_room_control("bet_up_button", table.spot, partial(table.change_bet, 1))
        page.add_room_control("help_button", table.spot, self._open_help)
        for slot, factor in enumerate(table.shown.rules.factors):
            toggle = partial(table.toggle_multiplier, factor)
            tip = f"Multiplies the next spin's minigame by {factor}. It is lost if there is none."
            page.add_room_control(f"multiplier_{slot}_button", table.spot, toggle, tip)
        self._hud.build(page)

    def tools(self) -> list[Tool]:
        table = self.table

        def betting() -> bool:
            return table.between_turns

        return [
            Tool("bet_down", "Bet –", partial(table.change_bet, -1), Intent.LEFT, betting),
            Tool("bet_up", "Bet +", partial(table.change_bet, 1), Intent.RIGHT, betting),
            Tool("arm", "Multiplier", table.next_multiplier, Intent.STORE, betting),
        ]

    def pull_text(self) -> str:
        stopping = self.table.shown.state.phase is Phase.STOPPING and not self.table.busy
        return "Stop" if stopping else super().pull_text()

    def hint(self) -> Hint | None:
        return due_hint(self.host, self.table)

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.HELP if intent is Intent.ODDS else intent)

    def _pays_tip(self) -> str:
        return _PAYS_TIP if self.table.between_turns else ""

    def _open_help(self) -> None:
        self.table.press("help")
        self.host.open_help()
