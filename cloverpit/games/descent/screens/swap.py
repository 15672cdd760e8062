"""Buying a charm with a full case: which one to sell for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Buy, Sell
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.machine import Refusal
from cloverpit.games.descent.bots.shelf import charms_too_many
from cloverpit.games.descent.screens.cards import draw_card, draw_shelf, write_worth
from cloverpit.games.descent.worth import offer_worth
from cloverpit.graphics.palette import WHITE
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


def can_swap(run: DescentMachine, offer: int) -> bool:
    """Whether it needs one charm sold, and could then be bought."""
    ware, sold = run.state.offers[offer]
    if sold or ware not in run.rules.charms or charms_too_many(run, ware) != 1:
        return False
    return not all(_check_swap(run, slot, offer) for slot in range(len(run.state.shelf)))


def _check_swap(run: DescentMachine, slot: int, offer: int) -> Refusal | None:
    return run.check(Sell(slot)) or previews.after(run, Sell(slot)).check(Buy(offer))


def hindrance_text(run: DescentMachine, offer: int) -> str:
    """Why it cannot simply be bought, or ""."""
    if run.state.offers[offer].sold or not (refusal := run.check(Buy(offer))):
        return ""
    return (
        tr("The case is full. Choose it to swap.")
        if can_swap(run, offer)
        else render(refusal.reason)
    )


class SwapScreen(Screen):
    name = "swap"
    first_focus = "back"
    guard_seconds = 0.35  # so that a double click on an offer sells nothing

    def __init__(self, context: ScreenContext, controller: DescentController, offer: int) -> None:
        super().__init__(context)
        self._controller = controller
        self._offer = offer

    def build(self, page: Page) -> None:
        run, offer, estimates = self._controller.shown, self._offer, self._controller.estimates
        ware = run.state.offers[offer].item
        sheet = Sheet(page, render(run.rules.ware_name(ware)), 520)
        body = sheet.body
        text = tr(
            "Your case is full. Choose a charm to sell, and buy this one for {price:money}.",
            price=run.price(offer),
        )
        body.paragraph(text)
        draw_shelf(body, run, self._swap)
        y = body.take(26).centre[1]
        worth = body.canvas.text(body.left, y, "", theme.BODY.tinted(WHITE), width=body.width)
        page.live.append(lambda: write_worth(worth, estimates.of(run, offer_worth, offer)))
        draw_card(body, run.rules, ware, 80)
        sheet.finish([back_button(self.context, tr("Cancel"))])

    def _swap(self, slot: int) -> None:
        """Nothing is sold unless the purchase will follow."""
        controller = self._controller
        if refusal := _check_swap(controller.shown, slot, self._offer):
            self.context.refuse(render(refusal.reason))
            return
        self.context.close()
        controller.act(Sell(slot))
        controller.act(Buy(self._offer))
