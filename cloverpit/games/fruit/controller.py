"""The controller of Fruit Fair."""

import string
from collections.abc import Sequence

from cloverpit.cabinet.parts.reel import strip_of
from cloverpit.cabinet.parts.stop_clock import StopClock
from cloverpit.cabinet.skill_controller import SkillController
from cloverpit.core.fruit.actions import (
    Arm,
    Collect,
    Hold,
    Nudge,
    Pull,
    SetBet,
    Stand,
    StopReel,
    TimeOut,
)
from cloverpit.core.fruit.events import Dealt, Event, Nudged, ReelStopped, Rewarded, TokenMoved
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import MinigameAction
from cloverpit.core.fruit.nudges import hold_choices
from cloverpit.core.fruit.pays import Advice, advice
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import UNARMED, Phase
from cloverpit.games.fruit.screens.help import FruitHelpScreen
from cloverpit.games.fruit.screens.minigames.screen import MinigameScreen
from cloverpit.games.fruit.screens.play import FruitPlayScreen
from cloverpit.games.fruit.screens.results import FruitGameOverScreen
from cloverpit.games.fruit.view.cabinet import pictures_for
from cloverpit.games.fruit.view.reel_board import number_strip
from cloverpit.games.fruit.view.view import FruitView
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.session.replay_slot import ReplaySlot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import render, tr
from cloverpit.ui.screen import Screen, ScreenContext, View

_WALTZ, _GALOP = "fruit/waltz", "fruit/galop"
_TRACED = {
    ReelStopped: "fruit_stop",
    Nudged: "fruit_nudge",
    Dealt: "fruit_spin",
    TokenMoved: "fruit_token",
    Rewarded: "fruit_reward",
}


class FruitController(SkillController[FruitMachine, FruitView]):
    pieces = ("fruit",)
    tunes = ((_WALTZ,), (_GALOP,))
    _advice_cache: tuple[FruitRules, Advice] | None = None

    @staticmethod
    def prepare(pictures: Pictures, rules: FruitRules) -> None:
        strip_of(pictures_for(rules, pictures), small=True)
        number_strip()

    def build_view(self, run: FruitMachine) -> FruitView:
        return FruitView(self.services.scene, run, self.act)

    def shot(self, view: View) -> Shot:
        if self.phase is Phase.MINIGAME:
            return self.view.stage_shot
        return self.view.trail_shot if self.on_trail else self.view.slot_shot

    def screen(self, context: ScreenContext) -> Screen:
        if self.phase is Phase.MINIGAME:
            return MinigameScreen(context, self.view.minigame)
        return (FruitGameOverScreen if self.shown.state.is_over else FruitPlayScreen)(context, self)

    def help_screen(self, context: ScreenContext) -> Screen:
        return FruitHelpScreen(context, self)

    def lever_action(self) -> Pull | StopReel | Stand | None:
        if self.stopping:
            return StopReel(self.view.cabinet.number_clock.on_screen)
        if self.nudging:
            return Stand()
        return Pull() if self.between_spins and not self._must_collect else None

    @property
    def phase(self) -> Phase:
        """BETTING covers STOPPING too, as the two share one screen."""
        if self.view.minigame.is_open and not self.view.minigame.finished:
            return Phase.MINIGAME
        return Phase.GAME_OVER if self.shown.state.is_over else Phase.BETTING

    @property
    def between_spins(self) -> bool:
        return self.shown.state.phase is Phase.BETTING and not self.busy

    @property
    def between_turns(self) -> bool:
        return self.between_spins and not self.on_trail

    @property
    def on_trail(self) -> bool:
        return self.shown.state.square > 0

    @property
    def nudging(self) -> bool:
        return self.shown.state.phase is Phase.NUDGING and not self.busy

    @property
    def final_spin(self) -> int:
        """A bonus round or a stage may end before the fair closes."""
        limit = run.stage.limit["spins"] if (run := self.stage_run) else self.last_spin
        return min(limit or self.shown.rules.closing_spin, self.shown.rules.closing_spin)

    @property
    def _must_collect(self) -> bool:
        is_over = self.stage_run is not None and self.stage_run.state.is_over
        return self.on_trail and self.shown.state.spins_played >= self.final_spin and not is_over

    @property
    def advice(self) -> Advice:
        rules = self.shown.rules
        if self._advice_cache is None or self._advice_cache[0] is not rules:
            self._advice_cache = rules, advice(rules)
        return self._advice_cache[1]

    @property
    def aim(self) -> int:
        """The number to stop on. A bonus round has fixed spins, so credits are of no use there."""
        state, closeness = self.shown.state, self.shown.rules.closeness
        if closeness and state.phase is Phase.STOPPING and state.numbers:
            return state.numbers[0]
        return self.advice.for_credits if self.last_spin is None else self.advice.for_minigames

    @property
    def stop_clock(self) -> StopClock:
        return self.view.cabinet.number_clock

    @property
    def stopping(self) -> bool:
        return self.view.cabinet.number_clock.is_running

    @property
    def _in_minigame(self) -> bool:
        return self.phase is Phase.MINIGAME and self.view.minigame.running

    @property
    def against_clock(self) -> bool:
        return self.stopping or self._in_minigame

    @property
    def settled(self) -> bool:
        return super().settled and not self._in_minigame

    @property
    def music(self) -> str:
        return _GALOP if self._in_minigame else _WALTZ

    def set_paused(self, paused: bool) -> None:
        self.view.minigame.set_paused(paused)
        if paused and self.stopping:
            self.view.cabinet.number_clock.hide()

    def report(self) -> dict[str, object]:
        state, board = self.shown.state, self.view.cabinet.board
        return {
            "phase": state.phase,
            "score": state.score,
            "bet": state.bet,
            "armed": state.armed,
            "stock": state.stock,
            "bag": state.bag,
            "square": state.square,
            "holds": state.holds,
            "held": state.held,
            "nudges": state.nudges,
            "above": state.above,
            "pictures": board.line,
            "numbers": [reel.number for reel in board.numbers],
            "windows": {
                name: [[round(edge) for edge in rect] for rect in rects]
                for name, rects in self.view.windows().items()
            },
        }

    def write_trace(self, events: Sequence[Event]) -> None:
        for event in events:
            if name := _TRACED.get(type(event)):
                self.trace.write(name, **event._asdict())

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        cabinet = self.view.cabinet
        cabinet.board.highlight((0,))
        cabinet.minigame_stage.curtains.move(in_view=True)
        cabinet.minigame_stage.card.move(in_view=True)
        # Translators: never shown. The language's capitals, to draw ahead of their first use.
        capitals = tr("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        cabinet.minigame_stage.write(*[capitals + string.digits] * 5)
        cabinet.tray.pour(1)
        cabinet.sparks.burst(cabinet.layout.stage.centre, 1, 0)
        return [FruitPlayScreen(context, self)]

    def attach(self, save_slot: SaveSlot[FruitMachine], trace: Trace) -> None:
        self.view.transition.opens_minigames = not self.effects.silenced  # silenced in the hall
        super().attach(save_slot, trace)

    def cue(self, action: object, idle: float) -> bool:
        """A minigame runs by its own clock, and each action is due once the field has shown it."""
        minigame, slot = self.view.minigame, self.save_slot
        if self.busy or not (minigame.is_open and isinstance(action, MinigameAction)):
            return super().cue(action, idle)
        if minigame.announcing:
            if isinstance(slot, ReplaySlot) and super().cue(action, idle):
                minigame.reenact(slot.upcoming)
            return False
        return action.tick <= minigame.state.tick

    def attract(self, dt: float) -> None:
        """The bot only spins. When a minigame would open, a new run starts."""
        if self.stopping:
            planned = self.bot.choose(self.machine)
            if (
                isinstance(planned, StopReel)
                and planned.tick <= self.view.cabinet.number_clock.tick
            ):
                self.pull()
        elif self.machine.state.minigame and not self.view.lively:
            self.restart_attract()
        elif not self.machine.state.minigame:
            super().attract(dt)

    def stop(self) -> None:
        if self.can_pull:
            self.view.lever.swing()
            self.lever_tripped()

    def change_bet(self, by: int) -> None:
        self._press_for("bet_up" if by > 0 else "bet_down", SetBet(self.shown.state.bet + by))

    def toggle_multiplier(self, factor: int) -> None:
        button = f"multiplier_{self.shown.rules.factors.index(factor)}"
        self._press_for(button, Arm(UNARMED if self.shown.state.armed == factor else factor))

    def next_multiplier(self) -> None:
        """Arms each multiplier in stock in turn, and then none."""
        state, factors = self.shown.state, self.shown.rules.factors
        higher = [factor for factor in factors if factor > state.armed and factor in state.stock]
        otherwise = factors[0] if state.armed == UNARMED else state.armed
        self.toggle_multiplier(higher[0] if higher else otherwise)

    def press_reel_key(self, reel: int) -> None:
        state = self.shown.state
        if self.stopping:
            self.stop()
        elif state.phase is Phase.NUDGING or not self.shown.rules.holds:
            self._press_for(f"reel_{reel}", Nudge(reel))
        else:
            self._press_for(f"reel_{reel}", Hold(None if reel in state.held else reel))

    def next_hold(self) -> None:
        """Holds each picture in turn, a pair first, and then none."""
        state = self.shown.state
        choices = hold_choices(state.line) or [0]
        now = next((at for at, reel in enumerate(choices) if reel in state.held), -1)
        reel = choices[now + 1] if now + 1 < len(choices) else None
        self._press_for(f"reel_{choices[now] if reel is None else reel}", Hold(reel))

    def choose_nudge(self, by: int) -> None:
        if reels := self.view.nudges:
            self.view.chosen_nudge = reels[(reels.index(self.view.chosen_nudge) + by) % len(reels)]

    def nudge(self) -> None:
        self.press_reel_key(self.view.chosen_nudge)

    def collect(self) -> None:
        self._press_for("collect", Collect())

    def go_on(self) -> None:
        self.press("go_on")
        self.pull()

    def press(self, button: str) -> None:
        cabinet = self.view.cabinet
        (cabinet.buttons.get(button) or cabinet.choices.keys[button]).press()

    def _press_for(self, button: str, action: SetBet | Arm | Hold | Nudge | Collect) -> None:
        """The rules are ahead of the animation, and would accept a bet while the reels turn."""
        self.press(button)
        if not self.busy:
            self.act(action)
        elif self.shown.state.phase is Phase.MINIGAME:  # it is over, and its prize is being shown
            self.hurry()
        elif refusal := self.shown.check(action):
            self.effects.play("refusal")
            self.services.refuse(render(refusal.reason))

    def update(self, dt: float, speed: float, focus: str) -> None:
        if not self.effects.silenced:  # the hall does not need the odds, which are slow
            self.view.aim_at(self.aim)
        super().update(dt, speed, focus)
        if self.stopping and not self.view.cabinet.number_clock.time_left:
            self.act(TimeOut())
        elif self.open and self.between_spins and self._must_collect:
            self.act(Collect())
