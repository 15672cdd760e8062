"""Gem Roll's view. It animates events with `play`, or jumps to a state with `reset`."""

from collections.abc import Sequence
from copy import copy

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Readout
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.gems.board import ARROWS, Arrow, rolled
from cloverpit.core.gems.events import Event
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.outlook import Outcome, matching_shifts
from cloverpit.core.gems.specials import after_roll
from cloverpit.core.gems.state import GemsState
from cloverpit.games.gems.aim import SHIFT_CONTROLS, Aim
from cloverpit.games.gems.view import wording
from cloverpit.games.gems.view.cabinet import GemsCabinet
from cloverpit.games.gems.view.cascade_animation import CascadeAnimation
from cloverpit.games.gems.view.colours import AIM_LIGHT, LILAC, colour_of
from cloverpit.games.gems.view.fittings import fittings_layout
from cloverpit.graphics.palette import faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood

BOARD_SHOT = Shot(Rect(1.9, 1.088, 3.47, 2.065), "gems", crown=0.36, turn=10)
# A tall window has room for the meters and the rules too.
TALL_SHOT = BOARD_SHOT._replace(subject=BOARD_SHOT.subject._replace(y0=0.69))
_AFTERGLOW_SECONDS = 1.4  # the last match stays named this long, without holding up the next roll
_SLIDE_SECONDS = 0.16


class GemsView(AnimatedView):
    skip_sound = "gems/land"

    def __init__(self, scene: SceneServices, run: GemsMachine) -> None:
        super().__init__(scene.effects)
        stage = scene.stage
        self.cabinet = GemsCabinet(stage, self._effects)
        self.lever = self.cabinet.lever
        self.ambience = Ambience()
        self.animation: CascadeAnimation | None = None  # kept through its afterglow
        self.aim: Aim | None = None
        self.last_pull: int | None = None  # that a stage or a bonus round allows
        self._forecast_for: object = None
        self._camera = stage.camera
        self._pointed_at: Arrow | None = None
        self._rest_message: tuple[Arrow | None, Readout] | None = None
        self._state_on_panels: GemsState | None = None  # what the meters and the rules panel show
        self.reset(run)

    @property
    def is_last_turn(self) -> bool:
        return self.last_pull is not None and self.shown.state.spins_played >= self.last_pull

    @property
    def offers_big_win(self) -> bool:
        return self.shown.big_win_is_ready and not self.is_last_turn

    def spot(self, name: str) -> Rect:
        layout = self.cabinet.layout
        if name in SHIFT_CONTROLS:
            line = self.aim.arrow if self.aim and self.aim.arrow else ARROWS[0]
            return self._camera.pixels(layout.span([line.cells[SHIFT_CONTROLS[name]]]))
        depth = fittings_layout().sign.y if name == "next_pull" else 0
        return self._camera.pixels(layout.area_of(name), depth)

    def show_aim(self, aim: Aim | None) -> None:
        """The line slides to where the shift would leave it. None puts it back."""
        before, self.aim, self._rest_message = self.aim or Aim(), aim, None
        after, state, board = aim or Aim(), self.shown.state, self.cabinet.board
        if arrow := after.arrow or before.arrow:
            moved = after.by - (before.by if before.arrow is arrow else 0)
            gems, specials = (
                rolled(state.board, arrow, after.by),
                after_roll(state.specials, arrow, after.by),
            )
            board.roll(gems, specials, arrow, moved, _SLIDE_SECONDS)
            self._effects.play("gems/notch", pitch=1 + 0.12 * after.by)
        self._look_ahead()

    def highlight(self, usable: bool, focus: str) -> None:
        self._pointed_at = Arrow(focus) if usable and focus in ARROWS else None
        cabinet, state = self.cabinet, self.shown.state
        cabinet.arrows.focused = self.aim.arrow if self.aim and self.aim.arrow else self._pointed_at
        cabinet.arrows.aiming = cabinet.aim_key.latched = self.aim is not None
        cabinet.aim_key.usable = bool(state.exact_shifts and state.arrows)
        cabinet.aim_key.focused = usable and focus == "aim_key"

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self._rest_message = self._forecast_for = None
        self._refresh_panels()
        self._show_forecast()

    def reset(self, run: GemsMachine) -> None:
        """Show this run at rest, with nothing left over from any animation."""
        self._effects.stop("gems/big_win")
        self._player.stop()
        self.aim = self._forecast_for = None
        self.cabinet.clear()
        self.cabinet.board.show(run.state.board, run.state.specials)
        self._settle(run)
        self._refresh_panels()
        self._show_forecast()
        self._calm_down()

    def play(self, events: Sequence[Event], after: GemsMachine) -> None:
        if self.busy:
            self.skip()
        self._calm_down()
        self.cabinet.unmark()
        self.aim = self._state_on_panels = None
        super().play(events, after)

    def skip(self) -> None:
        """Jump to the end, as stepping through a cascade of 300 matches would stall a frame."""
        self.reset(self._after)
        self._effects.play(self.skip_sound)

    def update(self, dt: float, speed: float) -> None:
        cabinet, state = self.cabinet, self.shown.state
        self._run_animation(dt, speed)
        if self.animation and self.busy:
            cabinet.display.show(self.animation.message)
            if self.animation.celebrating:
                self.ambience.mood = Mood.CELEBRATING
            if state != self._state_on_panels:  # true only a few times a second
                cabinet.arrows.quarters = dict.fromkeys(state.arrows, ())
                self._refresh_panels()
        else:
            self._show_at_rest()
        cabinet.update(dt, speed)
        self._show_forecast()

    def _animation(self, events: Sequence[Event], after: GemsMachine) -> Animation:
        self._after = _snapshot(after)
        animation = self.animation = CascadeAnimation(self.cabinet, self._effects, self.shown)
        yield from animation.play(events)
        self._settle(self._after)
        if animation.matches and self.offers_big_win:
            self._effects.play("gems/win_ready")
        if animation.matches or animation.celebrating:
            self._afterglow.start(_AFTERGLOW_SECONDS)
        else:
            self._calm_down()

    def _settle(self, run: GemsMachine) -> None:
        # What the player has seen so far. The rules are ahead of it while gems move.
        self.shown = _snapshot(run)
        self._after, self._rest_message = _snapshot(run), None
        self.cabinet.lamps.show(run.state.lamps)
        self.cabinet.board.light = 0.5 if run.state.is_over else 1
        self._look_ahead()

    def _look_ahead(self) -> None:
        rules, state, exact = self.shown.rules, self.shown.state, self.aim is not None
        self.outcomes = {
            arrow: matching_shifts(rules, state, arrow, exact) for arrow in state.arrows
        }
        self.cabinet.arrows.quarters = {
            arrow: [colour_of(each) for each in sorted(found, key=lambda each: -each.pairs_gained)]
            for arrow, found in self.outcomes.items()
        }

    def _show_at_rest(self) -> None:
        """The display explains the shift being aimed, the arrow pointed at, or the next step."""
        cabinet, state = self.cabinet, self.shown.state
        arrow = self._pointed_at if self._pointed_at in state.arrows else None
        if self._rest_message is None or self._rest_message[0] is not arrow:
            self._rest_message = arrow, self._explain(arrow)
            self._refresh_panels()
        is_urgent = arrow or self.aim or state.is_over or self.offers_big_win
        glowing = None if is_urgent else self.animation
        cabinet.display.show(glowing.message if glowing else self._rest_message[1])

    def _explain(self, arrow: Arrow | None) -> Readout:
        """Marks the board too."""
        cabinet, rules, aim = self.cabinet, self.shown.rules, self.aim
        cabinet.unmark()
        if aim and aim.arrow:
            colours = {each.shift: colour_of(each) for each in self.outcomes[aim.arrow]}
            cabinet.distances.show(aim.arrow, aim.by, colours)
            outcome = self._aimed_outcome()
            areas = [match.cells for match in outcome.matches] if outcome else [[*aim.arrow.cells]]
            for outline, cells in zip((cabinet.outline, *cabinet.beams), areas, strict=False):
                outline.show(cabinet.layout.span(cells), colours.get(aim.by, AIM_LIGHT))
            return wording.aimed(aim.arrow, aim.by, outcome, rules)
        if arrow:
            cabinet.outline.show(cabinet.layout.span(arrow.cells), faded(LILAC, 0.75))
            return wording.about_arrow(arrow, self.outcomes[arrow], rules)
        if aim:
            return wording.choosing_a_line(rules)
        return wording.at_rest(self.shown, any(self.outcomes.values()), self.is_last_turn)

    def _aimed_outcome(self) -> Outcome | None:
        aim = self.aim
        found = self.outcomes[aim.arrow] if aim and aim.arrow else []
        return next((each for each in found if aim and each.shift == aim.by), None)

    def _show_forecast(self) -> None:
        """It follows the lamps as they are seen, or as the shift being aimed would leave them."""
        aimed, outcome = bool(self.aim and self.aim.arrow), self._aimed_outcome()
        lamps = outcome.step.lamps if outcome else self.cabinet.lamps.lit
        rules, state = self.shown.rules, self.shown.state
        spare_rolls = len(state.arrows) - aimed
        short = 0 if self.busy else max(0, rules.credits.pull - state.money)
        wanted = lamps, spare_rolls, aimed, short, self.is_last_turn
        if wanted == self._forecast_for:
            return
        self._forecast_for, self._rest_message = wanted, None
        forecast = wording.forecast(rules, lamps, spare_rolls, aimed, short)
        self.cabinet.sign.show(wording.last_turn() if self.is_last_turn else forecast)

    def _refresh_panels(self) -> None:
        self._state_on_panels = copy(self.shown.state)
        self.cabinet.rules.lines = wording.rule_lines(self.shown, self.busy)
        self.cabinet.show_meters(self.shown)

    def _calm_down(self) -> None:
        self.animation, over = None, self.shown.state.is_over
        self._afterglow.finish()
        self.cabinet.board.celebrating = False
        self.cabinet.bulbs.pattern = lamp.DARK if over else lamp.IDLE
        self.ambience.mood = Mood.LOST if over else Mood.CALM


def _snapshot(run: GemsMachine) -> GemsMachine:
    return GemsMachine(run.rules, copy(run.state))  # a shallow copy: every field is immutable
