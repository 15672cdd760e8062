"""A store offer's card: what the item does, what it costs, and what it is worth."""

from collections.abc import Callable, Mapping

from cloverpit.core.pit.odds import added_pay, mean_pay
from cloverpit.core.pit.run import PitRun
from cloverpit.games.pit.screens.names import item_name, item_tip
from cloverpit.games.pit_cabinet.store_sheet import card_shape
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE, Colour
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Control
from cloverpit.ui.widgets import GAP, Column

_PRICE_WIDTH = 76
_WORTH = theme.BODY._replace(size=16)


def offer_tip(run: PitRun, slot: int) -> str:
    offer = run.state.offers[slot]
    if offer.sold:
        return tr_n(
            "Sold. New stock in {count:money} spin.",
            "Sold. New stock in {count:money} spins.",
            run.spins_to_restock,
        )
    return item_tip(run.rules, offer.item)


class OfferCard:
    """`sure_means` come from a thread, as they are too slow for a frame, and may be missing."""

    def __init__(self, run: PitRun, slot: int, sure_means: Mapping[str | None, float]) -> None:
        self._run, self._slot = run, slot
        self._offer, self._item = run.state.offers[slot], run.item_in(slot)
        self._price = run.price(slot)
        item_id = self._offer.item
        with_it = run.modifiers_with(item_id)
        self._sure = with_it.sure_win > run.modifiers.sure_win
        self._known = not self._sure or item_id in sure_means
        # The gain is that of an ordinary spin. The very next one may be a sure win.
        usual, improved = mean_pay(run), mean_pay(run, with_it)
        self._gain = improved - usual
        self._before, self._after = sure_means.get(None, usual), sure_means.get(item_id, improved)
        self._returns = self._total_return()

    def _total_return(self) -> int | None:
        """None for an item that lasts for the run, or whose sure wins cannot be counted."""
        item, item_id = self._item, self._offer.item
        wins_later = self._run.rules.modifiers((item_id,)).sure_win and (
            item.spins != 1 or not self._sure
        )
        if not self._known or wins_later or (item.is_kept and not item.spins):
            return None
        sure_part = self._after - self._before - self._gain
        return round(added_pay(self._run, item_id) + sure_part)

    @property
    def _falls_short(self) -> bool:
        return self._returns is not None and self._returns < self._price

    def draw(self, body: Column, buy: Callable[[], object]) -> None:
        item, sold = self._item, self._offer.sold
        backing, canvas = body.canvas.layer(), body.canvas
        shape = card_shape(canvas.kit)
        left, top = body.left + shape.picture + 20, body.y
        width = body.right - left - 12
        name_width = width - _PRICE_WIDTH - GAP
        name = item_name(self._run.rules, self._offer.item)
        canvas.text(left, top + shape.name, name.upper(), theme.NAME, width=name_width)
        does = render(item.card_text(self._run.rules.symbols))
        lines = canvas.text(left, top + shape.text, does, theme.SMALL, width=width, wrap=True)
        card = body.take(shape.height + lines.height, shape.gap)
        backing.plaque(card, theme.CARD)
        x, y = left - 10 - shape.picture / 2, card.centre[1]
        picture = canvas.picture(item.picture or self._offer.item, x, y, shape.picture)
        picture.set_alpha_scale(0.35 if sold else 1)
        worth, colour = self._worth()
        left_over, tint = self._left_over()
        small = theme.SMALL.tinted(tint)
        y = card.y1 - shape.worth
        aside = canvas.text(card.x1 - 12, y, left_over, small, Align.RIGHT, 0.4 * width)
        style = _WORTH.tinted(colour)
        canvas.text(left, y, worth, style, width=width - aside.width - GAP)
        self._draw_price(canvas, card.x1 - 12, top + shape.name)
        tip = "" if sold else self._advice()
        body.add(Control(f"offer_{self._slot}", card, canvas, buy, tip=tip))

    def _draw_price(self, canvas: Canvas, right: float, y: float) -> None:
        sold, price = self._offer.sold, self._price
        too_costly = not sold and price > self._run.state.money
        text = tr("SOLD") if sold else money_text(price) if price else tr_in("price", "FREE")
        style = card_shape(canvas.kit).price.tinted(SAGE if sold else CORAL if too_costly else GOLD)
        canvas.text(right, y, text, style, Align.RIGHT, _PRICE_WIDTH)

    def _left_over(self) -> tuple[str, Colour]:
        """A price that cannot be paid is told in words, since nothing may rely on colour alone."""
        remains = self._run.state.money - self._price
        if self._offer.sold or not self._price:
            return "", SAGE
        if remains < 0:
            return tr("You need {short:money} more.", short=-remains), CORAL
        return tr("leaves {money:money}", money=remains), theme.SMALL.colour

    def _worth(self) -> tuple[str, Colour]:
        before, after = self._before, self._after
        means = {"before": mean_text(before), "after": mean_text(after)}
        if self._offer.sold:
            return tr("Bought"), SAGE
        if not self._known:
            return tr("Mean pay {before} → more", **means), MINT
        if self._falls_short:
            return tr("Mean pay {before} → {after}  (will not repay)", **means), CORAL
        if after != before:
            gain = after / before - 1
            text = tr("Mean pay {before} → {after}  ({gain:+.0%})", **means, gain=gain)
            return text, MINT if after > before else CORAL
        if self._item.free_spins:
            return tr_n(
                "Mean pay {before} → {after}, for {count:money} more spin",
                "Mean pay {before} → {after}, for {count:money} more spins",
                self._item.free_spins,
                **means,
            ), MINT
        if self._is_running:
            return tr("Mean pay {before} → {after}  (for longer)", **means), SAGE
        return tr("Mean pay {before} → {after}  (no change)", **means), SAGE

    @property
    def _is_running(self) -> bool:
        return self._offer.item in self._run.state.inventory.running

    def _advice(self) -> str:
        item, gain = self._item, self._gain
        if self._falls_short:
            return tr(
                "It should add about {total:money} in all, and costs {price:money}.",
                total=self._returns,
                price=self._price,
            )
        if item.spins and self._is_running:
            return tr_n(
                "Already running. Another adds {count:money} spin to it.",
                "Already running. Another adds {count:money} spins to it.",
                item.spins,
            )
        if self._sure:
            return tr(
                "The reels redraw until a grid beats the spin's cost, or take the best they find."
            )
        if item.free_spins and not item.is_kept:
            return tr(
                "Free spins cost nothing and use no paid spin. "
                "These would pay about {total:money}.",
                total=self._returns,
            )
        if gain <= 0:
            return tr("No gain now. Boosters for different symbols work against each other.")
        if item.spins and self._returns is not None:
            return tr_n(
                "Adds about {total:money} over {count:money} spin.",
                "Adds about {total:money} over {count:money} spins.",
                item.spins,
                total=self._returns,
            )
        return tr_n(
            "Repays its price in about {count:money} spin. "
            "You have {left:money} left in this round.",
            "Repays its price in about {count:money} spins. "
            "You have {left:money} left in this round.",
            max(1, round(self._price / gain)),
            left=self._run.state.spins_left + self._run.state.free_spins,
        )
