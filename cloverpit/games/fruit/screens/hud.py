"""The panels beside Fruit Fair: the score against the record, and what a minigame can win."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.dealing import speed_of
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.graphics.palette import BRASS, GOLD, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.ledger import PADDING, Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import run_mark

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_ROW, _HEAD, _FOOT = 28, 46, 12
_NARROWEST = 170
_CLOSING_SOON = 50  # spins


class Hud:
    def __init__(self, controller: FruitController) -> None:
        self._controller = controller
        save_slot = controller.save_slot
        self._record = save_slot.records_before.best_score if save_slot.sets_records else 0

    def build(self, page: Page) -> None:
        controller = self._controller
        figures = (
            Figure(tr("Credits"), lambda: money_text(controller.shown.state.money)),
            Figure(tr_in("the number of the spin", "Spin"), self._spin),
            Figure(tr("Fruit speed"), self._speed),
        )
        best = tr("Best {score:money}", score=self._record)
        to_beat = lru_cache(maxsize=1)(self._to_beat)  # it is asked for in each frame
        gauge = Gauge(self._share, lambda: best, lambda: to_beat(controller.shown.state.score))
        score = Figure(tr("Score"), lambda: money_text(controller.shown.state.score))
        ledger = Ledger(
            render(controller.save_slot.game.name),
            run_mark(controller.save_slot),
            score,
            figures,
            gauge if self._record else None,
        )
        spare, rules = add_ledger(page, ledger, self), controller.shown.rules
        height = _HEAD + _ROW * len(rules.rewards) + _FOOT
        if spare.height >= height and spare.width >= _NARROWEST:
            rect = Rect.sized(spare.x0, spare.y0, min(spare.width, 280), height)
            page.section("prizes", (self, rect), partial(_draw_prizes, rules, rect))

    def _share(self) -> float:
        return self._controller.shown.state.score / self._record

    def _to_beat(self, score: int) -> str:
        short = self._record + 1 - score
        return tr("{short:money} to beat", short=short) if short > 0 else tr("New record!")

    def _spin(self) -> str:
        shown = self._controller.shown
        played, last = shown.state.spins_played, self._controller.final_spin
        text = number_text(played, "d")
        return f"{text}/{number_text(last, 'd')}" if last - played <= _CLOSING_SOON else text

    def _speed(self) -> str:
        shown = self._controller.shown
        speed = speed_of(shown.rules, shown.state)
        return f"×{number_text(speed / ONE, 'g')}"


def _draw_prizes(rules: FruitRules, rect: Rect, page: Page) -> None:
    canvas = page.canvas
    canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    left, top, right, _ = rect.grown(-PADDING)
    title = tr("PRIZES IN {seconds:g} SECONDS", seconds=rules.round_at(1) / 1000)
    canvas.text(left, top + 6, title, theme.CAPTION, width=right - left)
    canvas.fill(Rect(left, top + 21, right, top + 22), faded(BRASS, 0.5))
    for index, reward in enumerate(rules.rewards_at(1)):
        y = rect.y0 + _HEAD + _ROW * (index + 0.5)
        canvas.text(left, y, f"{money_text(reward.points)}+", theme.NAME.tinted(GOLD), width=56)
        credits = tr_n("{count:money} credit", "{count:money} credits", reward.credits)
        canvas.text(left + 64, y, credits, theme.BODY, width=right - left - 96)
        factor = f"×{number_text(reward.multiplier)}"
        canvas.text(right, y, factor, theme.NAME.tinted(MINT), Align.RIGHT)
