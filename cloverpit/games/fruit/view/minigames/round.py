"""One minigame being played: its field runs by the rules' clock, and reports what scores."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeAlias

from cloverpit.core.fruit.minigames import (
    Clock,
    EndMinigame,
    Minigame,
    MinigameAction,
    MinigameEvent,
    MinigameRules,
    MinigameState,
    Scored,
)
from cloverpit.core.fruit.minigames.judges import COIN
from cloverpit.games.fruit.view.minigames.events import Heard, Paid, Said
from cloverpit.games.fruit.view.minigames.fields.field import FieldEvent
from cloverpit.games.fruit.view.minigames.playfield import CHECKPOINT, STEP, STEP_SECONDS, Playfield

RoundEvent: TypeAlias = FieldEvent | Paid | Heard | Said


class Round:
    """It plays on its own copy of the state, and calls `report` with each action."""

    field: Playfield

    def __init__(
        self, rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
    ) -> None:
        self.state = deepcopy(state)
        self.minigame = Minigame(rules, self.state)
        self.rules = self.minigame.rules
        self.before_step: Callable[[], object] = lambda: None
        self.is_replay = False  # then only what is enacted counts
        self._report = report
        self._events: list[RoundEvent] = []
        self._owed = 0.0

    @property
    def tick(self) -> int:
        return min(self.field.tick, self.rules.duration)

    @property
    def lag(self) -> float:
        """The seconds to draw the field behind its last step, so that it moves evenly."""
        return STEP_SECONDS - self._owed

    def advance(self, dt: float) -> None:
        """Takes fixed steps, so that the frame rate changes nothing."""
        self._collect_events()
        self._owed += dt
        while self._owed >= STEP_SECONDS - 1e-9 and not self.state.is_over:
            self._owed -= STEP_SECONDS
            self._step()

    def end(self) -> None:
        self._collect_events()
        if not self.state.is_over:
            self._act(EndMinigame(self.tick))

    def enact(self, action: MinigameAction, x: float, z: float) -> None:
        """In a replay: a recorded action, whose points are shown at this place."""
        scores = (event for event in self.minigame.apply(action) if isinstance(event, Scored))
        self._events += [Paid(x, z, scored, is_small=scored.fruit == COIN) for scored in scores]

    def take_events(self) -> list[RoundEvent]:
        events, self._events = self._events, []
        return events

    def _step(self) -> None:
        self.before_step()
        self._collect_events()
        self.field.step()
        self._collect_events()
        if self.is_replay:
            return
        if self.tick == self.rules.duration:
            self.end()
        elif not self.state.tick or self.tick + STEP > self.state.tick + CHECKPOINT:
            self._act(Clock(self.tick))

    def _collect_events(self) -> None:
        raise NotImplementedError

    def _allows(self, action: MinigameAction) -> bool:
        return not self.is_replay and self.minigame.check(action) is None

    def _act(self, action: MinigameAction) -> list[MinigameEvent]:
        events = self.minigame.apply(action)
        self._report(action)
        return events
