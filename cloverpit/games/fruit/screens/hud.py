"""The panels beside Fruit Fair: the score against the record, and what a minigame can win."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.fixed import decimal_text
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.graphics.palette import BRASS, GOLD, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import counted
from cloverpit.ui.ledger import PADDING, Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import run_mark

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_ROW, _HEAD, _FOOT = 28, 46, 12
_NARROWEST = 170
_CLOSING_SOON = 25  # spins


class Hud:
    def __init__(self, controller: FruitController) -> None:
        self._controller = controller
        self._record = (
            controller.save_slot.records_before.best_score
            if controller.save_slot.sets_records
            else 0
        )

    def build(self, page: Page) -> None:
        controller = self._controller
        figures = (
            Figure("Credits", lambda: money_text(controller.shown.state.money)),
            Figure("Spin", self._spin),
            Figure("Fruit speed", self._speed),
        )
        gauge = Gauge(self._share, lambda: f"Best {money_text(self._record)}", self._to_go)
        score = Figure("Score", lambda: money_text(controller.shown.state.score))
        ledger = Ledger(
            "Fruit Fair",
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

    def _to_go(self) -> str:
        short = self._record + 1 - self._controller.shown.state.score
        return f"{money_text(short)} to beat" if short > 0 else "New record!"

    def _spin(self) -> str:
        played, last = (
            self._controller.shown.state.spins_played,
            self._controller.shown.rules.closing_spin,
        )
        return f"{played}/{last}" if last - played <= _CLOSING_SOON else str(played)

    def _speed(self) -> str:
        shown = self._controller.shown
        return "×" + decimal_text(shown.rules.minigames.speed.after(shown.state.minigames_played))


def _draw_prizes(rules: FruitRules, rect: Rect, page: Page) -> None:
    canvas = page.canvas
    canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    left, top, right, _ = rect.grown(-PADDING)
    canvas.text(left, top + 6, "MINIGAME PRIZES", theme.CAPTION)
    canvas.fill(Rect(left, top + 21, right, top + 22), faded(BRASS, 0.5))
    for index, reward in enumerate(rules.rewards):
        y = rect.y0 + _HEAD + _ROW * (index + 0.5)
        canvas.text(left, y, f"{money_text(reward.points)}+", theme.NAME.tinted(GOLD), width=56)
        credits = counted(reward.credits, "credit")
        canvas.text(left + 64, y, credits, theme.BODY, width=right - left - 96)
        canvas.text(right, y, f"×{reward.multiplier}", theme.NAME.tinted(MINT), Align.RIGHT)
