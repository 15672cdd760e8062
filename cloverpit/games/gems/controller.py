"""Gem Roll's controller: it turns input into actions, and chooses the view and the screens."""

import string
from collections.abc import Sequence

from cloverpit.cabinet.controller import CabinetController, GameServices
from cloverpit.core.gems.actions import Pull, Roll
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.events import BigWin, Event, Matched, Refilled, Rolled
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.screens.help import GemsHelpScreen
from cloverpit.games.gems.screens.play import GemsPlayScreen
from cloverpit.games.gems.screens.results import GemsGameOverScreen
from cloverpit.games.gems.view.view import BOARD_SHOT, TALL_SHOT, GemsView
from cloverpit.scene.camera import Shot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.ui.screen import Screen, ScreenContext, View


class GemsController(CabinetController[GemsMachine, GemsView]):
    pieces = ("gems",)

    def __init__(self, services: GameServices, save_slot: SaveSlot[GemsMachine]) -> None:
        super().__init__(services, save_slot)
        self.effects.make_frequent("gems/land", "gems/shatter")

    def build_view(self, run: GemsMachine) -> GemsView:
        return GemsView(self.services.scene, run)

    def shot(self, view: View) -> Shot:
        width, height = self.services.scene.stage.camera.size
        return TALL_SHOT if height > width else BOARD_SHOT

    def screen(self, context: ScreenContext) -> Screen:
        return (GemsGameOverScreen if self.phase else GemsPlayScreen)(context, self)

    def help_screen(self, context: ScreenContext) -> Screen:
        return GemsHelpScreen(context, self)

    def lever_action(self) -> Pull | None:
        return None if self.shown.state.is_over else Pull()

    def phase_began(self) -> None:
        if self.phase:
            self.effects.play("gems/game_over")

    @property
    def between_turns(self) -> bool:
        return not self.shown.state.arrows

    def roll(self, arrow: Arrow) -> None:
        """Does nothing for a used arrow, or while gems move."""
        if self.open and not self.busy and arrow in self.shown.state.arrows:
            self._mashing.spin_began()
            self.act(Roll(arrow))

    def report(self) -> dict[str, object]:
        state, cabinet = self.shown.state, self.view.cabinet
        return {
            "score": state.score,
            "lamps": cabinet.lamps.lit,
            "out": state.out,
            "chances": cabinet.arrows.chances,
            "arrows": {arrow: [round(at) for at in self.spot(arrow).centre] for arrow in ARROWS},
        }

    def write_trace(self, events: Sequence[Event]) -> None:
        state, first = self.machine.state, events[0]
        roll = {"arrow": first.arrow, "shift": first.shift} if isinstance(first, Rolled) else {}
        self.trace.write(
            "gems_roll" if roll else "gems_pull",
            **roll,
            steps=sum(isinstance(event, Refilled) for event in events),
            pay=sum(event.pay for event in events if isinstance(event, Matched | BigWin)),
            board=state.board,
            score=state.score,
            money=state.money,
        )

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        self.view.cabinet.warm_up(string.ascii_letters + string.digits + ",:+×·")
        return [GemsGameOverScreen(context, self), GemsPlayScreen(context, self)]

    def update(self, dt: float, speed: float, focus: str) -> None:
        was_busy = self.busy
        super().update(dt, speed, focus)
        if was_busy and not self.busy and self.shown.state.arrows:
            # Hold the lever for a moment, or a late skip would pull it and waste the rolls left.
            self._mashing.skipped()
