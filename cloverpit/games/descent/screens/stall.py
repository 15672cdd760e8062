"""Behind a door with wares: the dealer, the workshop, or a gift to pick from."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.actions import Buy, LeaveRoom, Reroll
from cloverpit.games.descent.landing_text import subject_name
from cloverpit.games.descent.screens.cards import (
    draw_shelf,
    key_words_tip,
    ware_tip,
    write_worth,
)
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.door_cards import TEXT, draw_ware, stall_terms
from cloverpit.games.descent.screens.landing_base import LandingBase
from cloverpit.games.descent.screens.swap import SwapScreen, can_swap, hindrance_text
from cloverpit.games.descent.worth import offer_worth
from cloverpit.graphics.palette import CORAL, MINT, WHITE
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_NOTE, _NOTE_HEIGHT, _NOTE_INDENT = theme.SMALL._replace(size=14), 18, 66


class StallScreen(LandingBase):
    """Its controls are `ware_N` for the cards, and `stand_N` for the models on the counter."""

    name = "stall"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self.focus = "ware_0"

    def contents(self) -> Hashable:
        is_bare = all(offer.sold for offer in self.controller.shown.state.offers)
        if is_bare and (self.focus or "").startswith(("ware_", "stand_")):
            self.focus = "leave_room"
        return super().contents()

    def title(self) -> str:
        run = self.controller.shown
        assert run.state.room is not None
        return render(subject_name(run, run.state.doors[run.state.room]))

    def draw(self, page: Page, body: Column) -> None:
        run = self.controller.shown
        free = run.state.free_picks
        if run.state.stall != "gift":
            terms = stall_terms(run, run.state.stall, free)
            body.paragraph(terms, TEXT.tinted(MINT) if free else theme.SMALL)
        elif free:
            text = tr_n("Take {count} for nothing.", "Take {count} for nothing.", free)
            body.paragraph(text, TEXT.tinted(MINT))
        for slot in range(len(run.state.offers)):
            self._draw_offer(page, body, slot)
        if any(offer.item in run.rules.charms for offer in run.state.offers):
            held = tr("Your case, {held} of {slots}", held=len(run.state.shelf), slots=run.slots)
            body.heading(held)
            draw_shelf(body, run, self._open_charm)
        else:
            self.hand.draw_pocket(body)

    def _draw_offer(self, page: Page, body: Column, slot: int) -> None:
        run, buy = self.controller.shown, partial(self._buy, slot)
        ware, sold = run.state.offers[slot]
        hindrance = hindrance_text(run, slot)
        price, notes = None if sold else run.price(slot), (not sold) + bool(hindrance)
        card = draw_ware(body, run, ware, price, run.state.money, _NOTE_HEIGHT * notes)
        tip = key_words_tip(run.rules, ware)
        body.add(Control(f"ware_{slot}", card, body.canvas, buy, tip=tip))
        if sold:
            return
        page.add_room_control(f"stand_{slot}", self.controller.spot, buy, ware_tip(run.rules, ware))
        x, width = card.x0 + _NOTE_INDENT, card.width - _NOTE_INDENT - 10
        note = body.canvas.text(x, card.y1 - 14, "", _NOTE.tinted(WHITE), width=width)
        estimates = self.controller.estimates
        page.live.append(lambda: write_worth(note, estimates.of(run, offer_worth, slot)))
        if hindrance:
            y = card.y1 - 14 - _NOTE_HEIGHT
            body.canvas.text(x, y, hindrance, _NOTE.tinted(CORAL), width=width)

    def _buy(self, slot: int) -> None:
        if can_swap(self.controller.shown, slot) and not self.controller.busy:
            self.context.open(SwapScreen(self.context, self.controller, slot))
        else:
            self.doing(Buy(slot))()

    def tools(self) -> list[Tool]:
        run = self.controller.shown
        leave = Tool("leave_room", tr("Leave"), self._leave, Intent.BACK)
        if run.state.stall == "gift":
            return [leave]
        reroll = tr("Reroll for {price:money}", price=run.reroll_price)
        return [leave, Tool("reroll", reroll, self.doing(Reroll()))]

    def _open_charm(self, slot: int) -> None:
        self.context.open(CharmScreen(self.context, self.controller, slot))

    def _leave(self) -> None:
        run, warning = self.controller.shown, ""
        offers = run.state.offers
        if run.state.free_picks and not all(offer.sold for offer in offers):
            warning = tr("You can still take something for nothing, and you cannot come back.")
        elif run.excess and any(not run.check(Buy(slot)) for slot in range(len(offers))):
            warning = tr(
                "You cannot come back, and you have {excess:money} more than the lift will carry.",
                excess=run.excess,
            )
        self.ask_first(LeaveRoom(), tr("Leave this room?"), warning, tr("Leave"))
