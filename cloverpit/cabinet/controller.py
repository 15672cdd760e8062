"""The base of each game's controller. An action goes from lever to rules, save and animation."""

from collections.abc import Callable, Hashable, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cloverpit.cabinet.mashing import Mashing
from cloverpit.cabinet.view import CabinetView, SceneServices
from cloverpit.core.machine import Bot, MachineT, Refusal, Setup, SomeRules
from cloverpit.core.stages.machine import StageMachine
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.scene.sound import Music
from cloverpit.session import Session
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import render
from cloverpit.tween import Tween
from cloverpit.ui.screen import Screen, ScreenContext, View

ViewT = TypeVar("ViewT", bound=CabinetView)

_ATTRACT_PAUSE_SECONDS = 1.4
_REPLAY_PAUSE_SECONDS = 0.7


class BonusOffer(NamedTuple):
    """A bonus round at another game, whose score the run in play is waiting for."""

    game: str
    spins: int
    key: str  # unique among the run's bonus rounds, and safe in a file's name
    par: int  # the score that earns the whole reward
    finish: Callable[[int], object]  # the action that hands in a score


class GameServices(NamedTuple):
    """What the app provides to each controller."""

    session: Session
    scene: SceneServices
    music: Music
    refuse: Callable[[str], None]  # tells the player why


class CabinetController(Generic[MachineT, ViewT]):
    pieces: ClassVar[tuple[str, ...]]  # of the stage, lit while this game is played
    tunes: ClassVar[tuple[tuple[str, ...], ...]] = ()  # each as `Music.add` takes it

    def __init__(self, services: GameServices, save_slot: SaveSlot[MachineT]) -> None:
        self.save_slot = save_slot
        self.trace = Trace(None)
        self.open = False  # whether the cabinet takes input
        self.moves = 0  # counts up with each action
        self.last_spin: int | None = None  # in a bonus round, the last spin allowed
        self.out_of_bonus_spins = False  # the player has asked for a spin beyond `last_spin`
        self.services = services
        self.stage, _, self.effects = services.scene
        self.view = self.build_view(self.machine)
        self._mashing = Mashing()
        self._attract_pause = Tween(_ATTRACT_PAUSE_SECONDS, running=True)

    # Each game must define these.

    def build_view(self, run: MachineT) -> ViewT:
        raise NotImplementedError

    def shot(self, view: View) -> Shot:
        raise NotImplementedError

    def screen(self, context: ScreenContext) -> Screen:
        """The screen for `phase`."""
        raise NotImplementedError

    def help_screen(self, context: ScreenContext) -> Screen:
        raise NotImplementedError

    def lever_action(self) -> object | None:
        """What a pull would do now."""
        raise NotImplementedError

    # Each game may override these.

    @staticmethod
    def prepare(pictures: Pictures, rules: SomeRules) -> None:
        """Fill the caches that `build_view` uses. It runs on a thread, so must touch no node."""

    @property
    def phase(self) -> Hashable:
        """When this changes, `screen` replaces whatever is up."""
        return self.shown.state.is_over

    def phase_began(self) -> None:
        """Called when the phase changes in play, but not on resuming a saved run."""
        if self.shown.state.is_over:
            self.effects.play("game_over")

    def lobby(self, context: ScreenContext) -> Screen | None:
        """A screen on the way from the hall to a new run."""
        return None

    @property
    def has_lobby(self) -> bool:
        return type(self).lobby is not CabinetController.lobby

    def new_setup(self, save_slot: SaveSlot[MachineT], chosen: Setup) -> Setup:
        """What a new run in this slot starts with, given what the player chose."""
        return chosen

    @property
    def bonus_offer(self) -> BonusOffer | None:
        return None

    @property
    def between_turns(self) -> bool:
        """Whether the last spin is wholly finished."""
        return True

    @property
    def music(self) -> str | None:
        return None

    @property
    def stopping(self) -> bool:
        """Whether a reel is running, and waits for a press."""
        return False

    @property
    def against_clock(self) -> bool:
        """Whether time counts now. If so, the game pauses when the window loses the focus."""
        return self.stopping

    def surround(self) -> None:
        """Put up the place that the cabinet stands in. Called in each frame that it is played."""
        self.stage.surround(())

    def set_paused(self, paused: bool) -> None:
        """`update` is not called during a pause."""

    def report(self) -> dict[str, object]:
        """More fields for the trace's `ready`."""
        return {}

    def write_trace(self, events: Sequence[Any]) -> None:
        """Called once the events are saved, before they are shown."""

    def warm_up(self, context: ScreenContext) -> list[Screen]:
        """Put on stage whatever would be slow to draw the first time. `attach` clears it again.

        The screens that it returns are laid out once too.
        """
        return []

    def attract(self, dt: float) -> None:
        """In the hall, a bot plays each cabinet, and its run is not saved."""
        if not self.settled:
            self._attract_pause.start()
            return
        if not self._attract_pause.update(dt):
            return
        self._attract_pause.start()
        if self.machine.state.is_over:
            self.restart_attract()
        elif (action := self.bot.choose(self.machine)) == self.lever_action():
            self.pull()
        else:
            self.act(action)

    def cue(self, action: object, idle: float) -> bool:
        """In a replay: whether this action is due, after `idle` seconds with nothing to show."""
        return not self.busy and idle >= _REPLAY_PAUSE_SECONDS

    def replay(self, action: object) -> None:
        """In a replay: show the next recorded action."""
        if action == self.lever_action():
            self.view.lever.swing()
        self._perform(action)

    def wait_for_threads(self) -> None:
        """Wait for background work. Scenarios draw no frames, and would otherwise outrun it."""

    def close(self) -> None:
        """Called when the program exits."""

    # The same for every game.

    @cached_property
    def bot(self) -> Bot:
        return self.save_slot.game.make_bot("greedy", "attract")

    @property
    def machine(self) -> MachineT:
        """The run itself, which is ahead of `shown` while an animation plays."""
        run: Any = self.save_slot.machine or self.save_slot.start()
        machine: MachineT = run.cabinet if isinstance(run, StageMachine) else run
        return machine

    @property
    def stage_run(self) -> StageMachine | None:
        """The try at a stage that `machine` is played for, if any."""
        run: object = self.save_slot.machine
        return run if isinstance(run, StageMachine) else None

    @property
    def shown(self) -> MachineT:
        shown: MachineT = self.view.shown
        return shown

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def settled(self) -> bool:
        """Whether it is only waiting for the player."""
        return not (self.busy or self._mashing.holds_lever) and self.view.lever.hinge.at_rest

    @property
    def can_pull(self) -> bool:
        waiting = self.busy or self._mashing.holds_lever
        return self.open and not waiting and self.lever_action() is not None

    @property
    def in_place(self) -> bool:
        return not (self.stage.camera.travelling or self.stage.camera.leaning)

    def attach(self, save_slot: SaveSlot[MachineT], trace: Trace) -> None:
        """Show and play this slot's run. In the hall, it is given a slot that saves nothing."""
        self.save_slot, self.trace = save_slot, trace
        self.last_spin, self.out_of_bonus_spins = None, False
        self._mashing = Mashing()
        self.view.lever.on_trip = self.lever_tripped
        self.view.lever.cancel()
        self.view.reset(self.machine)

    def restart_attract(self) -> None:
        """Start a new run in attract mode."""
        self.save_slot.start()
        self.attach(self.save_slot, self.trace)

    def act(self, action: object) -> bool:
        """Apply and save an action, then animate it. Returns False if it is refused."""
        # In a replay, a clock or a physics body must not add to what was recorded.
        return not self.save_slot.is_replay and self._perform(action)

    def _perform(self, action: object) -> bool:
        if self._is_one_spin_too_many(action):
            self.out_of_bonus_spins = True
            return False
        events = self.save_slot.act(action)
        if isinstance(events, Refusal):
            self.effects.play("refusal")
            if not self.effects.silenced:
                self.services.refuse(render(events.reason))
            return False
        self.moves += 1
        if events or not self.stage_run:  # a pull beyond a stage's limit only ends it
            self.write_trace(events)
            self.view.play(events, self.machine)
        return True

    def _is_one_spin_too_many(self, action: object) -> bool:
        machine = self.machine
        if machine.state.spins_played != self.last_spin or machine.check(action):
            return False
        trial = self.save_slot.game.ruleset.machine(machine.rules, deepcopy(machine.state))
        trial.apply(action)
        return bool(trial.state.spins_played > machine.state.spins_played)

    def pull(self) -> None:
        if self.can_pull:
            self.view.lever.pull()
        else:
            self.hurry()

    def grab(self, x: float, y: float) -> None:
        if self.can_pull:
            self.view.lever.grab(x, y)
        else:
            self.hurry()

    def lever_tripped(self) -> None:
        if self.can_pull:
            self._mashing.spin_began()
            self.act(self.lever_action())

    def hurry(self) -> None:
        """A press when no pull is possible. It skips whatever is being shown."""
        self.stage.camera.hurry()
        if self.busy and self._mashing.may_skip:
            self.view.skip()
            self._mashing.skipped()
        elif self._mashing.holds_lever:
            self.effects.play("lever_ratchet", volume=0.5)
            self._mashing.pressed()

    def is_under(self, x: float, y: float) -> bool:
        return self.view.lever.is_under(x, y)

    def drag(self, x: float, y: float) -> None:
        self.view.lever.drag(x, y)

    def release(self) -> None:
        self.view.lever.release()

    def let_go(self) -> None:
        self.view.lever.cancel()

    def spot(self, name: str) -> Rect:
        return self.view.lever.spot() if name == "lever" else self.view.spot(name)

    def update(self, dt: float, speed: float, focus: str) -> None:
        view = self.view
        view.lever.advance(dt)
        self._mashing.update(dt, speed)
        view.update(dt, speed)
        view.lever.usable, view.lever.focused = self.can_pull, focus == "lever"
        view.highlight(self.open, focus)
