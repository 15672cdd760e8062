"""At the showcase: a card for each offer, with what it would do to the mean pay."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.messages import joined
from cloverpit.core.pit.actions import Buy, Reroll
from cloverpit.games.pit.screens.hud import Hud
from cloverpit.games.pit.screens.offer_card import OfferCard
from cloverpit.games.pit_cabinet.store_sheet import open_store
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import back_button
from cloverpit.ui.widgets import Button

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController


class StoreScreen(CabinetScreen["PitController"]):
    name = "store"
    view = View.STORE
    dims = "pit"
    fades_in = False
    guard_seconds = 0.35  # a double click on a shelf must not buy anything

    def __init__(
        self, context: ScreenContext, controller: PitController, slot: int | None = None
    ) -> None:
        super().__init__(context, controller)
        unsold = (at for at, offer in enumerate(controller.shown.state.offers) if not offer.sold)
        self.focus = f"offer_{next(unsold, 0) if slot is None else slot}"
        self._hud = Hud(controller)

    def contents(self) -> Hashable:
        controller = self.controller
        state = controller.shown.state
        return self._hud.contents(), tuple(state.offers), state.rerolls, self._sure_means() is None

    def build(self, page: Page) -> None:
        run = self.controller.shown
        slots = range(len(run.state.offers))
        for slot in slots:
            page.add_room_control(f"shelf_{slot}", self.controller.spot, partial(self._buy, slot))
        money = tr("Money {money:money}", money=run.state.money)
        goal = tr("Goal {goal:money}", goal=run.state.goal)
        sheet = open_store(page, tr("Store"), 480, self._hud.build, (money, goal))
        for slot in slots:
            OfferCard(run, slot, self._sure_means() or {}).draw(
                sheet.body, partial(self._buy, slot)
            )
        restock = tr_n(
            "New stock in {count:money} spin. Mean pay is the average win of a spin.",
            "New stock in {count:money} spins. Mean pay is the average win of a spin.",
            run.spins_to_restock,
        )
        sheet.body.paragraph(restock, theme.SMALL, Align.CENTRE)
        buttons = [back_button(self.context, tr("Back to the reels"))]
        if price := run.reroll_price:
            reroll = partial(self.controller.act, Reroll())
            tip = tr("Replaces each unsold offer. The next reroll costs more, until the restock.")
            page.add_room_control("reroll_button", self.controller.spot, reroll, tip)
            text = tr("Reroll for {price:money}", price=price)
            buttons.append(Button("reroll", text, reroll, tip=tip))
        sheet.finish(buttons)

    def take_intent(self, intent: Intent) -> bool:
        """The pull key leaves the store, so that pressing it by habit buys nothing."""
        leaving = intent in (Intent.STORE, Intent.PULL, Intent.PAUSE)
        return super().take_intent(Intent.BACK if leaving else intent)

    def _sure_means(self) -> Mapping[str | None, float] | None:
        """None while they are being worked out."""
        run = self.controller.shown
        if any(run.modifiers_with(item).sure_win for item, _ in run.state.offers):
            return self.controller.odds_worker.sure_means.about(run)
        return {}

    def _buy(self, slot: int) -> None:
        controller, machine = self.controller, self.controller.save_slot.machine
        run, action = controller.shown, Buy(slot)
        if machine is None or machine.check(action) or not run.leaves_too_little(slot):
            controller.act(action)
            return
        leaves = tr(
            "That leaves {left:money}, and a spin costs {cost:money}.",
            left=run.state.money - run.price(slot),
            cost=run.spin_cost,
        )
        if spare := run.state.free_spins + run.item_in(slot).free_spins:
            then = tr_n(
                "You would have only your {count:money} free spin.",
                "You would have only your {count:money} free spins.",
                spare,
            )
        else:
            then = tr("The run would end.")
        title, yes, buy = tr("Are you sure?"), tr("Buy anyway"), partial(controller.act, action)
        self.context.open(
            QuestionScreen(self.context, title, render(joined((leaves, then))), yes, buy)
        )
