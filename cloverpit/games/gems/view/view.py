"""The Gem Roll cabinet as the player sees it: `play` events, or `reset` straight to a state."""

from collections.abc import Sequence
from copy import copy

from cloverpit.cabinet.animated_view import AnimatedView
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.display import Message
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.events import Event
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import chance
from cloverpit.core.gems.state import GemsState
from cloverpit.games.gems.view import wording
from cloverpit.games.gems.view.cabinet import GemsCabinet
from cloverpit.games.gems.view.cascade_animation import CascadeAnimation
from cloverpit.games.gems.view.jewels import LILAC
from cloverpit.graphics.palette import faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.motion import Animation
from cloverpit.scene.room import Ambience, Mood

BOARD_SHOT = Shot(Rect(1.8, 0.68, 3.25, 2.4), eye_x=2.5)
_AFTERGLOW_SECONDS = 1.4  # the last match stays named this long, without holding up the next roll


class GemsView(AnimatedView):
    skip_sound = "gems/land"

    def __init__(self, scene: SceneServices, game: GemsMachine) -> None:
        super().__init__(scene.effects)
        stage = scene.stage
        self.cabinet = GemsCabinet(stage, self._effects)
        self.lever = self.cabinet.lever
        self.ambience = Ambience()
        self.show: CascadeAnimation | None = None  # the one that is playing, or glowing after
        self._camera = stage.camera
        self._pointed_at: Arrow | None = None
        self._resting: tuple[Arrow | None, Message] | None = None
        self._read: GemsState | None = None  # what the meters and the rules panel show
        self.reset(game)

    def spot(self, name: str) -> Rect:
        return self._camera.pixels(self.cabinet.layout.area_of(name))

    def highlight(self, usable: bool, focus: str) -> None:
        self._pointed_at = Arrow(focus) if usable and focus in ARROWS else None
        self.cabinet.arrows.focused = self._pointed_at

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.typeset(typesetter)
        self._read_out()

    def reset(self, game: GemsMachine) -> None:
        """Show this game at rest, with nothing left over from any show."""
        self._effects.stop("gems/big_win")
        self._player.stop()
        self.cabinet.clear()
        self.cabinet.board.show(game.state.board)
        self._settle(game)
        self._calm_down()

    def play(self, events: Sequence[Event], after: GemsMachine) -> None:
        if self.busy:
            self.skip()
        self._calm_down()
        self.cabinet.outline.hide()
        self._read = None
        super().play(events, after)

    def skip(self) -> None:
        """Straight to the end, as running out a cascade of 300 matches would stall a frame."""
        self.reset(self._after)
        self._effects.play(self.skip_sound)

    def update(self, dt: float, speed: float) -> None:
        cabinet, state = self.cabinet, self.shown.state
        self._run_animation(dt, speed)
        if self.show and self.busy:
            cabinet.display.show(self.show.message)
            if self.show.celebrating:
                self.ambience.mood = Mood.CELEBRATING
            if state != self._read:  # it moves on a few times a second
                cabinet.arrows.chances = dict.fromkeys(state.arrows, 0)
                self._read_out()
        else:
            self._rest()
        cabinet.update(dt, speed)

    def _animation(self, events: Sequence[Event], after: GemsMachine) -> Animation:
        self._after = _snapshot(after)
        show = self.show = CascadeAnimation(self.cabinet, self._effects, self.shown)
        yield from show.play(events)
        self._settle(self._after)
        if show.matches or show.celebrating:
            self._afterglow.light(_AFTERGLOW_SECONDS)
        else:
            self._calm_down()

    def _settle(self, game: GemsMachine) -> None:
        # What the player has seen so far. The rules are ahead of it while gems move.
        self.shown = _snapshot(game)
        self._after, self._resting = _snapshot(game), None
        state, cabinet = game.state, self.cabinet
        cabinet.lamps.show(state.lamps)
        cabinet.arrows.chances = {arrow: chance(state.board, arrow) for arrow in state.arrows}
        cabinet.board.light = 0.5 if state.is_over else 1

    def _rest(self) -> None:
        """The display explains the arrow that is pointed at, or else the next step."""
        cabinet, state = self.cabinet, self.shown.state
        arrow = self._pointed_at if self._pointed_at in state.arrows else None
        if self._resting is None or self._resting[0] is not arrow:
            game, can_match = self.shown, any(cabinet.arrows.chances.values())
            said = wording.about(arrow, game) if arrow else wording.at_rest(game, can_match)
            self._resting = arrow, said
            self._read_out()
            if arrow:
                cabinet.outline.show(cabinet.layout.span(arrow.cells), faded(LILAC, 0.75))
            else:
                cabinet.outline.hide()
        glowing = None if arrow or state.is_over else self.show
        cabinet.display.show(glowing.message if glowing else self._resting[1])

    def _read_out(self) -> None:
        self._read = copy(self.shown.state)
        self.cabinet.rules.lines = wording.rule_lines(self.shown, self.busy)
        self.cabinet.read_out(self.shown)

    def _calm_down(self) -> None:
        self.show, over = None, self.shown.state.is_over
        self._afterglow.put_out()
        self.cabinet.board.cheering = False
        self.cabinet.bulbs.pattern = lamp.DARK if over else lamp.IDLE
        self.ambience.mood = Mood.LOST if over else Mood.CALM


def _snapshot(game: GemsMachine) -> GemsMachine:
    return GemsMachine(game.rules, copy(game.state))  # every field is immutable
