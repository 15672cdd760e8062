"""Descent as the player sees it: `play` events, or `reset` straight to a state."""

from collections.abc import Callable, Sequence
from typing import Any

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent import events as ev
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import Progress
from cloverpit.core.descent.state import Phase
from cloverpit.games.descent.remarks import remark_on
from cloverpit.games.descent.view import (
    boss_animation,
    boss_cradle,
    count_animation,
    endings,
    floor_animation,
    hand_animation,
    landing_animation,
    reel_animation,
)
from cloverpit.games.descent.view.collector import Temper
from cloverpit.games.descent.view.floor_themes import ending_of, landing_below, theme_of
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.pocket_rack import DEPTH
from cloverpit.games.descent.view.puppet import Gesture
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.games.descent.view.tricks import Previews
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Mood
from cloverpit.text.numbers import money_text, number_text

_ANIMATIONS: dict[type, Callable[[Any, DescentParts, ShownRun], Animation]] = {
    ev.Spun: reel_animation.spin,
    ev.Nudged: reel_animation.nudge,
    ev.Rolled: reel_animation.roll,
    ev.Respun: reel_animation.respin,
    ev.Counted: count_animation.count,
    ev.Bitten: count_animation.bite,
    ev.Fired: count_animation.react,
    ev.Shattered: count_animation.shatter,
    ev.ToolUsed: hand_animation.use_tool,
    ev.ToolFound: hand_animation.find_tool,
    ev.ToolLost: hand_animation.lose_tool,
    ev.CharmPlayed: hand_animation.play_charm,
    ev.Edited: hand_animation.edit,
    ev.WindowChanged: hand_animation.change_window,
    ev.MoveShown: boss_animation.show_move,
    ev.MoveAnswered: boss_animation.answer,
    ev.MoveMade: boss_animation.make_move,
    ev.Hexed: boss_animation.lay_hex,
    ev.HexesLifted: boss_animation.lift_hexes,
    ev.PhaseBegan: boss_animation.next_phase,
    ev.ModifierBegan: boss_animation.begin_modifier,
    ev.ModifierEnded: boss_animation.end_modifier,
    ev.DebtDue: floor_animation.demand,
    ev.DebtPaid: floor_animation.pay,
    ev.FloorReached: floor_animation.descend,
    ev.LandingReached: landing_animation.reach,
    ev.DoorEntered: landing_animation.enter,
    ev.Chosen: landing_animation.choose,
    ev.RoomLeft: landing_animation.leave,
    ev.LeftBehind: landing_animation.leave_behind,
    ev.BonusRoundEnded: floor_animation.reward,
    ev.GameOver: endings.lose,
    ev.Escaped: endings.escape,
}
_SOUNDS: dict[type, str] = {
    ev.Bought: "purchase",
    ev.Sold: "descent/sell",
    ev.Moved: "descent/hold",
    ev.Restocked: "restock",
    ev.EffectEnded: "effect_end",
}
_SHOPPING = (ev.Bought, ev.Sold, ev.Moved)
_AT_THE_CABINET = (ev.Edited, ev.Shattered, ev.ToolLost, ev.ToolFound)
_AFTERGLOW_SECONDS = 2.2  # a win's lights stay on this long, without holding up the next pull


class DescentView(AnimatedView):
    def __init__(self, scene: SceneServices, run: DescentMachine) -> None:
        super().__init__(scene.effects)
        self.parts = DescentParts(scene)
        self.ambience = self.parts.ambience
        self.lever = self.parts.cabinet.lever
        self.shown_run = ShownRun(run)
        self._camera = scene.stage.camera
        self.assists = False
        self.memory: Progress | None = None  # of earlier runs; with none, the Collector is silent
        self.leaning_in = False  # the camera comes close to the reels while tricks can be played
        self.reset(run)

    @property
    def shown(self) -> DescentMachine:
        return self.shown_run.run

    @property
    def lively(self) -> bool:
        parts = self.parts
        moving = parts.pocket.moving or parts.landing.moving or parts.cradle.moving
        return super().lively or parts.deck.working or moving

    def typeset(self, typesetter: Typesetter) -> None:
        self.parts.typeset(typesetter)
        self.parts.show_symbols_and_offers(self.shown)
        self.parts.fill_pocket(self.shown)
        self.parts.show_boss(self.shown)
        if not self.busy:  # else the animation ends by showing it
            self.parts.landing.show(self.shown)
        self._update_meters()

    def reset(self, run: DescentMachine) -> None:
        rules, parts = run.rules, self.parts
        for entries in (rules.symbols, rules.charms, rules.tools, rules.marks):
            parts.pictures.badge([entry.picture or name for name, entry in entries.items()])
        self._player.stop()
        parts.clear()
        self._sync(run)
        self.leaning_in = run.state.phase is Phase.TRICKS
        self._calm_down()
        parts.collector.settle()
        parts.cradle.settle()

    def play(self, events: Sequence[ev.Event], after: DescentMachine) -> None:
        super().play(events, after)
        if any(isinstance(event, _SHOPPING) for event in events) and not after.state.is_over:
            self._player.finish()  # trades in the store show at once

    def skip(self) -> None:
        super().skip()
        self.parts.floaters.clear()
        self.parts.sign.hide(at_once=True)

    def update(self, dt: float, speed: float) -> None:
        parts = self.parts
        parts.update(dt, speed)
        self._run_animation(dt, speed)
        tricks = self.shown_run.state.phase is Phase.TRICKS and not parts.bench.is_open
        parts.deck.update(dt, tricks, parts.accessibility.reduced_motion)
        parts.collector.update(dt, heard=self.shown_run.in_danger)
        self._update_meters()

    def highlight(self, usable: bool, focus: str) -> None:
        parts = self.parts
        for name, button in parts.cabinet.buttons.items():
            button.usable, button.focused = usable, focus in (name, f"{name}_button")
        kind, _, slot = focus.rpartition("_")
        parts.showcase.focused = int(slot) if kind in ("shelf", "offer") else None
        parts.case.focused = int(slot) if kind in ("charm", "own") else None
        parts.pocket.focused = int(slot) if kind in ("pocket", "use_tool") else None
        parts.collector.gaze = 0 if kind == "charm" or focus == "collector" else 1
        parts.landing.point_at(focus)
        if not parts.bench.is_open:  # else the marks on the reels are the workbench's
            parts.deck.point_at(focus)
            parts.cradle.judge(parts.deck.verdict)

    def spot(self, name: str) -> Rect:
        parts, camera = self.parts, self._camera
        match name.split("_"):
            case ["shelf", slot]:
                return parts.showcase.spot(int(slot))
            case ["charm", slot]:
                return camera.pixels(parts.case.area_of(int(slot)))
            case ["pocket", slot]:
                return camera.pixels(parts.pocket.area_of(int(slot)), DEPTH)
            case ["drum", reel, below]:
                return parts.bench.spot(int(reel), int(below))
            case ["cell", reel, row]:
                return parts.bench.cell_spot(int(reel), int(row))
            case ["boss"]:
                return camera.pixels(boss_cradle.AREA, boss_cradle.DEPTH)
            case ["door" | "stand" as kind, at]:
                return parts.landing.pixels(kind, int(at))
            case ["collector"]:
                meter = parts.layout.debt.rect
                return camera.pixels(meter._replace(x0=meter.x0 - 0.1, y1=meter.y1 + 0.4))
            case [meter_name, "meter"]:
                return camera.pixels(parts.cabinet.layout.meters[meter_name].rect)
            case [button, "button"]:
                return parts.cabinet.buttons[button].spot(camera)
        return parts.deck.keys[name].spot(camera)

    def _animation(self, events: Sequence[ev.Event], after: DescentMachine) -> Animation:
        parts = self.parts
        parts.deck.close()
        parts.preload(after)
        for before, event in zip((None, *events), events, strict=False):
            if isinstance(event, ev.Spun):
                self.leaning_in = after.state.phase is Phase.TRICKS
                parts.collector.puppet.make(Gesture.DRUM)
            elif isinstance(event, ev.FloorEvent | ev.Restocked):
                self.leaning_in = False
            if isinstance(event, _AT_THE_CABINET):
                yield from landing_animation.look_back(parts)
            if isinstance(event, ev.Fired) and boss_animation.is_skim(before, event):
                yield from boss_animation.skim(event, parts, self.shown_run)
            elif animate := _ANIMATIONS.get(type(event)):
                self._afterglow.start(_AFTERGLOW_SECONDS)
                yield from animate(event, parts, self.shown_run)
            elif sound := _SOUNDS.get(type(event)):
                parts.effects.play(sound)
            if isinstance(event, ev.Bought) and after.is_on_landing:
                parts.landing.room.hand_over(event.slot)
            elif isinstance(event, ev.Bought):
                is_charm, case = event.item in after.rules.charms, parts.case
                slot, window = len(self.shown.state.shelf), parts.cabinet.layout.window
                to = case.centre_of(slot) if is_charm else window.centre
                if after.goes_in_pocket(event.item):
                    to = parts.pocket.centre_of(slot := len(self.shown.state.pocket))
                    parts.pocket.pop_in(slot)
                parts.showcase.hand_over(event.slot, to)
        self._sync(after, keep_notes=any(isinstance(event, ev.Counted) for event in events))
        if self.shown.state.is_guided:
            parts.collector.speech.hush()  # a lesson is enough to read
        elif remark := remark_on(events, self.shown, self.memory):
            parts.collector.react(remark, aloud=self.memory is not None)
        if self.ambience.mood is not Mood.CELEBRATING:
            self.ambience.mood = self._mood()

    def _sync(self, run: DescentMachine, keep_notes: bool = False) -> None:
        """With `keep_notes`, the case goes on showing what each charm has just brought in."""
        parts, before = self.parts, self.shown_run.state.shelf
        shown = self.shown_run = ShownRun(run)
        state = shown.state
        parts.show_symbols_and_offers(shown.run)
        if not keep_notes or len(before) != len(state.shelf):
            parts.fill_case(shown.run)
        parts.fill_pocket(shown.run)
        parts.set_reels(state.drums)
        parts.show_boss(shown.run)
        if run.is_on_landing:
            parts.lift.stop_at(landing_below(state.floor))
        else:
            parts.lift.stop_at(theme_of(state.floor) if shown.debt else ending_of(run))
        parts.landing.show(shown.run)
        parts.collector.temper = self._temper()
        parts.collector.looming = state.phase is Phase.LOST
        parts.deck.close()
        if shown.standing:
            parts.deck.shows_gains = self.assists or (state.is_guided and state.spins_played > 0)
            parts.deck.open(Previews(shown.run, shown.standing))

    def _update_meters(self) -> None:
        shown, meters = self.shown_run, self.parts.cabinet.meters
        meters["money"].show(money_text(shown.state.money), GOLD)
        meters["win"].show(money_text(shown.win))
        meters["spins"].show(
            number_text(shown.state.spins_left), CORAL if shown.in_danger else GOLD
        )
        self.parts.collector.show_debt(shown.debt)

    def _calm_down(self) -> None:
        cabinet = self.parts.cabinet
        self._afterglow.finish()
        cabinet.banner.hide()
        self.parts.sum_panel.hide()
        self.parts.fill_case(self.shown)
        lost = self.shown_run.state.phase is Phase.LOST
        cabinet.bulbs.pattern = lamp.DARK if lost else lamp.IDLE
        self.ambience.mood = self._mood()

    def _mood(self) -> Mood:
        if self.shown_run.state.phase is Phase.LOST:
            return Mood.LOST
        return Mood.TENSE if self.shown_run.in_danger else Mood.CALM

    def _temper(self) -> Temper:
        shown = self.shown_run
        if not shown.debt:
            return Temper.SATISFIED if shown.run.is_on_landing else Temper.GONE
        if shown.in_danger or shown.state.phase is Phase.LOST:
            return Temper.HUNGRY
        return Temper.SATISFIED if shown.state.money >= shown.debt else Temper.WATCHING
