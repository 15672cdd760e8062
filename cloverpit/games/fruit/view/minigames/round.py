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
)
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

    def take_events(self) -> list[RoundEvent]:
        events, self._events = self._events, []
        return events

    def _step(self) -> None:
        self.before_step()
        self._collect_events()
        self.field.step()
        self._collect_events()
        if self.tick == self.rules.duration:
            self.end()
        elif not self.state.tick or self.tick + STEP > self.state.tick + CHECKPOINT:
            self._act(Clock(self.tick))

    def _collect_events(self) -> None:
        raise NotImplementedError

    def _act(self, action: MinigameAction) -> list[MinigameEvent]:
        events = self.minigame.apply(action)
        self._report(action)
        return events
