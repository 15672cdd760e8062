"""At Classic's reels: the heads-up display, the store and the odds."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.money import money_text
from cloverpit.core.pit.actions import RunCommand
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.input.intents import Intent
from cloverpit.ui.cabinets.pit.hints import due_hint
from cloverpit.ui.cabinets.pit.hud import Hud
from cloverpit.ui.cabinets.pit.odds_panel import draw_odds, line_names
from cloverpit.ui.cabinets.pit.offer_card import offer_tip
from cloverpit.ui.cabinets.pit.store import StoreScreen
from cloverpit.ui.cabinets.pit.table import PitTable
from cloverpit.ui.hints import Hint, mark_seen
from cloverpit.ui.host import Host
from cloverpit.ui.page import Page
from cloverpit.ui.screens.play import PlayScreen
from cloverpit.ui.toolbar import Tool, add_toolbar


class PitPlayScreen(PlayScreen[PitTable]):
    def __init__(self, host: Host, table: PitTable) -> None:
        super().__init__(host, table)
        self.odds_open = False
        self._hud = Hud(table)

    def contents(self) -> Hashable:
        odds = self.table.odds_edition() if self.odds_open else None
        return self._hud.contents(), tuple(self.table.shown.state.offers), odds

    def add_controls(self, page: Page) -> None:
        table = self.table
        page.add_room_control("odds_button", table.spot, self._toggle_odds)
        page.add_room_control("store_button", table.spot, self._open_store)
        page.add_room_control("win_meter", table.spot, None, self._last_spin)
        for slot in range(len(table.shown.state.offers)):
            visit, tip = partial(self._open_store, slot), offer_tip(table.shown, slot)
            page.add_room_control(f"shelf_{slot}", table.spot, visit, tip)
        self._hud.build(page)

    def add_panels(self, page: Page) -> None:
        if self.host.developer:
            commands = [
                Tool(name, command.name, partial(self.table.act, RunCommand(name)))
                for name, command in COMMANDS.items()
            ]
            add_toolbar(page, "commands", commands, self.host.prompt, margin=0)
        self.dims = "store" if self.odds_open else None
        if self.odds_open:
            draw_odds(page, self.table.shown, self.table.odds())

    def tools(self) -> list[Tool]:
        return [
            Tool("store", "Store", self._open_store, Intent.STORE, lambda: not self.table.busy),
            Tool("odds", "Odds", self._toggle_odds, Intent.ODDS),
        ]

    def hint(self) -> Hint | None:
        return due_hint(self.host, self.table.shown.state)

    def take_intent(self, intent: Intent) -> bool:
        closing = intent is Intent.BACK and self.odds_open
        return super().take_intent(Intent.ODDS if closing else intent)

    def _last_spin(self) -> str:
        """The WIN meter's sum, group by group."""
        table = self.table
        rules, groups = table.shown.rules, table.groups
        names = line_names(rules)
        lines = [
            f"{names[line]}, {len(cells)} × {rules.symbols[symbol].name}: {money_text(pay)}"
            for line, symbol, cells, pay in groups
        ]
        paid = table.shown.state.last_pay
        if groups and paid != sum(group.pay for group in groups):
            lines.append(f"With multipliers: {money_text(paid)}")
        return "" if table.busy else "\n".join(lines)

    def _open_store(self, slot: int | None = None) -> None:
        if not self.table.busy:
            self.table.press("store")
            mark_seen(self.host, "store")
            self.host.open(StoreScreen(self.host, self.table, slot))

    def _toggle_odds(self) -> None:
        self.table.press("odds")
        mark_seen(self.host, "odds")
        self.odds_open = not self.odds_open
