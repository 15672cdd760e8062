"""Descent as the player sees it: `play` events, or `reset` straight to a state."""

from collections.abc import Callable, Sequence
from typing import Any

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent import events as ev
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.view import count_animation, floor_animation, reel_animation
from cloverpit.games.descent.view.collector import Temper
from cloverpit.games.descent.view.depths import DAYLIGHT, depth_of
from cloverpit.games.descent.view.figures import Figures
from cloverpit.games.descent.view.staging import Staging
from cloverpit.games.descent.view.tricks import Previews
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.numbers import money_text

_SHOWS: dict[type, Callable[[Any, Staging, Figures], Animation]] = {
    ev.Spun: reel_animation.spin,
    ev.Nudged: reel_animation.nudge,
    ev.Rolled: reel_animation.roll,
    ev.Respun: reel_animation.respin,
    ev.Counted: count_animation.count,
    ev.Bitten: count_animation.bite,
    ev.Fired: count_animation.react,
    ev.Shattered: count_animation.shatter,
    ev.DebtDue: floor_animation.demand,
    ev.DebtPaid: floor_animation.pay,
    ev.FloorReached: floor_animation.descend,
    ev.SideGoEnded: floor_animation.reward,
    ev.GameOver: floor_animation.lose,
    ev.Escaped: floor_animation.escape,
}
_SOUNDS: dict[type, str] = {
    ev.Bought: "purchase",
    ev.Sold: "descent/sell",
    ev.Moved: "descent/hold",
    ev.Restocked: "restock",
    ev.EffectEnded: "effect_end",
}
_SHOPPING = (ev.Bought, ev.Sold, ev.Moved)
_AFTERGLOW_SECONDS = 2.2  # a win's lights stay on this long, without holding up the next pull


class DescentView(AnimatedView):
    def __init__(self, scene: SceneServices, run: DescentMachine) -> None:
        super().__init__(scene.effects)
        self.staging = Staging(scene)
        self.ambience = self.staging.ambience
        self.lever = self.staging.cabinet.lever
        self.figures = Figures(run)
        self._camera = scene.stage.camera
        self.leaning_in = False  # the camera comes close to the reels while tricks can be played
        self.reset(run)

    @property
    def shown(self) -> DescentMachine:
        return self.figures.run

    @property
    def lively(self) -> bool:
        return super().lively or self.staging.deck.working

    def typeset(self, typesetter: Typesetter) -> None:
        self.staging.typeset(typesetter)
        self.staging.dress_for(self.shown)
        self._read_out()

    def reset(self, run: DescentMachine) -> None:
        rules, staging = run.rules, self.staging
        for entries in (rules.symbols, rules.charms, rules.marks):
            staging.pictures.badge([entry.picture or name for name, entry in entries.items()])
        self._player.stop()
        staging.clear()
        self._sync(run)
        self.leaning_in = run.state.phase is Phase.TRICKS
        self._calm_down()
        staging.collector.settle()

    def play(self, events: Sequence[ev.Event], after: DescentMachine) -> None:
        super().play(events, after)
        if any(isinstance(event, _SHOPPING) for event in events) and not after.state.is_over:
            self._player.finish()  # the store keeps no one waiting

    def skip(self) -> None:
        super().skip()
        self.staging.floaters.clear()

    def update(self, dt: float, speed: float) -> None:
        staging = self.staging
        staging.update(dt, speed)
        self._run_animation(dt, speed)
        tricks = self.figures.state.phase is Phase.TRICKS
        staging.deck.update(dt, tricks, staging.accessibility.reduced_motion)
        staging.collector.update(dt, heard=self.figures.in_danger)
        self._read_out()

    def highlight(self, usable: bool, focus: str) -> None:
        staging = self.staging
        for name, button in staging.cabinet.buttons.items():
            button.usable, button.focused = usable, focus in (name, f"{name}_button")
        kind, _, slot = focus.rpartition("_")
        staging.showcase.focused = int(slot) if kind in ("shelf", "offer") else None
        staging.case.focused = int(slot) if kind in ("charm", "own") else None
        staging.collector.gaze = 0 if kind == "charm" or focus == "collector" else 1
        staging.deck.point_at(focus)

    def spot(self, name: str) -> Rect:
        staging, camera = self.staging, self._camera
        match name.split("_"):
            case ["shelf", slot]:
                return staging.showcase.spot(int(slot))
            case ["charm", slot]:
                return camera.pixels(staging.case.area_of(int(slot)))
            case ["collector"]:
                meter = staging.layout.debt.rect
                return camera.pixels(meter._replace(x0=meter.x0 - 0.1, y1=meter.y1 + 0.4))
            case [meter_name, "meter"]:
                return camera.pixels(staging.cabinet.layout.meters[meter_name].rect)
            case [button, "button"]:
                return staging.cabinet.buttons[button].spot(camera)
        return camera.pixels(staging.deck.keys[name].rect)

    def _animation(self, events: Sequence[ev.Event], after: DescentMachine) -> Animation:
        staging = self.staging
        staging.deck.close()
        staging.expect_offers(after)
        for event in events:
            if isinstance(event, ev.Spun):
                self.leaning_in = after.state.phase is Phase.TRICKS
            elif isinstance(event, ev.FloorEvent | ev.Restocked):
                self.leaning_in = False
            if show := _SHOWS.get(type(event)):
                self._afterglow.light(_AFTERGLOW_SECONDS)
                yield from show(event, staging, self.figures)
            elif sound := _SOUNDS.get(type(event)):
                staging.effects.play(sound)
            if isinstance(event, ev.Bought):
                is_charm, case = event.item in after.rules.charms, staging.case
                slot, window = len(self.shown.state.shelf), staging.cabinet.layout.window
                staging.showcase.hand_over(
                    event.slot, case.centre_of(slot) if is_charm else window.centre
                )
        self._sync(after, keep_notes=any(isinstance(event, ev.Counted) for event in events))
        if self.ambience.mood is not Mood.CELEBRATING:
            self.ambience.mood = self._mood()

    def _sync(self, run: DescentMachine, keep_notes: bool = False) -> None:
        """With `keep_notes`, the case goes on showing what each charm has just brought in."""
        staging, before = self.staging, self.figures.state.shelf
        figures = self.figures = Figures(run)
        state = figures.state
        staging.dress_for(figures.run)
        if not keep_notes or len(before) != len(state.shelf):
            staging.fill_case(figures.run)
        staging.set_drums(state.drums)
        staging.go_to(depth_of(state.floor) if figures.debt else DAYLIGHT)
        staging.collector.temper = self._temper()
        staging.collector.looming = state.phase is Phase.LOST
        staging.deck.close()
        if figures.standing:
            staging.deck.open(Previews(figures.run, figures.standing))

    def _read_out(self) -> None:
        figures, meters = self.figures, self.staging.cabinet.meters
        meters["money"].show(money_text(figures.state.money), GOLD)
        meters["win"].show(money_text(figures.win))
        meters["spins"].show(str(figures.state.spins_left), CORAL if figures.in_danger else GOLD)
        self.staging.collector.demand(money_text(figures.debt) if figures.debt else "PAID")

    def _calm_down(self) -> None:
        cabinet = self.staging.cabinet
        self._afterglow.put_out()
        cabinet.banner.hide()
        self.staging.tally.hide()
        self.staging.fill_case(self.shown)
        lost = self.figures.state.phase is Phase.LOST
        cabinet.bulbs.pattern = lamp.DARK if lost else lamp.IDLE
        self.ambience.mood = self._mood()

    def _mood(self) -> Mood:
        if self.figures.state.phase is Phase.LOST:
            return Mood.LOST
        return Mood.TENSE if self.figures.in_danger else Mood.CALM

    def _temper(self) -> Temper:
        figures = self.figures
        if not figures.debt:
            return Temper.GONE
        if figures.in_danger or figures.state.phase is Phase.LOST:
            return Temper.HUNGRY
        return Temper.SATISFIED if figures.state.money >= figures.debt else Temper.WATCHING
