"""Descent's main screen: the trick keys, the charm case and the Collector."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import PlayCharm, SkipGuide
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.screens.boss_card import BossCard
from cloverpit.games.descent.screens.cards import charm_tip, ware_tip
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.debt import DebtScreen
from cloverpit.games.descent.screens.gifts import GiftsScreen
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.hints import due_hint
from cloverpit.games.descent.screens.hud import Hud
from cloverpit.games.descent.screens.lessons import lesson_hint
from cloverpit.games.descent.screens.odds import OddsScreen
from cloverpit.games.descent.screens.store import StoreScreen
from cloverpit.games.descent.screens.subtitle import add_subtitle
from cloverpit.games.descent.screens.sums import SumScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, mark_seen
from cloverpit.ui.page import Page, Tip
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.toolbar import Tool, add_toolbar

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class DescentPlayScreen(PlayScreen["DescentController"]):
    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._hud = Hud(controller)
        self._hand = Hand(context, controller)
        self._boss = BossCard(context, controller)
        self._has_chart = False

    def contents(self) -> Hashable:
        offers = (
            tuple(self.controller.shown.state.offers),
            self._hand.contents(),
            self._boss.contents(),
        )
        is_guided = self.controller.shown.state.is_guided
        return (
            self._hud.contents(),
            offers,
            is_guided,
            bool(self.controller.keys),
            self.controller.leaning_in,
        )

    def add_controls(self, page: Page) -> None:
        controller, run, add = self.controller, self.controller.shown, page.add_room_control
        add("odds_button", controller.spot, self._open_odds)
        add("store_button", controller.spot, self._open_store)
        if not controller.keys:  # the trick keys cover the meters
            add("win_meter", controller.spot, self._open_sum, tr("See the sum, step by step."))
        add(
            "collector",
            controller.spot,
            self._open_debt,
            tr(
                "The Collector\n"
                "Pay him when the spins run out, or sooner if his reward beats what they pay."
            ),
        )
        for slot, offer in enumerate(run.state.offers):
            tip: Tip = "" if offer.sold else partial(ware_tip, run.rules, offer.item)
            add(f"shelf_{slot}", controller.spot, partial(self._open_store, slot), tip)
        for slot in range(len(run.state.shelf)):
            open_charm = partial(self._open_charm, slot)
            add(
                f"charm_{slot}", controller.spot, open_charm, partial(self._tip, slot)
            ).pointer_only = False
        for name in controller.keys:
            add(name, controller.spot, partial(controller.press_key, name)).pointer_only = False
        self._hand.add_pocket(page)
        self._has_chart = self._hand.has_chart(page.kit)
        self._hud.build(page, at_reels=True)
        if not run.state.is_guided:
            self._boss.add(page)

    def add_panels(self, page: Page) -> None:
        if self.context.developer:
            give = Tool("gifts", tr("Give yourself one"), partial(self._open, GiftsScreen))
            add_toolbar(page, "commands", [give], self.context.prompt, margin=0)
        self._hand.add_chart(page)
        add_subtitle(page, self.controller, self._is_foot_taken)

    def _is_foot_taken(self) -> bool:
        """With a boss above the cabinet, the trick keys reach the foot of the view."""
        has_low_keys = self.controller.keys and self.controller.shown.boss
        return bool(has_low_keys or (self._hint and self._hint.side == "below"))

    def take_intent(self, intent: Intent) -> bool:
        if intent is not Intent.WORKBENCH:
            return super().take_intent(intent)
        self._hand.open_workbench()
        return True

    def tools(self) -> list[Tool]:
        controller = self.controller
        return [
            Tool("store", tr("Store"), self._open_store, Intent.STORE, lambda: not controller.busy),
            Tool("pay", tr("Pay debt"), self._open_debt, Intent.PAY, self._can_pay),
            Tool("sum", tr("The sum"), self._open_sum, Intent.SUM, lambda: not controller.busy),
            Tool("odds", tr("Odds"), self._open_odds, Intent.ODDS, lambda: not controller.busy),
            *([] if self._has_chart else self._hand.tools()),
            *[Tool("skip_guide", tr("Skip guide"), self._skip_guide)]
            * controller.shown.state.is_guided,
        ]

    def _skip_guide(self) -> None:
        if self.controller.busy:
            self.controller.hurry()
        else:
            self.controller.act(SkipGuide())

    def pull_text(self) -> str:
        if self.controller.busy or not self.controller.keys:
            return super().pull_text()
        return tr("Respin") if self.controller.holding else tr("Collect")

    def hint(self) -> Hint | None:
        run = self.controller.shown
        return (
            lesson_hint(self.context, run) if run.state.is_guided else due_hint(self.context, run)
        )

    def _tip(self, slot: int) -> str:
        return charm_tip(self.controller.shown, slot)

    def _can_pay(self) -> bool:
        controller, state = self.controller, self.controller.shown.state
        return not controller.busy and state.phase is Phase.READY and state.money >= controller.debt

    def _open(
        self, screen: Callable[[ScreenContext, DescentController], Screen], hint: str = ""
    ) -> None:
        if self.controller.busy:
            self.controller.hurry()
            return
        if hint:
            mark_seen(self.context, f"descent_{hint}")
        self.focus = self.first_focus
        self.context.open(screen(self.context, self.controller))

    def _open_charm(self, slot: int) -> None:
        """In a spin nothing can be sold or moved, so a charm that asks for picks is taken up."""
        run, play = self.controller.shown, PlayCharm(slot)
        if (
            run.moment == "spin"
            and not pocket.unavailable(run, play)
            and pocket.picks_of(run, play)
        ):
            self._hand.take(play)
        else:
            self._open(partial(CharmScreen, slot=slot))

    def _open_store(self, slot: int | None = None) -> None:
        self.controller.press("store")
        self._open(partial(StoreScreen, slot=slot), "store")

    def _open_odds(self) -> None:
        self.controller.press("odds")
        self._open(OddsScreen)

    def _open_sum(self) -> None:
        self._open(SumScreen, "sum")

    def _open_debt(self) -> None:
        self._open(DebtScreen, "pay" if self._can_pay() else "")
