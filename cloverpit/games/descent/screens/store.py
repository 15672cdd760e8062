"""The store: a card for each offer with what it is worth, and the player's case."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Buy, Reroll
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.text import card_text, picture_of
from cloverpit.core.fixed import decimal_message
from cloverpit.games.descent.screens.cards import (
    draw_shelf,
    frame_for,
    key_words_tip,
    kind_of,
    write_worth,
)
from cloverpit.games.descent.screens.charm import CharmScreen
from cloverpit.games.descent.screens.diagrams import draw_shapes
from cloverpit.games.descent.screens.hand import Hand
from cloverpit.games.descent.screens.hud import Hud
from cloverpit.games.descent.screens.side_screen import SideScreen
from cloverpit.games.descent.screens.subtitle import add_subtitle
from cloverpit.games.descent.screens.swap import SwapScreen, can_swap, hindrance_text
from cloverpit.games.descent.worth import offer_worth
from cloverpit.games.pit_cabinet.store_sheet import card_shape, open_store
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, SAGE, WHITE
from cloverpit.graphics.text import Align, Label
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import back_button
from cloverpit.ui.widgets import Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_WIDTH = 640
_PRICE_WIDTH = 80
_ROOM_FOR_KIND = 130  # with less beside the name, the rarity takes a line of its own


class StoreScreen(SideScreen):
    name = "store"
    view = View.STORE
    dims = "pit"
    fades_in = False
    guard_seconds = 0.35  # so a double click on a shelf opens the store, and buys nothing
    closed_by = (Intent.STORE, Intent.PULL, Intent.PAUSE)

    def __init__(
        self, context: ScreenContext, controller: DescentController, slot: int | None = None
    ) -> None:
        super().__init__(context, controller)
        unsold = (at for at, offer in enumerate(controller.shown.state.offers) if not offer.sold)
        self.focus = f"offer_{next(unsold, 0) if slot is None else slot}"
        self._hud = Hud(controller)

    def contents(self) -> Hashable:
        return self.controller.shown

    def build(self, page: Page) -> None:
        run, act = self.controller.shown, self.controller.act
        slots = range(len(run.state.offers))
        for slot in slots:
            page.add_room_control(f"shelf_{slot}", self.controller.spot, partial(self._buy, slot))
        money = tr("Money {money:money}", money=run.state.money)
        debt = tr("Debt {debt:money}", debt=self.controller.debt)
        sheet = open_store(page, "", _WIDTH, self._hud.build, (money, debt))
        body = sheet.body
        restock = tr_n(
            "new stock in {count} spin", "new stock in {count} spins", run.spins_to_restock
        )
        if not page.kit.short:
            body.heading(tr("Store"), (1, restock))
        for slot in slots:
            if label := self._draw_offer(body, slot):
                page.live.append(partial(self._estimate, run, slot, label))
        limits = tr(
            "Buy a charm, and all charms cost ×{markup} on this floor. "
            "Tools, upgrades and rerolls each rise likewise.",
            markup=decimal_message(run.rules.store.markup),
        )
        body.paragraph(limits, theme.SMALL.tinted(IVORY))
        if page.kit.short:  # the offers come first
            body.heading(tr("Store"), (1, restock))
        body.heading(
            tr("Your case, {held} of {slots}", held=len(run.state.shelf), slots=run.slots),
            (1, tr("choose one to sell or move it")),
        )
        draw_shelf(body, run, self._open_charm)
        Hand(self.context, self.controller).draw_pocket(body)
        reroll = Button(
            "reroll", tr("Reroll for {price:money}", price=run.reroll_price), partial(act, Reroll())
        )
        sheet.finish([reroll, back_button(self.context)])
        add_subtitle(page, self.controller)

    def _buy(self, slot: int) -> None:
        run, buy = self.controller.shown, partial(self.controller.act, Buy(slot))
        spins = run.state.spins_left
        if can_swap(run, slot):
            self.context.open(SwapScreen(self.context, self.controller, slot))
        elif (
            spins
            and not run.check(Buy(slot))
            and not previews.after(run, Buy(slot)).state.spins_left
        ):
            text = tr_n(
                "It takes your last spin on this floor, and the debt falls due at once.",
                "It takes your last {count} spins on this floor, and the debt falls due at once.",
                spins,
            )
            self.context.open(QuestionScreen(self.context, tr("Buy it?"), text, tr("Buy"), buy))
        else:
            buy()

    def _open_charm(self, slot: int) -> None:
        self.context.open(CharmScreen(self.context, self.controller, slot))

    def _draw_offer(self, body: Column, slot: int) -> Label | None:
        """Returns the label for its worth, unless it is sold."""
        run, canvas = self.controller.shown, body.canvas
        (ware, sold), backing = run.state.offers[slot], canvas.layer()
        shape = card_shape(canvas.kit)
        left, top, card_top = body.left + shape.picture + 20, body.y, body.y
        width = body.right - left - 12
        room = width - _PRICE_WIDTH
        room -= draw_shapes(canvas, run.rules, ware, left + room, top + shape.name)
        name = canvas.text(
            left,
            top + shape.name,
            render(run.rules.ware_name(ware)).upper(),
            theme.NAME,
            width=room * 0.6,
        )
        kind, colour = kind_of(run.rules, ware)
        if ware in run.rules.store.items and run.goes_in_pocket(ware):
            kind = tr("ITEM · GOES IN YOUR POCKET")
        style = theme.CAPTION._replace(size=13, colour=colour)
        if room - name.width >= _ROOM_FOR_KIND:
            x, y = left + name.width + 12, top + shape.name + 2
            canvas.text(x, y, kind, style, width=room - name.width - 16)
        else:
            canvas.text(left, top + shape.name + 21, kind, style, width=width)
            top = body.take(18).y1
        style = theme.SMALL.tinted(SAGE if sold else IVORY)
        does = canvas.text(
            left,
            top + shape.text,
            render(card_text(run.rules, ware)),
            style,
            width=width,
            wrap=True,
        )
        card = body.take(shape.height + does.height, shape.gap)._replace(y0=card_top)
        backing.plaque(card, theme.CARD if sold else frame_for(run.rules, ware))
        picture = canvas.picture(
            picture_of(run.rules, ware),
            left - 10 - shape.picture / 2,
            card.centre[1],
            shape.picture,
        )
        picture.set_alpha_scale(0.35 if sold else 1)
        self._draw_price(body, slot, card.x1 - 12, card_top + shape.name)
        tip = key_words_tip(run.rules, ware)
        body.add(Control(f"offer_{slot}", card, canvas, partial(self._buy, slot), tip=tip))
        hindrance = hindrance_text(run, slot)
        style = theme.SMALL._replace(size=14, colour=CORAL)
        why = canvas.text(
            card.x1 - 12,
            card.y1 - shape.worth,
            hindrance,
            style,
            Align.RIGHT,
            0.45 * width,
        )
        width -= why.width + 10
        worth = canvas.text(
            left,
            card.y1 - shape.worth,
            tr("Bought") if sold else "",
            theme.SMALL.tinted(SAGE if sold else WHITE),
            width=width,
        )
        return None if sold else worth

    def _draw_price(self, body: Column, slot: int, right: float, y: float) -> None:
        run = self.controller.shown
        sold, price = run.state.offers[slot].sold, run.price(slot)
        too_dear = not sold and price > run.state.money
        text = tr("SOLD") if sold else money_text(price) if price else tr_in("price", "FREE")
        style = card_shape(body.canvas.kit).price.tinted(
            SAGE if sold else CORAL if too_dear else GOLD
        )
        body.canvas.text(right, y, text, style, Align.RIGHT, _PRICE_WIDTH - 6)

    def _estimate(self, run: DescentMachine, slot: int, label: Label) -> None:
        write_worth(label, self.controller.estimates.of(run, offer_worth, slot))
