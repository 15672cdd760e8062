"""One charm of the shelf: its card, what it has earned, and selling or moving it."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.actions import Move, Sell
from cloverpit.core.descent.income import has_income, income_of
from cloverpit.core.descent.odds import sale_effect
from cloverpit.core.descent.text import card_text, held_text, picture_of
from cloverpit.games.descent.screens.cards import change_text, draw_shelf, kind_of
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class CharmScreen(SideScreen):
    name = "charm"
    view = None
    first_focus = "back"

    def __init__(self, context: ScreenContext, controller: DescentController, slot: int) -> None:
        super().__init__(context, controller)
        self._slot = slot
        self._hand = Hand(context, controller)

    def contents(self) -> Hashable:
        return self.controller.shown, self._slot

    def build(self, page: Page) -> None:
        run, slot = self.controller.shown, self._slot
        rules, held = run.rules, run.state.shelf[slot]
        sheet = Sheet(page, render(rules.ware_name(held.charm)), WIDTH + 80)
        body = sheet.body
        body.canvas.picture(picture_of(rules, held.charm), *body.take(116).centre, 116)
        kind, colour = kind_of(rules, held.charm)
        kind = " · ".join(filter(None, (kind, render(held_text(rules, held)).upper())))
        body.paragraph(kind, theme.CAPTION.tinted(colour), Align.CENTRE)
        body.paragraph(render(card_text(rules, held.charm)), align=Align.CENTRE)
        if slot in run.build.muted:
            body.paragraph(
                tr("It does not fire in this slot."), theme.BODY.tinted(CORAL), Align.CENTRE
            )
        if held.charm in run.state.lasting:
            text = tr("Its cost lasts for this floor, even if you sell it.")
            body.paragraph(text, theme.BODY.tinted(CORAL), Align.CENTRE)
        if has_income(rules, held.charm):
            earned = income_of(run.state).get(held.charm, 0)
            body.fact(tr("Earned in this run"), money_text(earned), GOLD)
        body.fact(tr("Without it"), *change_text(*sale_effect(run, slot)))
        body.heading(tr("Charms fire in this order"))
        draw_shelf(body, run, self._choose, chosen=slot)
        moves = [
            Button("earlier", tr("‹ Earlier"), partial(self._move, slot - 1)),
            Button("later", tr("Later ›"), partial(self._move, slot + 1)),
        ]
        sell = Button("sell", tr("Sell for {price:money}", price=run.sell_price(slot)), self._sell)
        sheet.finish(*self._hand.play_row(body, slot), moves, [sell, back_button(self.context)])

    def _choose(self, slot: int) -> None:
        self._slot = slot

    def _move(self, to: int) -> None:
        if self.controller.act(Move(self._slot, to)):
            self._slot = to

    def _sell(self) -> None:
        if self.controller.act(Sell(self._slot)):
            self.context.close()
