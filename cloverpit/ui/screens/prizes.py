"""At the prize counter: tickets buy finishes, tunes, decorations and toys."""

import colorsys
from collections.abc import Hashable
from functools import partial

from cloverpit.core.arcade.rules import Finish, Prize, Tune
from cloverpit.core.messages import msg, named
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.prize_preview import COUNTER_WIDTH, PrizePreviewScreen, purpose
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

# Translators: a finish is a cabinet's paint.
_KINDS = {
    "finish": msg("Finishes"),
    "tune": msg("Music"),
    "decoration": msg("Decorations"),
    "toy": msg("Toys"),
}
_LIST_HEIGHT, _ROW_GAP = 468, 4
_LOWEST_ROW, _TALLEST_ROW = 48, 96  # a short list has larger pictures


class PrizesScreen(TabbedScreen):
    name = "prizes"
    view = View.PRIZES
    guard_seconds = 0.35  # a double click on the way in chooses nothing

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._rewards = context.session.rewards

    def contents(self) -> Hashable:
        profile = self._rewards.profile
        return self.tab, profile.tickets, tuple(profile.in_use)

    def build(self, page: Page) -> None:
        profile = self._rewards.profile
        title = tr_n("{count:money} ticket", "{count:money} tickets", profile.tickets)
        sheet = Sheet(page, title, COUNTER_WIDTH, side=1, fills=True)
        note = tr("Runs and achievements pay tickets. Choose a prize to try it first.")
        sheet.body.paragraph(note, theme.SMALL, Align.CENTRE)
        self.add_tabs(sheet.body, [render(name) for name in _KINDS.values()])
        kind = list(_KINDS)[self.tab]
        every_prize = self._rewards.rules.prizes
        prizes = {name: prize for name, prize in every_prize.items() if prize.kind == kind}
        for name, prize in prizes.items():
            height = min(max(_LIST_HEIGHT / len(prizes) - _ROW_GAP, _LOWEST_ROW), _TALLEST_ROW)
            self._add(sheet.body, height, name, prize)
        sheet.finish([back_button(self.context, tr("Back to the hall"))])

    def _add(self, body: Column, height: float, name: str, prize: Prize) -> None:
        canvas, card, profile = body.canvas, body.take(height, _ROW_GAP), self._rewards.profile
        canvas.plaque(card, theme.CARD)
        y, left, right = card.centre[1], card.x0 + height + 14, card.x1 - 14
        picture = Rect.sized(card.x0 + 7, card.y0, height, height).grown(-height / 20)
        _draw_picture(canvas, picture, name, prize)
        room = right - left - 84
        title = render(named("prizes", name, prize.name), "upper")
        canvas.text(left, y - 10, title, theme.NAME, width=room)
        canvas.text(left, y + 12, purpose(prize), theme.SMALL, width=room)
        if name in profile.owned:
            text, colour = (
                (tr("IN USE"), MINT) if name in profile.in_use else (tr_in("verb", "USE"), IVORY)
            )
            canvas.text(right, y, text, theme.NAME.tinted(colour), Align.RIGHT)
        else:
            canvas.picture("ticket", right - 12, y - 1, 26)
            style = theme.NAME.tinted(GOLD if prize.price <= profile.tickets else SAGE)
            canvas.text(right - 29, y, money_text(prize.price), style, Align.RIGHT, 52)
        body.add(Control(f"prize_{name}", card, canvas, partial(self._choose, name)))

    def _choose(self, name: str) -> None:
        if name in self._rewards.profile.owned:
            self._rewards.choose(name)
        else:
            self.context.open(PrizePreviewScreen(self.context, name))


def _draw_picture(canvas: Canvas, square: Rect, name: str, prize: Prize) -> None:
    (x, y), size = square.centre, square.width
    if isinstance(prize, Finish):
        saturation, value = min(1, 0.7 * prize.saturation / 100), min(1, prize.brightness / 100)
        tint = colorsys.hsv_to_rgb(prize.hue / 360, saturation, value)
        canvas.picture("paint_pot", x, y, size).set_color_scale(*tint, 1)
    else:
        canvas.picture("record" if isinstance(prize, Tune) else name, x, y, size)
