"""The screen during play: the ledger, and controls for the cabinet's buttons."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.play import PlayScreen
from cloverpit.core.bricks.actions import Arm, Choose, Collect, Nudge
from cloverpit.core.bricks.rules import MODIFIERS, REELS
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.screens.help import BricksOddsScreen
from cloverpit.games.bricks.screens.hints import due_hint
from cloverpit.games.bricks.screens.stops import add_stops
from cloverpit.games.bricks.view.controls import POWER_KEYS
from cloverpit.games.bricks.view.wording import speed_text
from cloverpit.input.intents import DIRECTIONS, Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui.hints import Hint
from cloverpit.ui.ledger import Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import run_mark
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController


class BricksPlayScreen(PlayScreen["BricksController"]):
    def __init__(self, context: ScreenContext, controller: BricksController) -> None:
        super().__init__(context, controller)
        self._progress = controller.shown.state.phase, controller.shown.state.nudges
        self._arrow_steps = 0
        self._high_score = controller.save_slot.records.best_score

    def contents(self) -> Hashable:
        """A new page also clears the reason for an earlier refusal."""
        phase = self.controller.shown.state.phase
        return phase, phase is Phase.SPINNING or self.controller.moves, self._arrow_steps

    def add_controls(self, page: Page) -> None:
        controller, phase = self.controller, self.controller.shown.state.phase
        deck = self._deck()
        for name, action in controller.controls.items():
            control = page.add_room_control(name, controller.spot, partial(controller.press, name))
            usable_in = Phase.NUDGING if isinstance(action, Nudge | Collect) else Phase.READY
            unlent = isinstance(action, Arm) and name not in deck
            control.pointer_only = phase is not usable_in or name in ("minus", "plus") or unlent
        self._return_to_lever()
        page.live.append(self._pause_if_left)
        add_stops(page, controller, add_ledger(page, self._ledger(), owner=self), owner=self)

    def tools(self) -> list[Tool]:
        controller = self.controller

        def betting() -> bool:
            return controller.shown.state.phase is Phase.READY

        return [
            Tool("bet_down", tr("Bet –"), partial(controller.press, "minus"), Intent.LEFT, betting),
            Tool("bet_up", tr("Bet +"), partial(controller.press, "plus"), Intent.RIGHT, betting),
            Tool("store", tr("Modifier"), self._next_modifier, Intent.STORE, betting),
            Tool(
                "powers",
                tr("Powers") if controller.shown.rules.hero_powers else tr("Repeat"),
                self._focus_deck,
                Intent.DOWN,
                betting,
            ),
            Tool("odds", tr("Odds"), self._open_odds, Intent.ODDS),
        ]

    def pull_text(self) -> str:
        run = self.controller.shown
        if self.controller.busy or run.state.phase not in (Phase.SPINNING, Phase.NUDGING):
            return super().pull_text()
        if run.state.phase is Phase.SPINNING:
            return tr("Stop")
        return tr("Collect") if run.matches else tr("Next")

    def hint(self) -> Hint | None:
        return due_hint(self.context, self.controller)

    def take_intent(self, intent: Intent) -> bool:
        phase = self.controller.shown.state.phase
        if intent in DIRECTIONS and phase is Phase.NUDGING:
            self.focus = self._arrow_toward(intent)
            self._arrow_steps += 1
            self.context.sound("ui_move")
            return True
        if intent in DIRECTIONS and phase is Phase.READY and self._steps_on_deck(intent):
            return True
        if intent is Intent.DOWN and (phase is not Phase.READY or self.focus != "lever"):
            return False  # only from the lever is it the shortcut to the deck
        if intent is Intent.CONFIRM and phase is Phase.SPINNING:
            intent = Intent.PULL
        return super().take_intent(intent)

    def _deck(self) -> list[str]:
        """The keys of the powers held, from the left, and Repeat."""
        run = self.controller.shown
        held = [POWER_KEYS[hero] for hero in run.rules.ranked if hero in run.state.powers]
        return [*held, "repeat"]

    def _focus_deck(self) -> None:
        if self.controller.shown.state.phase is Phase.READY:
            self.focus = self._deck()[0]
            self._arrow_steps += 1

    def _steps_on_deck(self, intent: Intent) -> bool:
        """Left and right go round its keys, and up leaves it."""
        deck, (dx, dy) = self._deck(), DIRECTIONS[intent]
        if self.focus not in deck or dy > 0:
            return False
        self.focus = deck[(deck.index(self.focus) + dx) % len(deck)] if dx else "lever"
        self._arrow_steps += 1
        self.context.sound("ui_move")
        return True

    def _arrow_toward(self, intent: Intent) -> str:
        """Up and down choose a reel, and left and right a side. Collect is under the last reel."""
        controls, (dx, dy) = self.controller.controls, DIRECTIONS[intent]
        now = controls.get(self.focus or "")
        if isinstance(now, Nudge):
            reel, side = max(0, now.reel + dy), now.direction
        elif isinstance(now, Collect):
            reel, side = REELS - (dy <= 0), "right"
        elif self.controller.marked_arrow:
            return self.controller.marked_arrow
        else:
            reel, side = 1 + dy, "right"
        wanted = Nudge(reel, "left" if dx < 0 else "right" if dx else side)
        return next((name for name, action in controls.items() if action == wanted), "collect")

    def _return_to_lever(self) -> None:
        """Focus the lever as each phase begins, and when a nudge has finished a hero."""
        run, (phase, nudges) = self.controller.shown, self._progress
        self._progress = run.state.phase, run.state.nudges
        finished = run.state.nudges != nudges and run.matches and not self.controller.marked_arrow
        if (finished or run.state.phase is not phase) and self.focus in self.controller.controls:
            self.focus = "lever"

    def _pause_if_left(self) -> None:
        if self.controller.left_running:
            self.pause()

    def _next_modifier(self) -> None:
        """Step through the modifiers that can be afforded, and then to none."""
        run = self.controller.shown
        held = run.state.modifier
        later = MODIFIERS[MODIFIERS.index(held) + 1 :] if held else MODIFIERS
        affordable = (name for name in later if not run.check(Choose(name)))
        self.controller.press(next(affordable, held or MODIFIERS[0]))

    def _open_odds(self) -> None:
        self.context.open(BricksOddsScreen(self.context, self.controller))

    def _ledger(self) -> Ledger:
        controller, speeds = self.controller, self.controller.shown.rules.speed

        def to_go() -> int:
            if controller.shown.level == len(speeds.by_level) - 1:
                return 0
            return speeds.level_score - controller.shown.state.score % speeds.level_score

        gauge = Gauge(
            lambda: 1 - to_go() / speeds.level_score,
            lambda: tr("Level {level}", level=controller.shown.level + 1),
            lambda: tr("Faster in {score:money}", score=to_go()) if to_go() else tr("Top speed"),
        )
        counts = controller.save_slot.sets_records
        figures = (
            Figure(tr("Coins"), lambda: money_text(controller.shown.state.money)),
            Figure(tr("Reel speed"), lambda: speed_text(speeds, controller.shown.level)),
            Figure(
                tr("Best"),
                lambda: money_text(max(self._high_score, counts * controller.shown.state.score)),
            ),
        )
        score = Figure(tr("Score"), lambda: money_text(controller.shown.state.score))
        title = render(controller.save_slot.game.name)
        return Ledger(title, run_mark(controller.save_slot), score, figures, gauge)
