"""One minigame being played: its field runs by the rules' clock, and reports what scores."""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple, TypeAlias

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import (
    Clock,
    EndMinigame,
    Minigame,
    MinigameAction,
    MinigameEvent,
    MinigameRules,
    MinigameState,
    Scored,
    Settle,
)
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.fields import FIELDS
from cloverpit.games.fruit.view.minigames.fields.field import (
    STEP,
    STEP_SECONDS,
    Ended,
    FallingFruit,
    FieldEvent,
)

CHECKPOINT = 1000  # ticks; the saved clock is never further behind than this
WARNING = 1500  # ticks before the target changes


class Appeared(NamedTuple):
    fruit: FallingFruit


class Paid(NamedTuple):
    """It follows the `Ended` of the same fruit."""

    fruit: FallingFruit
    scored: Scored


RoundEvent: TypeAlias = FieldEvent | Appeared | Paid


class Round:
    """It plays on its own copy of the state, and calls `report` with each action."""

    def __init__(
        self, rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
    ) -> None:
        self.state = deepcopy(state)
        self.minigame = Minigame(rules, self.state)
        self.rules, self.schedule = self.minigame.rules, self.minigame.schedule
        self.field = FIELDS[state.game](self.minigame.speed / ONE)
        self.field.tick = state.tick
        self.before_step: Callable[[], object] = lambda: None
        self._report = report
        self._events: list[RoundEvent] = []
        self._owed = 0.0
        # No fruit that may have been seen before a reload is dropped again after it.
        seen = state.tick + CHECKPOINT if state.tick else -1
        self._waiting = deque(drop for drop in self.schedule.drops if drop.tick > seen)

    @property
    def tick(self) -> int:
        return min(self.field.tick, self.rules.duration)

    @property
    def next_drop(self) -> Drop | None:
        return self._waiting[0] if self._waiting else None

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
        event, self._events = self._events, []
        return event

    def _step(self) -> None:
        field, state = self.field, self.state
        self.before_step()
        self._collect_events()
        field.set_gravity(self.rules.phase(self.tick).gravity / ONE)
        field.step()
        self._collect_events()
        if self.tick == self.rules.duration:
            self.end()
            return
        if not state.tick or self.tick + STEP > state.tick + CHECKPOINT:
            self._act(Clock(self.tick))
        while self._waiting and self._waiting[0].tick <= self.tick:
            self._events.append(Appeared(field.add(self._waiting.popleft())))

    def _collect_events(self) -> None:
        events, self.field.events = self.field.events, []
        for event in events:
            self._events.append(event)
            if isinstance(event, Ended) and event.fate:
                self._settle(event.fruit, Settle(self.tick, event.fruit.drop.number, event.fate))

    def _settle(self, fruit: FallingFruit, settle: Settle) -> None:
        if self.minigame.check(settle) is None:
            events = self._act(settle)
            self._events += [Paid(fruit, event) for event in events if isinstance(event, Scored)]

    def _act(self, action: MinigameAction) -> list[MinigameEvent]:
        events = self.minigame.apply(action)
        self._report(action)
        return events
