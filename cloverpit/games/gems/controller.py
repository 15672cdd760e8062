"""Gem Roll's controller: it turns input into actions, and chooses the view and the screens."""

import string
from collections.abc import Sequence

from cloverpit.cabinet.controller import CabinetController, GameServices
from cloverpit.core.gems.actions import Pull, Roll, Shift
from cloverpit.core.gems.board import ARROWS, SHIFTS, Arrow
from cloverpit.core.gems.events import BigWin, Blasted, Event, Matched, Refilled, Rolled
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.rules import GemsRules
from cloverpit.games.gems.aim import Aim
from cloverpit.games.gems.screens.help import GemsHelpScreen
from cloverpit.games.gems.screens.play import GemsPlayScreen
from cloverpit.games.gems.screens.results import GemsGameOverScreen
from cloverpit.games.gems.view.arrows import arrow_pictures
from cloverpit.games.gems.view.banner import wheel_picture
from cloverpit.games.gems.view.gem_models import facets
from cloverpit.games.gems.view.view import BOARD_SHOT, TALL_SHOT, GemsView
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.text.messages import tr
from cloverpit.ui.screen import Screen, ScreenContext, View

_LATE_SKIP_SECONDS = 1.0


class GemsController(CabinetController[GemsMachine, GemsView]):
    pieces = ("gems",)

    def __init__(self, services: GameServices, save_slot: SaveSlot[GemsMachine]) -> None:
        super().__init__(services, save_slot)
        self.effects.make_frequent("gems/land", "gems/shatter")

    @staticmethod
    def prepare(pictures: Pictures, rules: GemsRules) -> None:
        facets()
        arrow_pictures()
        wheel_picture()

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

    @property
    def can_move(self) -> bool:
        return self.open and not self.busy and bool(self.shown.state.arrows)

    @property
    def can_aim(self) -> bool:
        return self.can_move and self.shown.state.exact_shifts > 0

    @property
    def can_auto_roll(self) -> bool:
        return self.can_move and not (self.view.aim or self.view.offers_big_win)

    def roll(self, arrow: Arrow) -> None:
        """Does nothing for a used arrow, or while gems move. While aiming, it picks the line."""
        is_used = arrow not in (*self.shown.state.arrows, *self.shown.rules.jammed)
        if not self.can_move or is_used:
            return
        if not (aim := self.view.aim) or arrow in self.shown.rules.jammed:
            self._move(Roll(arrow))
        elif arrow is aim.arrow:
            self.view.show_aim(aim.stepped(1))
        else:
            matching = (outcome.shift for outcome in self.view.outcomes[arrow])
            self.view.show_aim(Aim(arrow, next(matching, SHIFTS[0])))

    def auto_roll(self) -> None:
        state = self.shown.state
        if self.can_auto_roll:
            self.roll(likeliest(state.board, state.arrows))
        elif self.can_move and not self.view.aim:
            self._refuse(tr("The big win is ready. Pull the lever, as a roll could lose it."))

    def toggle_aim(self) -> None:
        self.view.cabinet.aim_key.press()
        if self.can_aim:
            self.view.show_aim(None if self.view.aim else Aim())
        elif self.can_move and self.shown.rules.exact_shifts:
            self._refuse(tr("You have no exact shift."))

    def shift(self) -> None:
        """Make the shift that is being aimed."""
        if (aim := self.view.aim) and aim.arrow and self.can_move:
            self._move(Shift(aim.arrow, aim.by))

    def pull(self) -> None:
        if self.view.aim and self.view.aim.arrow:
            self.shift()
        else:
            super().pull()

    def _move(self, action: Roll | Shift) -> None:
        self._mashing.spin_began()
        self.act(action)

    def _refuse(self, reason: str) -> None:
        self.effects.play("refusal")
        self.services.refuse(reason)

    def report(self) -> dict[str, object]:
        state, cabinet = self.shown.state, self.view.cabinet
        forecast = cabinet.sign.forecast
        return {
            "score": state.score,
            "lamps": cabinet.lamps.lit,
            "out": state.out,
            "exact_shifts": state.exact_shifts,
            "specials": [[*cell, setting] for cell, setting in state.specials],
            "next_pull": forecast and {"out": forecast.out, "worth": forecast.worth},
            "chances": cabinet.arrows.chances,
            "arrows": {arrow: [round(at) for at in self.spot(arrow).centre] for arrow in ARROWS},
        }

    def write_trace(self, events: Sequence[Event]) -> None:
        state, first = self.machine.state, events[0]
        roll: dict[str, object] = {}
        if isinstance(first, Rolled):
            roll = {"arrow": first.arrow, "shift": first.shift, "exact": first.exact}
        self.trace.write(
            "gems_roll" if roll else "gems_pull",
            **roll,
            steps=sum(isinstance(event, Refilled) for event in events),
            pay=sum(event.pay for event in events if isinstance(event, Matched | Blasted | BigWin)),
            board=state.board,
            score=state.score,
            money=state.money,
        )

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        self.view.cabinet.warm_up(string.ascii_letters + string.digits + ",:+×·%?")
        return [GemsGameOverScreen(context, self), GemsPlayScreen(context, self)]

    def update(self, dt: float, speed: float, focus: str) -> None:
        was_busy, stage = self.busy, self.stage_run
        self.view.last_pull = stage.stage.limit["spins"] if stage else self.last_spin
        super().update(dt, speed, focus)
        if was_busy and not self.busy and self.shown.state.arrows:
            # Hold the lever for a moment, or a late skip would pull it and waste the rolls left.
            self._mashing.allow_late_skip(_LATE_SKIP_SECONDS)
