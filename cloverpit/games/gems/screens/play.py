"""The screen during play: controls for the ten arrows, the Auto roll button and the ledger."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import msg
from cloverpit.games.gems.aim import SHIFT_CONTROLS, Aim
from cloverpit.games.gems.screens.hints import due_hint
from cloverpit.games.gems.screens.odds import GemsOddsScreen
from cloverpit.games.gems.screens.rule_list import add_rule_list
from cloverpit.input.intents import DIRECTIONS, Intent
from cloverpit.text.messages import render, tr, tr_in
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
_AUTO_ROLL_TIP = msg(
    "Rolls the arrow that is likeliest to match. It ignores the lamps, until the big win is ready."
)
_AIM_TIP = msg("Spend an exact shift: choose a line, and then how far it moves.")
_SIGN_TIP = msg("The colours that a pull now would keep out, and such a turn's mean score.")


class GemsPlayScreen(PlayScreen["GemsController"]):
    @property
    def _state(self) -> GemsState:
        return self.controller.shown.state

    @property
    def _line(self) -> Arrow | None:
        """The line that is being aimed."""
        aim = self.controller.view.aim
        return aim.arrow if aim else None

    def contents(self) -> Hashable:
        return self.controller.view.aim is None, self._line

    def add_controls(self, page: Page) -> None:
        controller = self.controller
        for arrow in ARROWS:
            control = page.add_room_control(
                arrow.value, controller.spot, partial(controller.roll, arrow)
            )
            control.pointer_only = False
        page.add_room_control("lamps", controller.spot, None, render(_LAMPS_TIP))
        page.add_room_control("next_pull", controller.spot, self._open_odds, render(_SIGN_TIP))
        if controller.shown.rules.exact_shifts:
            page.add_room_control("aim_key", controller.spot, self._toggle_aim).pointer_only = False
        for name in SHIFT_CONTROLS if self._line else ():
            page.add_room_control(name, controller.spot, partial(self._shift_by, name))
        page.live.append(self._follow_pointer)
        spare = add_ledger(page, self._ledger(), owner=controller)
        add_rule_list(page, spare, lambda: controller.view.cabinet.rules.lines, controller)

    def tools(self) -> list[Tool]:
        controller, roll_tip = self.controller, render(_AUTO_ROLL_TIP)
        roll = Tool(
            "roll",
            tr("Auto roll"),
            controller.auto_roll,
            Intent.ROLL,
            lambda: controller.can_auto_roll,
            roll_tip,
        )
        aim = Tool(
            "aim",
            self._aim_text,
            self._toggle_aim,
            Intent.AIM,
            lambda: controller.can_aim,
            render(_AIM_TIP),
        )
        odds = Tool("odds", tr("Odds"), self._open_odds, Intent.ODDS, lambda: not controller.busy)
        return [roll, aim, odds] if controller.shown.rules.exact_shifts else [roll, odds]

    def pull_text(self) -> str:
        return tr_in("verb", "Shift") if self._line else super().pull_text()

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller)

    def take_intent(self, intent: Intent) -> bool:
        if (aim := self.controller.view.aim) and self._steer(aim, intent):
            return True
        if intent is Intent.DOWN and self.focus in ARROWS and not Arrow(self.focus).is_row:
            self.focus = Arrow.ROW_1.value  # even from a column that is nearer the lever
            self.context.sound("ui_move")
            return True
        return super().take_intent(intent)

    def _steer(self, aim: Aim, intent: Intent) -> bool:
        """Back undoes one choice. Once a line is chosen, the directions slide it."""
        view = self.controller.view
        if intent is Intent.BACK:
            view.show_aim(Aim() if aim.arrow else None)
        elif aim.arrow and intent in DIRECTIONS:
            view.show_aim(aim.stepped(sum(DIRECTIONS[intent])))
        elif aim.arrow and intent is Intent.CONFIRM:
            self.controller.shift()
        else:
            return False
        if aim.arrow:
            self.focus = aim.arrow.value
        return True

    def _toggle_aim(self) -> None:
        """The focus goes to a line, so that the keys can go straight on."""
        self.controller.toggle_aim()
        state = self._state
        if self.controller.view.aim and self.focus not in state.arrows:
            self.focus = likeliest(state.board, state.arrows).value

    def _follow_pointer(self) -> None:
        view = self.controller.view
        by = SHIFT_CONTROLS.get(self.focus or "")
        if by and view.aim and view.aim.arrow and by != view.aim.by:
            view.show_aim(view.aim._replace(by=by))

    def _shift_by(self, name: str) -> None:
        self.focus = name
        self._follow_pointer()
        self.controller.shift()

    def _aim_text(self) -> str:
        return tr("Cancel") if self.controller.view.aim else tr_in("verb", "Aim")

    def _open_odds(self) -> None:
        if not self.controller.busy:
            self.controller.view.show_aim(None)
            self.context.open(GemsOddsScreen(self.context, self.controller))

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
