"""At Gem Roll's board: the ten arrows, the lamps and the ledger."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.state import GemsState
from cloverpit.games.gems.screens.hints import due_hint
from cloverpit.input.intents import Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui.hints import Hint
from cloverpit.ui.ledger import Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import run_mark
from cloverpit.ui.toolbar import Tool

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

_LAMPS_TIP = (
    "A match lights a lamp of its colour, and a third darkens both. A colour with both lit stays "
    "out from the next pull."
)
_LIKELIEST_TIP = "Rolls the arrow that is likeliest to match, whatever that does to the lamps."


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
        page.add_room_control("lamps", controller.spot, None, _LAMPS_TIP)
        add_ledger(page, self._ledger(), owner=controller)

    def tools(self) -> list[Tool]:
        roll = Tool(
            "roll", "Auto roll", self._roll_likeliest, Intent.ODDS, self._can_roll, _LIKELIEST_TIP
        )
        return [roll]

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
        save_slot = self.controller.save_slot
        cost = money_text(self.controller.shown.rules.credits.pull)
        return Ledger(
            save_slot.game.title,
            run_mark(save_slot) or f"{cost} A PULL",
            Figure("Score", lambda: money_text(self._state.score)),
            [
                Figure("Credits", lambda: money_text(self._state.money)),
                Figure("Rolls left", lambda: str(len(self._state.arrows))),
                Figure("This turn", lambda: money_text(self._state.turn_pay)),
            ],
            Gauge(
                lambda: self.controller.shown.progress,
                lambda: f"Target {money_text(self.controller.shown.target)}",
                lambda: (
                    f"{money_text(max(0, self.controller.shown.target - self._state.score))} to go"
                ),
            ),
        )
