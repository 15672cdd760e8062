"""At the prize counter: tickets buy finishes, tunes and decorations."""

import colorsys
from collections.abc import Hashable
from functools import partial

from cloverpit.core.arcade.rules import Finish, Prize, Tune
from cloverpit.core.catalogue import GAMES
from cloverpit.core.money import money_text
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.text import Align
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.figures import counted
from cloverpit.ui.host import Host, View
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

_KINDS = {"finish": "Finishes", "tune": "Music", "decoration": "Decorations"}


class PrizesScreen(TabbedScreen):
    name = "prizes"
    view = View.PRIZES
    guard_seconds = 0.35  # a double click on the way in buys nothing

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._rewards = host.session.rewards

    def contents(self) -> Hashable:
        profile = self._rewards.profile
        return self.tab, profile.tickets, tuple(profile.in_use)

    def build(self, page: Page) -> None:
        profile = self._rewards.profile
        sheet = Sheet(page, counted(profile.tickets, "ticket"), 480, side=1, fills=True)
        note = "Every finished run and every achievement pays tickets."
        sheet.body.paragraph(note, theme.SMALL, Align.CENTRE)
        self.add_tabs(sheet.body, list(_KINDS.values()))
        for name, prize in self._rewards.rules.prizes.items():
            if prize.kind == list(_KINDS)[self.tab]:
                self._add(sheet.body, name, prize)
        sheet.finish([back_button(self.host, "Back to the hall")])

    def _add(self, body: Column, name: str, prize: Prize) -> None:
        canvas, card, profile = body.canvas, body.take(48, 4), self._rewards.profile
        canvas.plaque(card, theme.CARD)
        y, left, right = card.centre[1], card.x0 + 62, card.x1 - 14
        _draw_picture(canvas, card.x0 + 31, y, name, prize)
        room = right - left - 84
        canvas.text(left, y - 10, prize.name.upper(), theme.NAME, width=room)
        canvas.text(left, y + 12, _purpose(prize), theme.SMALL, width=room)
        if name in profile.owned:
            text, colour = ("IN USE", MINT) if name in profile.in_use else ("USE", IVORY)
            canvas.text(right, y, text, theme.NAME.tinted(colour), Align.RIGHT)
        else:
            canvas.picture("ticket", right - 12, y - 1, 26)
            style = theme.NAME.tinted(GOLD if prize.price <= profile.tickets else SAGE)
            canvas.text(right - 29, y, money_text(prize.price), style, Align.RIGHT, 52)
        body.add(Control(f"prize_{name}", card, canvas, partial(self._choose, name)))

    def _choose(self, name: str) -> None:
        buying = name not in self._rewards.profile.owned
        if refusal := self._rewards.choose(name):
            self.host.refuse(refusal.reason)
        elif buying:
            self.host.sound("purchase")


def _purpose(prize: Prize) -> str:
    if isinstance(prize, Finish):
        return f"Repaints {GAMES[prize.cabinet].title}"
    return "Plays in the hall" if isinstance(prize, Tune) else "Goes up in the hall"


def _draw_picture(canvas: Canvas, x: float, y: float, name: str, prize: Prize) -> None:
    if isinstance(prize, Finish):
        saturation, value = min(1, 0.7 * prize.saturation / 100), min(1, prize.brightness / 100)
        tint = colorsys.hsv_to_rgb(prize.hue / 360, saturation, value)
        canvas.picture("paint_pot", x, y, 44).set_color_scale(*tint, 1)
    else:
        canvas.picture("record" if isinstance(prize, Tune) else name, x, y, 44)
