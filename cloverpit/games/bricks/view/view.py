"""The Brick Heroes cabinet as the player sees it: `play` events, or `reset` straight to a state."""

from collections.abc import Sequence
from copy import deepcopy

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Message
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.bricks.actions import Nudge
from cloverpit.core.bricks.events import (
    BetSet,
    Chosen,
    Collected,
    Event,
    GameOver,
    Nudged,
    SpedUp,
    Started,
    Stopped,
)
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import Rescue, best_rescue
from cloverpit.core.bricks.spin import Timing, timing
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.view import messages
from cloverpit.games.bricks.view.cabinet import BricksCabinet
from cloverpit.games.bricks.view.controls import actions_for, arrow_for
from cloverpit.games.bricks.view.pay_animation import PayAnimation
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood

_BULBS = {Phase.SPINNING: lamp.RUNNING, Phase.GAME_OVER: lamp.DARK}
_STOP_SEMITONES = (0, 4, 7)  # three hits in a row spell a chord


class BricksView(AnimatedView):
    skip_sound = "bricks/coin"

    def __init__(self, scene: SceneServices, run: BricksMachine) -> None:
        super().__init__(scene.effects)
        self.cabinet = BricksCabinet(scene)
        self.lever = self.cabinet.lever
        self.clock = self.cabinet.reels.clock
        self.ambience = Ambience()
        self.shown = run
        self.rescue: Rescue | None = None
        self.message = Message("", "")
        self.timings: list[Timing] = []  # of the stops so far
        self._camera = scene.stage.camera
        self._show = PayAnimation(self.cabinet, self._effects, self.ambience, self._afterglow)
        self._allowed: set[str] = set()
        self._lit: object = None
        self._frames_to_print = 0
        self.reset(run)

    @property
    def lively(self) -> bool:
        return super().lively or self.cabinet.reels.moving

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self._print()

    def reset(self, run: BricksMachine) -> None:
        self._player.stop()
        self._show.end()
        self.cabinet.confetti.clear()
        self._sync(run, at_once=True)
        self.cabinet.reels.hide(False)
        self._lose_the_place()
        self.cabinet.reels.update(0)

    def cover(self, covered: bool) -> None:
        """For a pause."""
        if covered != self.cabinet.reels.hidden:
            self.cabinet.reels.hide(covered)
            self.cabinet.cheer.stop()
            self._lose_the_place()
            self._print()

    def update(self, dt: float, speed: float) -> None:
        """The speed setting hurries the pay, and never the reels."""
        if self.cabinet.reels.running:
            self.clock.advance(dt)
        self._run_animation(dt, speed)
        if self._frames_to_print:
            self._frames_to_print -= 1
            if not self._frames_to_print:
                self._print()
        self.cabinet.update(dt)

    def highlight(self, usable: bool, focus: str) -> None:
        usable &= not self.busy
        if (usable, focus, self._show.news) == self._lit:
            return
        self._lit, run = (usable, focus, self._show.news), self.shown
        suggested = {arrow_for(nudge) for nudge in self.rescue.nudges} if self.rescue else set()
        suggested = suggested or ({"collect"} if run.matches else set())
        for name, button in self.cabinet.buttons.items():
            button.usable = usable and name in self._allowed
            button.focused = usable and name == focus
            button.suggested = button.usable and name in suggested
        about = messages.about(run, actions_for(run.state).get(focus)) if usable else None
        self.message = about or self._show.news or messages.next_step(run, self.rescue)
        self.cabinet.message.show(self.message)

    def spot(self, name: str) -> Rect:
        panel = self.cabinet.buttons[name].panel
        return self._camera.pixels(panel.rect, panel.y)

    def _animation(self, events: Sequence[Event], after: BricksMachine) -> Animation:
        had = self.shown.matches
        for event in events:
            match event:
                case BetSet(bet):
                    self._effects.play("bricks/bet", pitch=2 ** (min(bet - 1, 12) / 6))
                case Chosen(modifier):
                    self._effects.play("bricks/choose" if modifier else "bricks/put_back")
                case Started():
                    self._effects.stop("bricks/victory")
                    self._effects.play("bricks/start")
                case Stopped(reel):
                    self._effects.play("bricks/stop")
                    if timing(after.rules, after.spin, reel).hit:
                        self._effects.play("bricks/hit", pitch=2 ** (_STOP_SEMITONES[reel] / 12))
                case Nudged(reel, direction):
                    self.cabinet.buttons[arrow_for(Nudge(reel, direction))].press()
                    self._effects.play("bricks/nudge")
                case Collected():
                    yield from self._show.collect(event, self.shown)
                case SpedUp(level):
                    self._show.speed_up(level, after.rules)
                case GameOver():
                    yield from self._show.fall_apart()
        if isinstance(events[0], Chosen | BetSet | Started):
            self._show.end()
        self._sync(after)
        if isinstance(events[0], Started):
            self.clock.start(after.rules.speed.run_up_ms)
            self.cabinet.reels.run_up()
        elif after.matches and after.matches != had:
            self._effects.play("bricks/built")

    def _calm_down(self) -> None:
        self._show.end()
        self._print()

    def _lose_the_place(self) -> None:
        """Running reels run up again, to somewhere that the last sight of them does not tell."""
        run = self.shown
        if run.state.phase is Phase.SPINNING:
            self.clock.leap(run.rules.speed.run_up_ms, max(run.spin.stops, default=0))
            self.cabinet.reels.run_up()

    def _sync(self, run: BricksMachine, at_once: bool = False) -> None:
        run = self.shown = BricksMachine(run.rules, deepcopy(run.state))
        self.rescue = best_rescue(run) if run.state.phase is Phase.NUDGING else None
        self.cabinet.reels.sync(run, at_once)
        if at_once:
            self._print()
        else:  # not in the frame of the press, which has the rules and the save to see to
            self._frames_to_print = self._frames_to_print or 2

    def _print(self) -> None:
        run, cabinet = self.shown, self.cabinet
        cabinet.read_out(run)
        cabinet.ranks.show(run, {match.figure for match in run.matches or self._show.matches})
        stops = len(run.spin.stops) if run.state.spin else 0
        self.timings = [timing(run.rules, run.spin, reel) for reel in range(stops)]
        self._allowed, self._lit = cabinet.offer(run), None
        cabinet.message.show(self.message)
        if not self._show.matches:
            resting = lamp.BLINK if run.matches else lamp.IDLE
            cabinet.bulbs.pattern = _BULBS.get(run.state.phase, resting)
            self.ambience.mood = Mood.LOST if run.state.is_over else Mood.CALM
