"""Gem Roll's view. It animates events with `play`, or jumps to a state with `reset`."""

from collections.abc import Sequence
from copy import copy

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Readout
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.events import Event
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import chance
from cloverpit.core.gems.state import GemsState
from cloverpit.games.gems.view import wording
from cloverpit.games.gems.view.cabinet import GemsCabinet
from cloverpit.games.gems.view.cascade_animation import CascadeAnimation
from cloverpit.games.gems.view.colours import LILAC
from cloverpit.graphics.palette import faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood

BOARD_SHOT = Shot(Rect(1.88, 1.062, 3.24, 2.065), "gems", crown=0.36, turn=10)
# A tall window has room for the meters and the rules too.
TALL_SHOT = BOARD_SHOT._replace(subject=BOARD_SHOT.subject._replace(y0=0.69))
_AFTERGLOW_SECONDS = 1.4  # the last match stays named this long, without holding up the next roll


class GemsView(AnimatedView):
    skip_sound = "gems/land"

    def __init__(self, scene: SceneServices, run: GemsMachine) -> None:
        super().__init__(scene.effects)
        stage = scene.stage
        self.cabinet = GemsCabinet(stage, self._effects)
        self.lever = self.cabinet.lever
        self.ambience = Ambience()
        self.animation: CascadeAnimation | None = None  # kept through its afterglow
        self._camera = stage.camera
        self._pointed_at: Arrow | None = None
        self._rest_message: tuple[Arrow | None, Readout] | None = None
        self._state_on_panels: GemsState | None = None  # what the meters and the rules panel show
        self.reset(run)

    def spot(self, name: str) -> Rect:
        return self._camera.pixels(self.cabinet.layout.area_of(name))

    def highlight(self, usable: bool, focus: str) -> None:
        self._pointed_at = Arrow(focus) if usable and focus in ARROWS else None
        self.cabinet.arrows.focused = self._pointed_at

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self._rest_message = None
        self._refresh_panels()

    def reset(self, run: GemsMachine) -> None:
        """Show this run at rest, with nothing left over from any animation."""
        self._effects.stop("gems/big_win")
        self._player.stop()
        self.cabinet.clear()
        self.cabinet.board.show(run.state.board)
        self._settle(run)
        self._refresh_panels()
        self._calm_down()

    def play(self, events: Sequence[Event], after: GemsMachine) -> None:
        if self.busy:
            self.skip()
        self._calm_down()
        self.cabinet.outline.hide()
        self._state_on_panels = None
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
                cabinet.arrows.chances = dict.fromkeys(state.arrows, 0)
                self._refresh_panels()
        else:
            self._show_at_rest()
        cabinet.update(dt, speed)

    def _animation(self, events: Sequence[Event], after: GemsMachine) -> Animation:
        self._after = _snapshot(after)
        animation = self.animation = CascadeAnimation(self.cabinet, self._effects, self.shown)
        yield from animation.play(events)
        self._settle(self._after)
        if animation.matches or animation.celebrating:
            self._afterglow.start(_AFTERGLOW_SECONDS)
        else:
            self._calm_down()

    def _settle(self, run: GemsMachine) -> None:
        # What the player has seen so far. The rules are ahead of it while gems move.
        self.shown = _snapshot(run)
        self._after, self._rest_message = _snapshot(run), None
        state, cabinet = run.state, self.cabinet
        cabinet.lamps.show(state.lamps)
        cabinet.arrows.chances = {arrow: chance(state.board, arrow) for arrow in state.arrows}
        cabinet.board.light = 0.5 if state.is_over else 1

    def _show_at_rest(self) -> None:
        """The display explains the arrow that is pointed at, or else the next step."""
        cabinet, state = self.cabinet, self.shown.state
        arrow = self._pointed_at if self._pointed_at in state.arrows else None
        if self._rest_message is None or self._rest_message[0] is not arrow:
            run, can_match = self.shown, any(cabinet.arrows.chances.values())
            message = wording.about_arrow(arrow, run) if arrow else wording.at_rest(run, can_match)
            self._rest_message = arrow, message
            self._refresh_panels()
            if arrow:
                cabinet.outline.show(cabinet.layout.span(arrow.cells), faded(LILAC, 0.75))
            else:
                cabinet.outline.hide()
        glowing = None if arrow or state.is_over else self.animation
        cabinet.display.show(glowing.message if glowing else self._rest_message[1])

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
