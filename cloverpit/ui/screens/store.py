"""At the showcase: a card for each offer, with what it would do to the mean pay."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.money import money_text
from cloverpit.core.odds import mean_pay
from cloverpit.core.pit.actions import Buy
from cloverpit.core.pit.run import PitRun
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.figures import counted, mean_text
from cloverpit.ui.host import Host, Screen, View
from cloverpit.ui.hud import Hud
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column

_PICTURE = 72
_PRICE_WIDTH = 84


class StoreScreen(Screen):
    name = "store"
    view = View.STORE
    dims = "pit"
    fades_in = False

    def __init__(self, host: Host, slot: int = 0) -> None:
        super().__init__(host)
        self.focus = f"offer_{slot}"
        self._hud = Hud(host)

    def contents(self) -> Hashable:
        return self._hud.contents(), tuple(self.host.table.shown.state.offers)

    def build(self, page: Page) -> None:
        run = self.host.table.shown
        slots = range(len(run.state.offers))
        for slot in slots:
            page.add_room_control(f"shelf_{slot}", self.host.table.spot, partial(self._buy, slot))
        self._hud.build(page)
        sheet = Sheet(page, "Store", 480, side=1)
        for slot in slots:
            self._draw_card(sheet.body, run, slot)
        restock = (
            f"New stock in {counted(run.spins_to_restock, 'spin')}. Prices rise with the debt."
        )
        sheet.body.paragraph(restock, theme.SMALL, Align.CENTRE)
        key = self.host.prompt(Intent.BACK)
        sheet.finish([Button("back", "Back to the reels", self.host.close, key=key)])

    def take_intent(self, intent: Intent) -> bool:
        """The pull key leaves the store, so that a hand on it never buys anything."""
        leaving = intent in (Intent.STORE, Intent.PULL, Intent.PAUSE)
        return super().take_intent(Intent.BACK if leaving else intent)

    def _draw_card(self, body: Column, run: PitRun, slot: int) -> None:
        offer, item, price = run.state.offers[slot], run.item_in(slot), run.price(slot)
        backing, canvas = body.canvas.layer(), body.canvas
        left, top = body.left + _PICTURE + 20, body.y
        width = body.right - left - 12
        canvas.text(left, top + 23, item.name.upper(), theme.NAME, width=width - _PRICE_WIDTH)
        does = canvas.text(
            left, top + 50, item.card_text(run.rules.symbols), theme.SMALL, width=width, wrap=True
        )
        card = body.take(79 + does.height, GAP)
        backing.plaque(card, theme.CARD)
        picture = canvas.picture(
            item.picture or offer.item, left - 10 - _PICTURE / 2, card.centre[1], _PICTURE
        )

        worth, colour = ("Bought", SAGE) if offer.sold else _worth(run, slot)
        canvas.text(
            left, card.y1 - 21, worth, theme.BODY._replace(size=16, colour=colour), width=width
        )
        tag, colour = money_text(price) if price else "FREE", GOLD
        if offer.sold:
            picture.set_alpha_scale(0.35)
            tag, colour = "SOLD", SAGE
        elif price > run.state.money:
            colour = CORAL
        cost = canvas.text(
            card.x1 - 12,
            top + 23,
            tag,
            theme.AMOUNT.tinted(colour),
            Align.RIGHT,
            _PRICE_WIDTH - GAP,
        )
        if colour is CORAL:  # struck through as well, since colour alone must tell nothing
            canvas.fill(Rect(card.x1 - 14 - cost.width, top + 22, card.x1 - 10, top + 24), CORAL)
        tip = "" if offer.sold else _advice(run, slot)
        body.add(Control(f"offer_{slot}", card, canvas, partial(self._buy, slot), tip=tip))

    def _buy(self, slot: int) -> None:
        table, machine = self.host.table, self.host.session.machine
        run, action = table.shown, Buy(slot)
        if machine is None or machine.check(action) or not run.leaves_too_little(slot):
            table.act(action)
            return
        left = money_text(run.state.money - run.price(slot))
        spare = run.state.free_spins + run.item_in(slot).free_spins
        then = (
            f"You would have only your {counted(spare, 'free spin')}."
            if spare
            else "The run would end."
        )
        text = f"That leaves {left}, and a spin costs {money_text(run.spin_cost)}. {then}"
        self.host.open(
            QuestionScreen(
                self.host, "Are you sure?", text, "Buy anyway", lambda: table.act(action)
            )
        )


def offer_tip(run: PitRun, slot: int) -> str:
    if run.state.offers[slot].sold:
        return f"Sold. New stock in {counted(run.spins_to_restock, 'spin')}."
    item = run.item_in(slot)
    return f"{item.name}\n{item.card_text(run.rules.symbols)}"


def _means(run: PitRun, slot: int) -> tuple[float, float]:
    return mean_pay(run), mean_pay(run, run.modifiers_with(run.state.offers[slot].item))


def _worth(run: PitRun, slot: int) -> tuple[str, Colour]:
    before, after = _means(run, slot)
    change = f"Mean pay {mean_text(before)} → {mean_text(after)}"
    if after == before:
        return f"{change}  (no change)", SAGE
    return f"{change}  ({after / before - 1:+.0%})", MINT if after > before else CORAL


def _advice(run: PitRun, slot: int) -> str:
    item, price, (before, after) = run.item_in(slot), run.price(slot), _means(run, slot)
    item_id, gain = run.state.offers[slot].item, after - before
    if item.spins and item_id in run.state.inventory.running:
        return f"Already running. Another adds {counted(item.spins, 'spin')} to it."
    if run.modifiers_with(item_id).sure_win > run.modifiers.sure_win:
        return "The reels redraw until a grid beats the spin's cost, or take the best they find."
    if item.free_spins and not gain:
        total = mean_text(before * item.free_spins)
        return f"Free spins cost nothing and use no paid spin. These would pay about {total}."
    if gain <= 0:
        return "No gain in mean pay now. Boosters for different symbols work against each other."
    if item.spins:
        return f"Adds about {mean_text(gain * item.spins)} over its {counted(item.spins, 'spin')}."
    return f"Repays its price in about {counted(max(1, round(price / gain)), 'spin')}."
