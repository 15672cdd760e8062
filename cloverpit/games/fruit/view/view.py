"""The Fruit Fair cabinet as the player sees it: `play` events, or `reset` straight to a state."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import assert_never

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.fruit.events import (
    Armed,
    BetSet,
    Dealt,
    Event,
    GameOver,
    Held,
    Landed,
    MinigameOpened,
    MultiplierLost,
    Nudged,
    Offered,
    ReelStopped,
    Rewarded,
    Staked,
    TokenMoved,
)
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import MinigameAction, MinigameEnded, Scored
from cloverpit.core.fruit.nudges import pairing_nudges
from cloverpit.core.fruit.pays import Prize
from cloverpit.core.fruit.rules import NUMBERS, REELS
from cloverpit.core.fruit.state import UNARMED, Phase
from cloverpit.core.messages import msg
from cloverpit.games.fruit.view.animations import Animations
from cloverpit.games.fruit.view.cabinet import FruitCabinet
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.games.fruit.view.transition import Transition
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.text.messages import render, tr

_AFTERGLOW_SECONDS = 2.5  # a result stays on the board this long, without holding up a pull

_MOODS = {Prize.TRIPLE: Mood.CELEBRATING}
_SIGNALS = {Phase.BETTING: "ready", Phase.GAME_OVER: None}
_BULBS = {Phase.MINIGAME: lamp.RUNNING, Phase.STOPPING: lamp.RUNNING, Phase.GAME_OVER: lamp.DARK}


class FruitView(AnimatedView):
    skip_sound = "fruit/stop_3"

    def __init__(
        self, scene: SceneServices, run: FruitMachine, report: Callable[[MinigameAction], object]
    ) -> None:
        super().__init__(scene.effects)
        stage = scene.stage
        self.cabinet = cabinet = FruitCabinet(scene, run.rules)
        self.lever = cabinet.lever
        self.minigame = MinigameView(stage, cabinet.minigame_stage.field, self._effects)
        self.ambience = Ambience()
        self.transition = Transition(cabinet, self.minigame, self._effects, report)
        self.shown = run
        x, opening = cabinet.layout.stage.centre[0], cabinet.layout.stage.rect
        self.slot_shot = Shot(Rect(x - 0.62, 0.77, x + 0.73, 1.87), "fruit", crown=0.51, turn=11)
        # On the trail the bet is fixed, so the counter can be left out and the reels fill the view.
        self.trail_shot = self.slot_shot._replace(subject=Rect(x - 0.56, 1.09, x + 0.73, 1.88))
        self.stage_shot = Shot(opening.grown(0.03), "fruit", crown=0.46, turn=8)
        self.chosen_nudge = 0  # the reel that the keys would nudge
        self._camera = stage.camera
        self._held: tuple[Sequence[Event], FruitMachine] | None = None  # until the minigame ends

    @property
    def busy(self) -> bool:
        return super().busy or self._held is not None

    @property
    def lively(self) -> bool:
        moving = self.cabinet.number_clock.is_running or self.minigame.lively
        return super().lively or moving

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)

    def reset(self, run: FruitMachine) -> None:
        cabinet, state = self.cabinet, run.state
        self._player.stop()
        self._held = None
        self._effects.stop("reel_whirr")
        self.transition.reset(run)
        cabinet.tray.empty()
        cabinet.sparks.clear()
        cabinet.use_rules(run.rules)
        cabinet.board.show(state.line or list(run.rules.symbols)[-REELS:])
        cabinet.board.highlight(())
        self._sync(run)
        if state.phase is Phase.STOPPING:
            Animations(cabinet, self._effects, self.shown).start_reels(state.tick)
        for reel, number in enumerate(
            state.numbers if state.spins_played else [NUMBERS - 1] * REELS
        ):
            cabinet.number_clock.stop(reel, number)
        self._calm_down()

    def aim_at(self, number: int) -> None:
        """The number that the message and the reels' notes tell the player to stop on."""
        if number != self.cabinet.number_clock.aim:
            self.cabinet.number_clock.aim = number
            if self.shown.state.phase is Phase.STOPPING:
                self._calm_down()

    def play(self, events: Sequence[Event], after: FruitMachine) -> None:
        if not self.minigame.is_open:
            super().play(events, after)
        elif any(isinstance(event, Rewarded) for event in events):
            self._held = events, after

    def skip(self) -> None:
        if not self._player.busy:  # a minigame's closing banner cannot be skipped
            return
        super().skip()
        self.cabinet.board.show(self.shown.state.line or self.cabinet.board.line)
        self.cabinet.minigame_stage.finish_moving()

    def update(self, dt: float, speed: float) -> None:
        self.cabinet.update(dt, speed)
        self._run_animation(dt, speed)
        if self.minigame.is_open:
            self.minigame.update(dt, speed)
        if self._held and self.minigame.finished:
            (events, after), self._held = self._held, None
            super().play(events, after)
        self.cabinet.signals.lit = _SIGNALS.get(self.shown.state.phase, "busy")
        self.cabinet.update_meters(self.shown, at_rest=not self.busy)

    def highlight(self, usable: bool, focus: str) -> None:
        state = self.shown.state
        betting = usable and state.phase is Phase.BETTING and not state.square
        lit = {
            "bet_down": state.bet > 1,
            "bet_up": state.bet < self.shown.rules.most_bet(state.money),
        }
        armed = None
        for slot, factor in enumerate(self.shown.rules.factors):
            lit[f"multiplier_{slot}"] = factor in state.stock
            armed = f"multiplier_{slot}" if factor == state.armed else armed
        for name, button in self.cabinet.buttons.items():
            button.usable = name in (armed, "help") or (betting and lit.get(name, False))
            button.focused = name == armed or focus in (name, f"{name}_button")
        self._highlight_keys(usable and not self.busy, focus)

    def _highlight_keys(self, usable: bool, focus: str) -> None:
        state, nudges = self.shown.state, self.nudges
        can_hold = state.phase is Phase.BETTING and state.holds and state.line
        reels = range(REELS) if can_hold else nudges
        lit = {"collect", "go_on", *(f"reel_{reel}" for reel in reels)}
        chosen = {f"reel_{reel}" for reel in ([self.chosen_nudge] if nudges else state.held)}
        for name, key in self.cabinet.choices.keys.items():
            key.usable = (usable and name in lit) or (name in chosen and not nudges)
            key.focused = name in chosen or focus == f"{name}_key"

    @property
    def nudges(self) -> list[int]:
        """The reels that can be nudged now."""
        return pairing_nudges(self.shown.state.line, self.shown.state.above)

    def spot(self, name: str) -> Rect:
        if name.endswith("_button"):
            return self.cabinet.buttons[name.removesuffix("_button")].spot(self._camera)
        layout, choices = self.cabinet.layout, self.cabinet.choices
        if name.endswith("_key"):
            return choices.keys[name.removesuffix("_key")].spot(self._camera)
        if panel := {"pay_table": layout.pay_table, **choices.panels}.get(name):
            return self._camera.pixels(panel.rect, panel.y)
        first, *_, last = (window.rect for window in layout.numbers.windows)
        return self._camera.pixels(first._replace(x1=last.x1).grown(0.03), layout.numbers.front)

    def windows(self) -> dict[str, list[Rect]]:
        """The pixels of each reel's window, and of the two signal bulbs."""
        layout, pixels = self.cabinet.layout, self._camera.pixels
        side = 2 * layout.signal_radius
        rows = {"pictures": layout.pictures, "numbers": layout.numbers}
        return {
            name: [pixels(window.rect, row.front) for window in row.windows]
            for name, row in rows.items()
        } | {
            name: [pixels(Rect.around(x, z, side, side), y)]
            for name, (x, y, z) in layout.signals.items()
        }

    def _animation(self, events: Sequence[Event], after: FruitMachine) -> Animation:
        animations = Animations(self.cabinet, self._effects, self.shown)
        self._afterglow.finish()
        for event in events:
            match event:
                case BetSet(bet):
                    self._effects.play("fruit/number_stop", pitch=1 + min(bet, 20) / 40)
                case Armed(factor):
                    self._effects.play("fruit/number_stop" if factor == UNARMED else "fruit/arm")
                case Held(reels):
                    self._effects.play("fruit/number_stop", pitch=0.7 if reels else 1)
                case Staked():
                    animations.start_reels(0)
                    self._effects.play("reel_start")
                case ReelStopped():
                    yield from animations.stop_number(event)
                case Landed():
                    yield from animations.land(event)
                case Offered():
                    yield from animations.offer(event)
                case Nudged():
                    yield from animations.nudge(event)
                case TokenMoved():
                    yield from animations.move_token(event, is_last=bool(after.state.minigame))
                case Dealt():
                    self._afterglow.start(_AFTERGLOW_SECONDS)
                    self.ambience.mood = _MOODS.get(event.prize, Mood.CALM)
                    yield from animations.pay(event)
                case MultiplierLost(factor):
                    animations.lose_multiplier(factor)
                case MinigameOpened():
                    yield from self.transition.enter_minigame(after)
                case Rewarded():
                    self._afterglow.start(_AFTERGLOW_SECONDS)
                    yield from self.transition.leave_minigame(animations.reward(event))
                case Scored() | MinigameEnded() | GameOver():
                    pass  # shown by the minigame's view, or by `_calm_down`
                case _:
                    assert_never(event)
        self._sync(after)
        if not self._afterglow.running or after.state.is_over or after.state.square:
            self._calm_down()

    def _sync(self, run: FruitMachine) -> None:
        self.shown = FruitMachine(run.rules, deepcopy(run.state))
        self.chosen_nudge = next(iter(self.nudges), 0)

    def _calm_down(self) -> None:
        state, cabinet = self.shown.state, self.cabinet
        self._afterglow.finish()
        cabinet.bulbs.pattern = _BULBS.get(state.phase, lamp.IDLE)
        self.ambience.mood = Mood.LOST if state.is_over else Mood.CALM
        if state.is_over:
            cabinet.message = tr("GAME OVER"), CORAL
        elif state.phase is Phase.STOPPING:
            cabinet.message = _stop_prompt(len(state.numbers), cabinet.number_clock.aim), GOLD
        elif state.phase is Phase.NUDGING and state.square:
            cabinet.message = tr("NUDGE, OR THE TOKEN FALLS"), CORAL
        elif state.phase is Phase.NUDGING:
            cabinet.message = tr("NUDGE, OR PULL TO KEEP IT"), MINT
        elif state.phase is Phase.BETTING and state.square:
            cabinet.message = tr("COLLECT, OR BET {bet:money} AGAIN?", bet=state.bet), GOLD
        elif state.phase is Phase.BETTING and state.held:
            cabinet.message = tr("HELD  ·  PULL!"), MINT
        elif state.phase is Phase.BETTING and state.armed != UNARMED:
            cabinet.message = tr("×{factor} ARMED  ·  PULL!", factor=state.armed), MINT
        elif state.phase is Phase.BETTING:
            cabinet.message = tr("PULL THE LEVER"), GOLD


def _stop_prompt(reel: int, number: int) -> str:
    prompts = (
        # Translators: stop the left number reel on this number.
        msg("STOP THE LEFT ON {number}", number=number),
        msg("STOP THE MIDDLE ON {number}", number=number),
        msg("STOP THE RIGHT ON {number}", number=number),
    )
    return render(prompts[reel])
