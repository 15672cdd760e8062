"""Fruit Fair's play screen: the cabinet's controls, and a toolbar for the choice in hand."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.fruit.rules import REELS
from cloverpit.core.fruit.state import Phase
from cloverpit.core.messages import Message, msg
from cloverpit.games.fruit.screens.hints import due_hint
from cloverpit.games.fruit.screens.hud import Hud
from cloverpit.games.fruit.screens.odds import FruitOddsScreen
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.ui.hints import Hint
from cloverpit.ui.page import Page, Tip
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

_PAYS_TIP = msg("Three alike pay this many times the bet.")
_TRAIL_TIP = msg("Pairs move the token up. Each square multiplies the minigame collected on it.")
_ODDS_TIP = msg("The chance of a pair on the next spin, by how close your stops are.")


class FruitPlayScreen(PlayScreen["FruitController"]):
    def __init__(self, context: ScreenContext, controller: FruitController) -> None:
        super().__init__(context, controller)
        self._hud = Hud(controller)

    def contents(self) -> Hashable:
        controller = self.controller
        return controller.on_trail, controller.nudging, controller.view.cabinet.choices.is_asking

    def add_controls(self, page: Page) -> None:
        controller, rules = self.controller, self.controller.shown.rules
        add = partial(page.add_room_control, pixels=controller.spot)
        add("number_pins", activate=controller.hurry)
        if controller.view.cabinet.choices.is_asking:
            add("collect_key", activate=controller.collect)
            add("go_on_key", activate=controller.go_on)
        else:
            add("pay_table", activate=None, tip=self._tip(_PAYS_TIP))
        if rules.trail:
            add("trail", activate=controller.hurry, tip=self._tip(_TRAIL_TIP))
            add("odds_board", activate=controller.hurry, tip=self._tip(_ODDS_TIP))
        for reel in range(REELS) if rules.holds or rules.nudges else ():
            add(f"reel_{reel}_key", activate=partial(controller.press_reel_key, reel))
        if not controller.on_trail:  # where the counter is out of view
            self._add_counter(page)
        self._hud.build(page)

    def _add_counter(self, page: Page) -> None:
        controller = self.controller
        add = partial(page.add_room_control, pixels=controller.spot)
        add("bet_down_button", activate=partial(controller.change_bet, -1))
        add("bet_up_button", activate=partial(controller.change_bet, 1))
        add("help_button", activate=self._open_help)
        for slot, factor in enumerate(controller.shown.rules.factors):
            toggle = partial(controller.toggle_multiplier, factor)
            tip = tr(
                "Multiplies the next minigame by {factor}. It is lost if a miss comes first.",
                factor=factor,
            )
            add(f"multiplier_{slot}_button", activate=toggle, tip=tip)

    def tools(self) -> list[Tool]:
        controller = self.controller
        odds = Tool("odds", tr("Odds"), self._open_odds, Intent.ODDS)
        if controller.nudging:
            other = partial(controller.choose_nudge, 1)
            return [
                Tool("nudge", tr("Nudge"), controller.nudge, Intent.DOWN),
                Tool("other_reel", tr("Switch"), other, Intent.RIGHT, self._has_other_nudge),
                odds,
            ]

        def ready() -> bool:
            return controller.between_spins

        def can_hold() -> bool:
            return ready() and bool(controller.shown.state.holds and controller.shown.state.line)

        hold = Tool("hold", tr_in("a reel", "Hold"), controller.next_hold, Intent.UP, can_hold)
        holds = [hold] if controller.shown.rules.holds else []
        if controller.on_trail:
            return [
                Tool("collect", tr("Collect"), controller.collect, Intent.PAY, ready),
                *holds,
                odds,
            ]
        return [
            Tool("bet_down", tr("Bet –"), partial(controller.change_bet, -1), Intent.LEFT, ready),
            Tool("bet_up", tr("Bet +"), partial(controller.change_bet, 1), Intent.RIGHT, ready),
            Tool("arm", tr("Multiplier"), controller.next_multiplier, Intent.STORE, ready),
            *holds,
        ]

    def pull_text(self) -> str:
        controller = self.controller
        if controller.busy:
            return super().pull_text()
        if controller.shown.state.phase is Phase.STOPPING:
            return tr("Stop")
        if controller.nudging:
            return tr("Keep it")
        if controller.on_trail:
            return tr("Go on")
        return super().pull_text()

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller)

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.ODDS:
            self._open_odds()
        elif intent is Intent.STORE and self.controller.on_trail:
            self.controller.next_multiplier()  # which is refused, with the reason
        elif intent is Intent.LEFT and self.controller.nudging:
            self.controller.choose_nudge(-1)
        elif intent is Intent.UP and self.focus in [tool.id for tool in self._all_tools()]:
            return False  # it leads back from the toolbar
        elif intent is Intent.DOWN and self.controller.busy:
            pass  # a nudge that is pressed early must not take the focus off the lever
        else:
            return super().take_intent(intent)
        return True

    def _has_other_nudge(self) -> bool:
        return len(self.controller.view.nudges) > 1

    def _tip(self, text: Message) -> Tip:
        return lambda: render(text) if self.controller.between_spins else ""

    def _open_odds(self) -> None:
        self.context.open(FruitOddsScreen(self.context, self.controller))

    def _open_help(self) -> None:
        self.controller.press("help")
        self.context.open_help()
