"""One charm of the shelf: its card, what it has earned, and selling or moving it."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.actions import Move, Sell
from cloverpit.core.descent.income import has_income, income_of
from cloverpit.core.descent.text import held_text
from cloverpit.core.descent.uses import held_idle_reason
from cloverpit.games.descent.screens.cards import (
    draw_card,
    draw_key_words,
    draw_shelf,
    write_worth,
)
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.games.descent.worth import loss_without
from cloverpit.graphics.palette import CORAL, GOLD, WHITE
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
        draw_card(body, rules, held.charm, 96)
        draw_key_words(body, rules, held.charm)
        if now := render(held_text(run, slot)):
            body.paragraph(now, theme.BODY.tinted(GOLD), Align.CENTRE)
        if reason := held_idle_reason(run, slot):
            body.paragraph(render(reason), theme.BODY.tinted(CORAL), Align.CENTRE)
        if held.charm in run.state.lasting:
            text = tr("Its cost lasts for this floor, even if you sell it.")
            body.paragraph(text, theme.BODY.tinted(CORAL), Align.CENTRE)
        if has_income(rules, held.charm):
            earned = income_of(run.state).get(held.charm, 0)
            body.fact(tr("Earned in this run"), money_text(earned), GOLD)
        y, estimates = body.take(24).centre[1], self.controller.estimates
        worth = body.canvas.text(body.left, y, "", theme.BODY.tinted(WHITE), width=body.width)
        page.live.append(lambda: write_worth(worth, estimates.of(run, loss_without, slot)))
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
