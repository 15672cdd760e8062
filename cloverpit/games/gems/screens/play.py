"""The screen during play: controls for the ten arrows, the Auto roll button and the ledger."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import msg
from cloverpit.games.gems.screens.hints import due_hint
from cloverpit.games.gems.screens.rule_list import add_rule_list
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui.hints import Hint
from cloverpit.ui.ledger import Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import run_mark
from cloverpit.ui.toolbar import Tool

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

_LAMPS_TIP = msg(
    "A match lights a lamp of its colour, and a third darkens both. A colour with both lit stays "
    "out from the next pull."
)
_AUTO_ROLL_TIP = msg("Rolls the arrow that is likeliest to match, whatever that does to the lamps.")


class GemsPlayScreen(PlayScreen["GemsController"]):
    @property
    def _state(self) -> GemsState:
        return self.controller.shown.state

    def add_controls(self, page: Page) -> None:
        controller = self.controller
        for arrow in ARROWS:
            control = page.add_room_control(
                arrow.value, controller.spot, partial(controller.roll, arrow)
            )
            control.pointer_only = False
        page.add_room_control("lamps", controller.spot, None, render(_LAMPS_TIP))
        spare = add_ledger(page, self._ledger(), owner=controller)
        add_rule_list(page, spare, lambda: controller.view.cabinet.rules.lines, controller)

    def tools(self) -> list[Tool]:
        label, tip = tr("Auto roll"), render(_AUTO_ROLL_TIP)
        return [Tool("roll", label, self._roll_likeliest, Intent.ROLL, self._can_roll, tip)]

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller.shown)

    def take_intent(self, intent: Intent) -> bool:
        """Down from any column leads to the rows, even where the lever is nearer."""
        if intent is Intent.DOWN and self.focus in ARROWS and not Arrow(self.focus).is_row:
            self.focus = Arrow.ROW_1.value
            self.context.sound("ui_move")
            return True
        return super().take_intent(intent)

    def _can_roll(self) -> bool:
        return bool(self._state.arrows) and not self.controller.busy

    def _roll_likeliest(self) -> None:
        if self._can_roll():
            self.controller.roll(likeliest(self._state.board, self._state.arrows))

    def _ledger(self) -> Ledger:
        controller, save_slot = self.controller, self.controller.save_slot
        cost = controller.shown.rules.credits.pull
        return Ledger(
            title=render(save_slot.game.name),
            note=run_mark(save_slot) or tr("{cost:money} A PULL", cost=cost),
            main=Figure(tr("Score"), lambda: money_text(self._state.score)),
            figures=[
                Figure(tr("Credits"), lambda: money_text(self._state.money)),
                Figure(tr("Rolls left"), lambda: number_text(len(self._state.arrows))),
                Figure(tr("This turn"), lambda: money_text(self._state.turn_pay)),
            ],
            gauge=Gauge(
                share=lambda: controller.shown.progress,
                left=lambda: tr("Target {score:money}", score=controller.shown.target),
                right=lambda: tr("{score:money} to go", score=self._to_go()),
            ),
        )

    def _to_go(self) -> int:
        return max(0, self.controller.shown.target - self._state.score)
