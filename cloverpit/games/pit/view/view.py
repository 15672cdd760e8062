"""The Clover Pit cabinet as the player sees it: `play` events, or `sync` straight to a state."""

from collections.abc import Sequence
from copy import deepcopy
from typing import assert_never

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.pit.events import (
    Bought,
    CashedOut,
    EffectEnded,
    Event,
    GameOver,
    Rerolled,
    Restocked,
    RoundStarted,
    RoundWon,
    Spun,
)
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.core.symbols import Grid
from cloverpit.games.pit.view.reroll_button import HEIGHT, RerollButton
from cloverpit.games.pit.view.spin_animation import SpinAnimation
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.games.pit_cabinet.showcase import Showcase
from cloverpit.games.pit_cabinet.tension import Tension, tension
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

REELS_SHOT = Shot(Rect(-1.0, 0.8, 0.78, 1.855), "pit", crown=0.445, turn=15, distance=1.9)
WHOLE_SHOT = Shot(Rect(-0.76, 0.68, 0.76, 2.3), "pit")
_RESTING_BULBS = {Phase.WIN: lamp.RUNNING, Phase.GAME_OVER: lamp.DARK}
_AFTERGLOW_SECONDS = 2.5  # a win's lights stay on this long, without holding up the next pull
_MAX_COUNT_STEPS = 16


class PitView(AnimatedView):
    def __init__(self, scene: SceneServices, run: PitRun) -> None:
        stage, pictures, effects = scene
        super().__init__(effects)
        self.ambience = Ambience()
        self.cabinet = PitCabinet(scene)
        self.lever = self.cabinet.lever
        self.showcase = Showcase(stage, pictures)
        self.reroll_button = RerollButton(self.showcase.piece)
        shelves = self.showcase.shot.subject
        self.store_shot = Shot(shelves._replace(y0=shelves.y0 - HEIGHT), "pit")
        self._camera = stage.camera
        # What the player has seen so far. The rules are ahead of it while a spin plays.
        self.shown = run
        self.cabinet.typeset(self.cabinet.typesetter)
        self.showcase.typeset(self.cabinet.typesetter)
        self.reroll_button.typeset(self.cabinet.typesetter)
        self.reset(run)

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self.cabinet.show_symbols(self.shown)
        self.cabinet.update_meters(self.shown)
        self.showcase.typeset(typesetter)
        self.reroll_button.typeset(typesetter)
        self._stock()

    def reset(self, run: PitRun) -> None:
        """Show another run, with nothing left over from the last."""
        self._player.stop()
        self.cabinet.piece.take_over()
        self.showcase.take_over()
        self._effects.stop("reel_whirr")
        self.cabinet.marks.clear()
        self.cabinet.tray.empty()
        self.cabinet.sparks.clear()
        self.cabinet.banner.hide(at_once=True)
        self.sync(run)
        self._calm_down()

    def sync(self, run: PitRun) -> None:
        self.shown = PitRun(run.rules, deepcopy(run.state))
        self.cabinet.show_symbols(self.shown)
        self.cabinet.reels.show(run.state.grid or _first_grid(run))
        self._stock()

    def _stock(self) -> None:
        self.showcase.stock(_wares(self.shown))
        self.reroll_button.show_price(self.shown.reroll_price)

    def update(self, dt: float, speed: float) -> None:
        self.cabinet.update(dt, speed)
        self._run_animation(dt, speed)
        self.cabinet.update_meters(self.shown)
        self.showcase.update(dt)
        self.reroll_button.update(dt)
        self.ambience.pushing = self.busy and self.ambience.mood is Mood.CELEBRATING

    def highlight(self, usable: bool, focus: str) -> None:
        for name, button in self.cabinet.buttons.items():
            button.usable, button.focused = usable, focus in (name, f"{name}_button")
        self.reroll_button.usable = True
        self.reroll_button.focused = focus in ("reroll", "reroll_button")
        kind, _, slot = focus.rpartition("_")
        self.showcase.focused = int(slot) if kind in ("shelf", "offer") else None

    def spot(self, name: str) -> Rect:
        """Where a control such as "shelf_0", "win_meter" or "store_button" is, in pixels."""
        first, _, last = name.partition("_")
        if first == "shelf":
            return self.showcase.spot(int(last))
        if first == "reroll":
            return self.reroll_button.spot(self._camera)
        if last == "meter":
            panel = self.cabinet.layout.meters[first]
            return self._camera.pixels(panel.rect, panel.y)
        return self.cabinet.buttons[first].spot(self._camera)

    def _animation(self, events: Sequence[Event], after: PitRun) -> Animation:
        for event in events:
            match event:
                case Spun():
                    self._afterglow.start(_AFTERGLOW_SECONDS)
                    spin = SpinAnimation(self.cabinet, self.ambience, self._effects, self.shown)
                    yield from spin.play(event)
                case Bought(slot):
                    self._effects.play("purchase")
                    self.showcase.hand_over(slot, to=self.cabinet.layout.window.centre)
                case Rerolled():
                    self.reroll_button.press()
                case EffectEnded():
                    self._effects.play("effect_end")
                case Restocked():
                    self._effects.play("restock")
                case CashedOut(score):
                    self._pay_out(score)
                case RoundStarted():
                    self.cabinet.tray.empty()
                    self._calm_down()
                    self._announce_round(after)
                case RoundWon(bonus=bonus) if bonus:
                    yield from self._cash_unused_spins(bonus, after.state.money)
                case RoundWon() | GameOver():
                    pass  # each has a screen of its own
                case _:
                    assert_never(event)
        self.sync(after)
        if not self._afterglow.running or after.state.phase is Phase.GAME_OVER:
            self._calm_down()
        elif self.ambience.mood is not Mood.CELEBRATING:
            self.ambience.mood = _mood(after.state)

    def _cash_unused_spins(self, bonus: int, money: int) -> Animation:
        cabinet, state = self.cabinet, self.shown.state
        yield 0.3
        cabinet.banner.show(cabinet.typesetter, tr("UNUSED SPINS"), f"+{money_text(bonus)}")
        steps = min(state.spins_left, _MAX_COUNT_STEPS)
        cabinet.tray.pour(steps)
        for left in reversed(range(steps)):
            state.money = money - bonus * left // steps
            self._effects.play("count", pitch=1.6 - 0.5 * left / steps)
            yield 0.06
        yield 0.3

    def _announce_round(self, run: PitRun) -> None:
        cabinet = self.cabinet
        self._afterglow.start(_AFTERGLOW_SECONDS)
        cabinet.marks.clear()
        cabinet.bulbs.pattern = lamp.RUNNING
        headline = tr("ROUND {number:d}", number=run.state.round + 1)
        debt = tr("DEBT ×{debt:money}", debt=run.debt)
        cabinet.banner.show(cabinet.typesetter, headline, debt)

    def _pay_out(self, score: int) -> None:
        cabinet = self.cabinet
        self._afterglow.start(2 * _AFTERGLOW_SECONDS)
        cabinet.marks.clear()
        cabinet.bulbs.pattern = lamp.CHASE
        cabinet.tray.pour(40)
        cabinet.sparks.burst(cabinet.layout.tray.chute, 80, 1.4)
        cabinet.banner.show(cabinet.typesetter, tr("PAID OUT"), money_text(score))

    def _calm_down(self) -> None:
        state = self.shown.state
        self._afterglow.finish()
        self.cabinet.banner.hide()
        self.cabinet.bulbs.pattern = _RESTING_BULBS.get(state.phase, lamp.IDLE)
        self.ambience.mood = _mood(state)


def _mood(state: PitState) -> Mood:
    if state.phase is Phase.GAME_OVER:
        return Mood.LOST
    return Mood.TENSE if tension(state) is Tension.URGENT else Mood.CALM


def _first_grid(run: PitRun) -> Grid:
    """What the reels show before a run's first spin: always the same, and paying nothing."""
    return run.terms(run.modifiers).draw_loss("on display", 0, draws=0).grid


def _wares(run: PitRun) -> list[tuple[str, int] | None]:
    return [
        None if offer.sold else (run.item_in(slot).picture or offer.item, run.price(slot))
        for slot, offer in enumerate(run.state.offers)
    ]
