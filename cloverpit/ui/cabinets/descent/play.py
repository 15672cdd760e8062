"""At Descent's reels: the trick keys, the charm case and the Collector."""

from collections.abc import Callable, Hashable
from functools import partial

from cloverpit.core.descent.state import Phase
from cloverpit.input.intents import Intent
from cloverpit.ui.cabinets.descent.cards import charm_tip, ware_tip
from cloverpit.ui.cabinets.descent.charm import CharmScreen
from cloverpit.ui.cabinets.descent.debt import DebtScreen
from cloverpit.ui.cabinets.descent.hints import due_hint
from cloverpit.ui.cabinets.descent.hud import Hud
from cloverpit.ui.cabinets.descent.odds import OddsScreen
from cloverpit.ui.cabinets.descent.store import StoreScreen
from cloverpit.ui.cabinets.descent.sums import SumScreen
from cloverpit.ui.cabinets.descent.table import DescentTable
from cloverpit.ui.hints import Hint, mark_seen
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.page import Page, Tip
from cloverpit.ui.screens.play import PlayScreen
from cloverpit.ui.toolbar import Tool


class DescentPlayScreen(PlayScreen[DescentTable]):
    def __init__(self, host: Host, table: DescentTable) -> None:
        super().__init__(host, table)
        self._hud = Hud(table)

    def contents(self) -> Hashable:
        offers = tuple(self.table.shown.state.offers)
        return self._hud.contents(), offers, bool(self.table.keys), self.table.leaning_in

    def add_controls(self, page: Page) -> None:
        table, run, add = self.table, self.table.shown, page.add_room_control
        add("odds_button", table.spot, self._open_odds)
        add("store_button", table.spot, self._open_store)
        if not table.keys:  # they cover the meters
            add("win_meter", table.spot, self._open_sum, "See the sum, step by step.")
        add(
            "collector",
            table.spot,
            self._open_debt,
            "The Collector\nPay him as soon as you can cover the debt, or when the spins run out.",
        )
        for slot, offer in enumerate(run.state.offers):
            tip: Tip = "" if offer.sold else partial(ware_tip, run.rules, offer.item)
            add(f"shelf_{slot}", table.spot, partial(self._open_store, slot), tip)
        for slot in range(len(run.state.shelf)):
            look = partial(self._open, partial(CharmScreen, slot=slot))
            add(f"charm_{slot}", table.spot, look, partial(self._tip, slot)).pointer_only = False
        for name in table.keys:
            add(name, table.spot, partial(table.press_key, name)).pointer_only = False
        self._hud.build(page, at_reels=True)

    def tools(self) -> list[Tool]:
        table = self.table
        return [
            Tool("store", "Store", self._open_store, Intent.STORE, lambda: not table.busy),
            Tool("pay", "Pay debt", self._open_debt, Intent.PAY, self._can_pay),
            Tool("sum", "The sum", self._open_sum, Intent.SUM, lambda: not table.busy),
            Tool("odds", "Odds", self._open_odds, Intent.ODDS, lambda: not table.busy),
        ]

    def pull_text(self) -> str:
        if self.table.busy or not self.table.keys:
            return super().pull_text()
        return "Respin" if self.table.holding else "Collect"

    def hint(self) -> Hint | None:
        return due_hint(self.host, self.table.shown)

    def _tip(self, slot: int) -> str:
        return charm_tip(self.table.shown, slot)

    def _can_pay(self) -> bool:
        table, state = self.table, self.table.shown.state
        return not table.busy and state.phase is Phase.READY and state.money >= table.debt

    def _open(self, screen: Callable[[Host, DescentTable], Screen], hint: str = "") -> None:
        if self.table.busy:
            self.table.hurry()
            return
        if hint:
            mark_seen(self.host, f"descent_{hint}")
        self.focus = self.first_focus
        self.host.open(screen(self.host, self.table))

    def _open_store(self, slot: int | None = None) -> None:
        self.table.press("store")
        self._open(partial(StoreScreen, slot=slot), "store")

    def _open_odds(self) -> None:
        self.table.press("odds")
        self._open(OddsScreen)

    def _open_sum(self) -> None:
        self._open(SumScreen, "sum")

    def _open_debt(self) -> None:
        self._open(DebtScreen, "pay" if self._can_pay() else "")
