"""The card that spells out a boss's shown move, or announces the next floor's boss."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import encounter_text as words
from cloverpit.core.descent.run import DescentRun
from cloverpit.games.descent.screens.terms import TermsScreen, bribe_button
from cloverpit.graphics.palette import BRASS, CORAL, GOLD, IVORY, MINT, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.widgets import GAP, Button, Column, draw_button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CARD = theme.PANEL._replace(
    fill=(0.17, 0.04, 0.045, 1), lines=((0, 2, BRASS), (5, 1, faded(CORAL, 0.4)))
)
_TEXT, _TITLE = theme.SMALL._replace(size=14), theme.NAME._replace(size=17)
_PADDING, _BUTTON = 14, 30
_BAND_HEIGHT, _BAND_BUTTON = 62, 124
_HEIGHT_FOR_BAND, _AREA_FOR_BAND = 470, 700 * 480


class BossCard:
    """Above the ledger if it fits there, and else in a band over the room."""

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        self._context = context
        self._controller = controller

    def contents(self) -> Hashable:
        run = self._controller.shown
        state, intent = run.state, run.state.intent
        move = intent and (intent if intent.is_answered else intent._replace(spins=0))
        return state.boss, state.next_boss, state.floor, move

    def open_terms(self) -> None:
        if self._controller.busy:
            self._controller.hurry()
        else:
            self._context.open(TermsScreen(self._context, self._controller))

    def add(self, page: Page) -> None:
        """After the ledger, which must be the page's first panel."""
        state = self._controller.shown.state
        if state.boss:
            figure = page.add_room_control(
                "boss", self._controller.spot, self.open_terms, self._tip
            )
            figure.pointer_only = not _is_tiny(page)
        if state.boss or state.next_boss:
            key = self._controller.save_slot, state.seed, self.contents()
            page.section("boss", key, partial(self._draw, page.panels[0]))

    def _tip(self) -> str:
        run = self._controller.shown
        if not (boss := run.state.boss):
            return ""
        name, blurb = words.boss_name(run.rules, boss), words.boss_blurb(run.rules, boss)
        return f"{render(name)}\n{render(blurb)}".strip()

    def _draw(self, ledger: Rect, page: Page) -> None:
        run = self._controller.shown
        corner = Rect(ledger.x0, GAP, ledger.x1, ledger.y0 - GAP)
        if corner.height > _BAND_HEIGHT and self._draw_card(page, corner):
            return
        page.canvas.clear()
        if run.state.boss and not _is_tiny(page):
            self._draw_band(page, page.free.grown(-GAP + 2))

    def _draw_card(self, page: Page, room: Rect) -> bool:
        """Returns whether it fits."""
        run, backing = self._controller.shown, page.canvas.layer()
        body = Column(page, page.canvas, room.x0 + _PADDING + 2, room.width - 2 * _PADDING - 4)
        body.y = room.y0 + _PADDING - 2
        title, colour = _title(run)
        y = body.take(24).centre[1]
        body.canvas.text(body.left, y, title.upper(), _TITLE.tinted(colour), width=body.width)
        for text, colour in _lines(run):
            body.paragraph(text, _TEXT.tinted(colour))
            body.y -= 3
        bribe = self._bribe()
        button = body.take(_BUTTON + 4 if bribe else 0)
        rect = room._replace(y1=body.y + _PADDING - 4)
        if rect.y1 > room.y1:
            return False
        self._finish(page, backing.plaque, rect, button._replace(y1=button.y1 - 4), bribe)
        return True

    def _draw_band(self, page: Page, room: Rect) -> None:
        """Of one height for most moves, as the camera follows its edge."""
        run, backing, bribe = self._controller.shown, page.canvas.layer(), self._bribe()
        width = room.width - 2 * _PADDING - (_BAND_BUTTON + GAP) * bool(bribe)
        body = Column(page, page.canvas, room.x0 + _PADDING, width)
        body.y = room.y0 + _PADDING - 2
        for text, colour in _lines(run)[:2]:
            body.paragraph(text, _TEXT.tinted(colour))
            body.y -= GAP - 1
        rect = room._replace(y1=max(room.y0 + _BAND_HEIGHT, body.y + _PADDING - 4))
        x = rect.x1 - _PADDING - _BAND_BUTTON / 2
        button = Rect.around(x, rect.centre[1], _BAND_BUTTON, _BUTTON)
        self._finish(page, backing.plaque, rect, button, bribe)
        page.free = page.free._replace(y0=rect.y1)

    def _finish(
        self,
        page: Page,
        back: Callable[[Rect, theme.Plaque], object],
        rect: Rect,
        button: Rect,
        bribe: Button | None,
    ) -> None:
        back(rect, _CARD)
        page.panels.append(rect)
        text = rect.grown(-6)
        if bribe and button.x0 > rect.centre[0]:
            text = text._replace(x1=button.x0 - 2)
        elif bribe:
            text = text._replace(y1=button.y0 - 2)
        page.controls.append(Control("boss_card", text, page.canvas, self.open_terms))
        if bribe:
            page.controls.append(draw_button(page.canvas, button, bribe, _TITLE)[0])

    def _bribe(self) -> Button | None:
        return bribe_button(self._controller)


def _is_tiny(page: Page) -> bool:
    """Then the boss's own placard must do, and its figure opens the terms."""
    kit = page.kit
    return kit.height < _HEIGHT_FOR_BAND or kit.width * kit.height < _AREA_FOR_BAND


def _title(run: DescentRun) -> tuple[str, Colour]:
    state, rules = run.state, run.rules
    if state.boss and state.intent:
        return render(words.move_name(rules, state.boss, state.intent.move)), GOLD
    if state.boss:
        return render(words.boss_name(rules, state.boss)), GOLD
    return render(words.next_boss_text(run)), CORAL


def _lines(run: DescentRun) -> list[tuple[str, Colour]]:
    state, rules = run.state, run.rules
    if not state.boss:
        assert state.next_boss
        if run.is_finale(state.floor + 1):
            return [(render(words.finale_text(rules)), IVORY)]
        pace = run.pace_of(rules.bosses[state.next_boss])
        return [(render(words.moves_text(rules, state.next_boss, pace)), IVORY)]
    if not (intent := state.intent):
        return [(tr("No move is on its way."), SAGE)]
    if not (move := run.coming_move):
        text = tr_n(
            "Stopped. The next move is shown after {count} spin.",
            "Stopped. The next move is shown after {count} spins.",
            max(1, intent.spins),
        )
        return [(text, MINT)]
    lines = [
        (render(words.intent_text(rules, state.boss, intent)), IVORY),
        (render(words.answer_text(rules, move)), MINT),
    ]
    return lines if run.bribe_price is not None else [*lines, (tr("It takes no bribes."), SAGE)]
