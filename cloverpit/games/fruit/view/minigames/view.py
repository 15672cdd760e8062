"""A minigame on the stage, from its announcement to its last second."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache, partial

from panda3d.core import Texture

from cloverpit.core.fruit.minigames import (
    BOOTHS,
    TITLES,
    MinigameAction,
    MinigameKind,
    MinigameRules,
    MinigameState,
)
from cloverpit.core.fruit.rules import Reward
from cloverpit.games.fruit.view.minigames.announcer import FREQUENT_SOUNDS, Announcer
from cloverpit.games.fruit.view.minigames.controls import UNIT, Controls
from cloverpit.games.fruit.view.minigames.fields.fixtures import HEIGHT
from cloverpit.games.fruit.view.minigames.playfield import Playfield
from cloverpit.games.fruit.view.minigames.reenactor import Reenactor
from cloverpit.games.fruit.view.minigames.round_renderer import RoundRenderer
from cloverpit.games.fruit.view.minigames.rounds import AnyRound, bot_for, round_for
from cloverpit.games.fruit.view.minigames.skill import SKILLS, Bot
from cloverpit.games.fruit.view.minigames.sprites import atlas
from cloverpit.graphics import textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import GOLD, IVORY, MINT
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Animation, AnimationPlayer
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import number_text

_DEMO_TICKS = 20_000  # then the demo stops, so that an idle window need not be redrawn
_DEMO_LEAD_IN = 1500  # ticks that are hurried, so that the curtains open on fruit
_BEAT_SECONDS = 0.65
_UNITS_IN_WINDOW = 10.0  # about how much the close-up shows; it sets the text's resolution


class _Step(Enum):
    CLOSED = auto()
    ANNOUNCING = auto()
    COUNTING = auto()
    PLAYING = auto()
    FINISHING = auto()
    FINISHED = auto()


@lru_cache(maxsize=1)
def _backdrop(game: MinigameKind) -> Texture:
    return textures.read(f"fruit/{'booths' if game in BOOTHS else 'field'}/{game}.jpg")


class MinigameView:
    """Set `rewards` and `multiplier`, then run `opening`."""

    def __init__(self, stage: Stage, field: Node, effects: SoundEffects) -> None:
        self.rewards: Sequence[Reward] = ()
        self.multiplier = 1
        self.controls = Controls(stage, field)
        self._stage, self._effects = stage, effects
        self._root = field.attach_new_node("minigame")
        self._root.set_scale(UNIT)
        self._root.set_z(-HEIGHT * UNIT / 2)
        self._step = _Step.CLOSED
        self._animation = AnimationPlayer()
        self._typeset_for, self._typesetter = 0, Typesetter(1)
        self._bot: Bot | None = None
        self._fields: list[Playfield] = []  # the round's, and then its demo's
        effects.make_frequent(*FREQUENT_SOUNDS)

    def prepare(self, game: MinigameKind) -> None:
        """Reads its pictures on another thread, so that `opening` does not hold up a frame."""
        in_background(atlas)
        in_background(partial(_backdrop, game))

    def opening(
        self, rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
    ) -> Iterator[None]:
        """Opens a new minigame or a resumed one. It yields wherever a frame may be drawn.

        `report` is called with each action, to save it.
        """
        self.close()
        shown = self._round = round_for(rules, state, report)
        self._fields.append(shown.field)
        self.controls.attach(self._round)
        self._stage.prepare(atlas().texture)
        yield
        self._backdrop = _backdrop(state.game)
        self._stage.prepare(self._backdrop)
        if not state.tick:
            demo = MinigameState(state.game, "demo", 0, duration=state.duration)
            shown = round_for(rules, demo, lambda _: None)
            self._fields.append(shown.field)
            shown.before_step = self._bot = bot_for(shown, SKILLS["practised"], "demo")
        yield
        self._display(shown)
        self._renderer.draw(0, None, in_play=not state.tick)
        yield
        self._step = _Step.ANNOUNCING

    def close(self) -> None:
        self._animation.stop()
        self._root.node().remove_all_children()
        self._step, self._bot, self.controls.live = _Step.CLOSED, None, False
        while self._fields:
            self._fields.pop().close()

    @property
    def is_open(self) -> bool:
        return self._step is not _Step.CLOSED

    @property
    def announcing(self) -> bool:
        return self._step is _Step.ANNOUNCING

    @property
    def running(self) -> bool:
        return self._step in (_Step.COUNTING, _Step.PLAYING, _Step.FINISHING)

    @property
    def finished(self) -> bool:
        return self._step is _Step.FINISHED

    @property
    def lively(self) -> bool:
        return self.running or (self.announcing and self._shown is not self._round)

    @property
    def rules(self) -> MinigameRules:
        return self._round.rules

    @property
    def state(self) -> MinigameState:
        return self._round.state

    @property
    def phase(self) -> int:
        return self.rules.phase_number(self._round.tick) if self.is_open else 0

    def start(self) -> None:
        if self.announcing:
            self._bot = None
            self._display(self._round)
            self._animation.play(self._count_in(3))

    def set_paused(self, paused: bool) -> None:
        """Play resumes after one beat of a countdown, so that the player can get ready.

        The field is hidden meanwhile, or pausing would give time to aim.
        """
        if self.is_open:
            self._renderer.cover(paused)
        if paused and self._step is _Step.PLAYING:
            self._animation.play(self._count_in(0))

    def end_early(self) -> None:
        if self.announcing or self._step in (_Step.COUNTING, _Step.PLAYING):
            self.start()
            self._round.end()
            self._animation.play(self._finish())

    def autoplay(self, skill: str = "practised") -> None:
        self.start()
        self._round.before_step = self._bot = bot_for(self._round, SKILLS[skill], self.state.seed)

    def reenact(self, upcoming: Iterable[object]) -> None:
        """In a replay: starts the minigame, and plays it as these recorded actions did."""
        self.start()
        self._round.before_step = self._bot = Reenactor(self._round, upcoming)

    def fast_forward(self, seconds: float) -> None:
        """For pictures and benchmarks. Only the last moments are shown."""
        self.start()
        self._animation.finish()
        self._round.advance(max(0.0, seconds - 1))
        self._round.take_events()
        self._display(self._round)
        for _ in range(20):
            self.update(min(1.0, seconds) / 20, 1)

    def update(self, dt: float, speed: float) -> None:
        """`speed` hurries the countdown and the ending, but never play."""
        if not self.is_open:
            return
        if self._window_size() != self._typeset_for:
            self._display(self._shown)
        self._animation.update(dt * speed)
        is_demo = self._shown is not self._round
        if is_demo and self._shown.tick >= min(_DEMO_TICKS, self.rules.duration):
            self._bot = None
            self._display(self._round)
        elif is_demo and self._shown.tick < _DEMO_LEAD_IN:
            self._shown.advance(4 * dt)
        elif is_demo or self._step is _Step.PLAYING:
            self._shown.advance(dt)
        elif self._step is _Step.COUNTING:
            self._round.field.move_player(dt)
        for event in self._shown.take_events():
            self._renderer.show(event)
            if not is_demo:
                self._announcer.announce(event)
        if self._step is _Step.PLAYING:
            self._announcer.follow_clock()
            if self.state.is_over:
                self._animation.play(self._finish())
        aim = self._bot.shown_pointer(dt) if self._bot else self.controls.aim()
        is_held = not is_demo and self._step in (_Step.ANNOUNCING, _Step.COUNTING)
        self._renderer.draw(dt, None if is_held and self.state.tick else aim, not is_held)

    def _window_size(self) -> int:
        return min(self._stage.window.get_x_size() * 4 // 5, self._stage.window.get_y_size())

    def _display(self, shown: AnyRound) -> None:
        if self._window_size() != self._typeset_for:
            self._typeset_for = self._window_size()
            self._typesetter = Typesetter(self._typeset_for / _UNITS_IN_WINDOW)
        self._root.node().remove_all_children()
        self._shown, prizes = shown, [reward.points for reward in self.rewards]
        self._renderer = RoundRenderer(
            self._root, shown, self._backdrop, self._typesetter, prizes, self._stage.accessibility
        )
        self._announcer = Announcer(shown, self._effects, self._renderer.banner, prizes)
        if shown is not self._round:
            self._renderer.banner.show(tr("Demo"), IVORY, 6.3, 0.42)
        elif not self.is_open or self.announcing:
            self._renderer.banner.show(render(TITLES[self.state.game]), GOLD, 4, 1)

    def _count_in(self, beats: int) -> Animation:
        self._step, self.controls.live = _Step.COUNTING, False
        for words in [number_text(beat) for beat in range(beats, 0, -1)] or [tr("Ready")]:
            self._renderer.banner.show(words, IVORY, 4, 2.2 if beats else 1.2, _BEAT_SECONDS)
            if beats:
                self._effects.play("fruit/field_count")
            yield _BEAT_SECONDS
        self._renderer.banner.show(tr("Go!"), MINT, 4, 1.8, 0.45)
        self._effects.play("fruit/field_go")
        self._round.field.tap(0)  # the countdown does not count as idle time
        self._step, self.controls.live = _Step.PLAYING, True

    def _finish(self) -> Animation:
        self._step, self.controls.live = _Step.FINISHING, False
        on_time = self.state.tick == self.rules.duration
        self._renderer.banner.show(tr("Time!") if on_time else tr("Finished"), GOLD, 4, 1.7)
        self._effects.play("fruit/field_time")
        yield 1.3
        self._step = _Step.FINISHED
