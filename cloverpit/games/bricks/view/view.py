"""Brick Heroes' view. It animates events with `play`, or jumps to a state with `reset`."""

from collections.abc import Sequence
from copy import deepcopy
from typing import assert_never

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Readout
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.bricks.actions import Nudge
from cloverpit.core.bricks.events import (
    Armed,
    BetSet,
    Chosen,
    Collected,
    Event,
    GameOver,
    Lent,
    Nudged,
    RepeatSet,
    SpedUp,
    Started,
    Stopped,
    TollPaid,
)
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import NudgePlan, best_nudges
from cloverpit.core.bricks.spin import Timing
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.view import wording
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
        self.nudge_plan: NudgePlan | None = None
        self.assists = False  # whether to show `nudge_plan`
        self.message = Readout("", "")
        self.timings: dict[int, Timing] = {}  # by reel, of the stops so far
        self._camera = scene.stage.camera
        self._pay = PayAnimation(self.cabinet, self._effects, self.ambience, self._afterglow)
        self._allowed: set[str] = set()
        self._lit: object = None
        self._frames_to_refresh = 0
        self.reset(run)

    @property
    def lively(self) -> bool:
        return super().lively or self.cabinet.reels.moving or self.cabinet.twist_signs.moving

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self._refresh(at_once=True)

    def reset(self, run: BricksMachine) -> None:
        self._player.stop()
        self._pay.end()
        self.cabinet.confetti.clear()
        self.cabinet.floaters.clear()
        self._sync(run, at_once=True)
        self.cabinet.reels.hide(False)
        self._restart_running_reels()
        self.cabinet.reels.update(0)

    def cover(self, covered: bool) -> None:
        """Hide the reels during a pause."""
        if covered != self.cabinet.reels.hidden:
            self.cabinet.reels.hide(covered)
            self.cabinet.cheer.stop()
            self._restart_running_reels()
            self._refresh()

    def update(self, dt: float, speed: float) -> None:
        """The speed setting hurries the pay, and never the reels."""
        if self.cabinet.reels.running:
            self.clock.advance(dt)
        self._run_animation(dt, speed)
        if self._frames_to_refresh:
            self._frames_to_refresh -= 1
            if not self._frames_to_refresh:
                self._refresh()
        self.cabinet.update(dt)

    def highlight(self, usable: bool, focus: str) -> None:
        usable &= not self.busy
        if (usable, focus, self._pay.news, self.assists) == self._lit:
            return
        self._lit, run = (usable, focus, self._pay.news, self.assists), self.shown
        plan = self.nudge_plan if self.assists else None
        suggested = {arrow_for(nudge) for nudge in plan.nudges} if plan else set()
        suggested = suggested or ({"collect"} if run.matches else set())
        for name, button in self.cabinet.buttons.items():
            button.usable = usable and name in self._allowed
            button.focused = usable and name == focus
            button.suggested = button.usable and name in suggested
        about = wording.about_control(run, actions_for(run).get(focus)) if usable else None
        self.message = about or self._pay.news or wording.next_step(run, plan)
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
                case RepeatSet(on):
                    self._effects.play("bricks/choose" if on else "bricks/put_back")
                case Armed(hero):
                    self._effects.play("bricks/power" if hero else "bricks/put_back")
                case Started():
                    self._effects.stop("bricks/victory")
                    self._effects.play("bricks/start")
                case Stopped(reel):
                    self._effects.play("bricks/stop")
                    if after.timing(reel).hit:
                        note = _STOP_SEMITONES[after.spin.order.index(reel)]
                        self._effects.play("bricks/hit", pitch=2 ** (note / 12))
                case Nudged(reel, direction):
                    self.cabinet.buttons[arrow_for(Nudge(reel, direction))].press()
                    self._effects.play("bricks/nudge")
                case Collected():
                    yield from self._pay.collect(event, self.shown)
                case Lent(hero):
                    yield from self._pay.lend(hero, self.shown)
                case TollPaid(due):
                    yield from self._pay.take_toll(due, self.shown)
                case SpedUp():
                    self._pay.speed_up(after)
                case GameOver():
                    yield from self._pay.fall_apart()
                case _:
                    assert_never(event)
        if isinstance(events[0], Chosen | BetSet | RepeatSet | Armed | Started):
            self._pay.end()
        self._sync(after)
        if isinstance(events[0], Started):
            self.clock.start(after.rules.speed.run_up_ms)
            self.cabinet.reels.run_up()
        elif after.matches and after.matches != had:
            self._effects.play("bricks/bounty" if after.bounty else "bricks/built")

    def _calm_down(self) -> None:
        self._pay.end()
        self._refresh()

    def _restart_running_reels(self) -> None:
        """They run up again to a random place, so that a pause or a reload cannot help the aim."""
        run = self.shown
        if run.state.phase is Phase.SPINNING:
            self.clock.leap(run.rules.speed.run_up_ms, max(run.spin.stops, default=0))
            self.cabinet.reels.run_up()

    def _sync(self, run: BricksMachine, at_once: bool = False) -> None:
        run = self.shown = BricksMachine(run.rules, deepcopy(run.state))
        self.nudge_plan = best_nudges(run) if run.state.phase is Phase.NUDGING else None
        self.cabinet.reels.sync(run, at_once)
        if at_once:
            self._refresh(at_once)
        else:  # not in the frame of the press, which is busy with the rules and the save
            self._frames_to_refresh = self._frames_to_refresh or 2

    def _refresh(self, at_once: bool = False) -> None:
        run, cabinet = self.shown, self.cabinet
        cabinet.show_meters(run)
        cabinet.ranks.show(run, {match.figure for match in run.matches or self._pay.matches})
        cabinet.wing.show(run, at_once)
        cabinet.twist_signs.show(run, cabinet.cheer.showing, at_once)
        stopped = run.spin.stopped if run.state.spin else []
        self.timings = {reel: run.timing(reel) for reel in stopped}
        self._allowed, self._lit = cabinet.offer(run), None
        cabinet.message.show(self.message)
        if not self._pay.matches:
            resting = lamp.BLINK if run.matches else lamp.IDLE
            cabinet.bulbs.pattern = _BULBS.get(run.state.phase, resting)
            self.ambience.mood = Mood.LOST if run.state.is_over else Mood.CALM
