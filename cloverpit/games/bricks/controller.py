"""Brick Heroes' controller: it turns input into actions, and chooses the view and the screens."""

import string
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from cloverpit.cabinet.controller import GameServices
from cloverpit.cabinet.parts.stop_clock import StopClock
from cloverpit.cabinet.skill_controller import SkillController
from cloverpit.core.bricks.actions import Action, Collect, Pull, Stop
from cloverpit.core.bricks.events import Collected, Event, Stopped, TollPaid
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.pays import Match
from cloverpit.core.bricks.rules import FIGURES, BricksRules
from cloverpit.core.bricks.spin import Timing
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.screens.help import BricksHelpScreen
from cloverpit.games.bricks.screens.play import BricksPlayScreen
from cloverpit.games.bricks.screens.results import BricksGameOverScreen
from cloverpit.games.bricks.view.controls import actions_for, arrow_for
from cloverpit.games.bricks.view.fittings import fittings_layout
from cloverpit.games.bricks.view.reel import strip_textures
from cloverpit.games.bricks.view.reels import brick_wall
from cloverpit.games.bricks.view.view import BricksView
from cloverpit.games.bricks.view.wing import has_wing
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.trace import Trace
from cloverpit.ui.screen import Screen, ScreenContext, View

_LEVER_ACTIONS: dict[Phase, Action] = {Phase.READY: Pull(), Phase.NUDGING: Collect()}
_MAX_RUNNING_SECONDS = 90  # reels left running this long pause the game, which then draws less
_PROUD = 0.04  # metres of room for the wing and the power keys, which stand out from the face
_ATTRACT_LEVELS = 4  # at higher levels the reels are only a blur from the hall


class BricksController(SkillController[BricksMachine, BricksView]):
    pieces = ("bricks",)
    tunes = (("bricks/intro",), ("bricks/outro",))

    def __init__(self, services: GameServices, save_slot: SaveSlot[BricksMachine]) -> None:
        super().__init__(services, save_slot)
        self._attracting = False
        self._planned: Stop | None = None  # by the attract mode's bot
        self.effects.make_frequent("bricks/tick", "bricks/stop", "bricks/nudge")

    @staticmethod
    def prepare(pictures: Pictures, rules: BricksRules) -> None:
        strip_textures(rules.reels)
        brick_wall()
        for figure in FIGURES:
            pictures(f"bricks/cheer_{figure}")

    def build_view(self, run: BricksMachine) -> BricksView:
        return BricksView(self.services.scene, run)

    def shot(self, view: View) -> Shot:
        layout = self.view.cabinet.layout
        top = self.stage.layout.bodies["bricks"].rect.y1
        subject = layout.shot
        if has_wing(self.shown.rules):
            subject = subject._replace(x0=fittings_layout().left - _PROUD)
        if self.shown.rules.powers:
            subject = subject._replace(y0=subject.y0 - _PROUD)
        return Shot(subject, "bricks", crown=top - subject.y1)

    def screen(self, context: ScreenContext) -> Screen:
        return (BricksGameOverScreen if self.phase else BricksPlayScreen)(context, self)

    def help_screen(self, context: ScreenContext) -> Screen:
        return BricksHelpScreen(context, self)

    def lever_action(self) -> Action | None:
        return _LEVER_ACTIONS.get(self.shown.state.phase)

    def phase_began(self) -> None:
        """No game-over sound: the outro music plays instead."""

    @property
    def music(self) -> str | None:
        if self.shown.state.is_over:
            return "bricks/outro"
        return None if self.view.cabinet.cheer.showing else "bricks/intro"

    @property
    def stop_clock(self) -> StopClock:
        return self.view.clock

    @property
    def stopping(self) -> bool:
        return self.shown.state.phase is Phase.SPINNING

    @property
    def settled(self) -> bool:
        running_up = self.against_clock and not self.view.clock.seen_at_speed
        return super().settled and not running_up

    @property
    def between_turns(self) -> bool:
        return self.shown.state.phase in (Phase.READY, Phase.GAME_OVER)

    def set_paused(self, paused: bool) -> None:
        self.view.cover(paused)

    def attach(self, save_slot: SaveSlot[BricksMachine], trace: Trace) -> None:
        self._attracting, self._planned = False, None
        super().attach(save_slot, trace)

    def press(self, control: str) -> None:
        if self.busy:
            self.view.skip()
        elif self.act(self.controls[control]):
            self.view.cabinet.buttons[control].press()
            self.let_go()  # or a pull already under way would collect or start a spin

    def stop(self) -> None:
        clock = self.view.clock
        if not (self.open and clock.seen_at_speed) or clock.on_screen in self.shown.spin.stops:
            self.effects.play("lever_ratchet", volume=0.5)
            return
        self.view.lever.swing()
        self.act(Stop(clock.on_screen))
        if not self.against_clock:  # one press too many must not throw the nudges away
            self._mashing.spin_began()
            self._mashing.skipped()

    @property
    def controls(self) -> dict[str, Action]:
        return actions_for(self.shown)

    @property
    def suggested_arrow(self) -> str | None:
        return arrow_for(self.view.nudge_plan.nudges[0]) if self.view.nudge_plan else None

    @property
    def marked_arrow(self) -> str | None:
        """The suggested arrow, if the player has asked to see it."""
        return self.suggested_arrow if self.view.assists else None

    @property
    def timings(self) -> Mapping[int, Timing]:
        return self.view.timings

    @property
    def left_running(self) -> bool:
        return self.against_clock and self.view.clock.seconds_running > _MAX_RUNNING_SECONDS

    def update(self, dt: float, speed: float, focus: str) -> None:
        self.view.assists = self.services.session.settings.assists
        super().update(dt, speed, focus)
        self.view.lever.usable |= self.open and self.against_clock
        if self._attracting and self.against_clock:
            self._stop_for_the_bot()

    def _stop_for_the_bot(self) -> None:
        """The bot finishes its spin even after the attract mode ends, so that the hall can idle."""
        planned = self._planned = self._planned or self.bot.choose(self.machine)
        if self.view.clock.tick >= planned.tick:
            self._planned = None
            self.view.lever.swing()
            self.act(planned)

    def attract(self, dt: float) -> None:
        self._attracting = True
        if self.against_clock:
            return
        if self.machine.level >= _ATTRACT_LEVELS and not self.view.lively:
            self.restart_attract()
        else:
            super().attract(dt)

    def report(self) -> dict[str, object]:
        state = self.shown.state
        return {
            "phase": state.phase,
            "reels": None if self.view.cabinet.reels.hidden else self.view.cabinet.reels.facing(),
            "bet": state.bet,
            "modifier": state.modifier,
            "score": state.score,
            "suggested": self.suggested_arrow,
            "wanted": [asdict(poster) for poster in state.board],
            "powers": state.powers,
            "power": state.power,
            "repeat": state.repeat,
            "twist": self.shown.twist.model_dump(),
        }

    def write_trace(self, events: Sequence[Event]) -> None:
        run = self.machine
        for event in events:
            if isinstance(event, Stopped):
                late_ms = run.timing(event.reel).late_ms
                self.trace.write("stop", **event._asdict(), late_ms=late_ms)
            elif isinstance(event, Collected):
                figures = [match.figure for match in event.matches]
                terms = {"nudges": event.nudges, "modifier": event.modifier, "bounty": event.bounty}
                self.trace.write(
                    "collect", figures=figures, **terms, pay=event.pay, money=run.state.money
                )
            elif isinstance(event, TollPaid):
                self.trace.write("toll", due=event.due)

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        cabinet = self.view.cabinet
        smears = (texture for reel in cabinet.reels.each for texture in reel.strip.textures)
        for texture in smears:
            self.stage.prepare(texture)
        cabinet.cheer.start([Match(self.shown.rules.ranked[0], 0, ())])
        cabinet.confetti.burst(cabinet.layout.window.centre, 1, 0)
        cabinet.typesetter.prepare(string.ascii_letters + string.digits + ",.:!%+×’")
        return [BricksGameOverScreen(context, self), BricksPlayScreen(context, self)]
