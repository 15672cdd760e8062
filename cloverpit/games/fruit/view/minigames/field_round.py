"""A round of falling fruit: it drops the schedule's fruit, and reports where each one ends."""

from collections import deque
from collections.abc import Callable

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import (
    MinigameAction,
    MinigameRules,
    MinigameState,
    Scored,
    Settle,
)
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.events import Paid
from cloverpit.games.fruit.view.minigames.fields import FIELDS
from cloverpit.games.fruit.view.minigames.fields.field import Appeared, Ended, FallingFruit, Field
from cloverpit.games.fruit.view.minigames.playfield import CHECKPOINT
from cloverpit.games.fruit.view.minigames.round import Round

WARNING = 1500  # ticks before the target changes


class FieldRound(Round):
    field: Field

    def __init__(
        self, rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
    ) -> None:
        super().__init__(rules, state, report)
        self.schedule = self.minigame.schedule
        self.field = FIELDS[state.game](self.minigame.speed / ONE)
        self.field.tick = state.tick
        # No fruit that may have been seen before a reload is dropped again after it.
        seen = state.tick + CHECKPOINT if state.tick else -1
        self._waiting = deque(drop for drop in self.schedule.drops if drop.tick > seen)

    @property
    def next_drop(self) -> Drop | None:
        return self._waiting[0] if self._waiting else None

    def _step(self) -> None:
        self.field.set_gravity(self.rules.phase(self.tick).gravity / ONE)
        super()._step()
        while self._waiting and self._waiting[0].tick <= self.tick:
            self._events.append(Appeared(self.field.add(self._waiting.popleft())))

    def _collect_events(self) -> None:
        events, self.field.events = self.field.events, []
        for event in events:
            self._events.append(event)
            if isinstance(event, Ended) and event.fate:
                self._settle(event.fruit, Settle(self.tick, event.fruit.drop.number, event.fate))

    def _settle(self, fruit: FallingFruit, settle: Settle) -> None:
        if self._allows(settle):
            scores = (event for event in self._act(settle) if isinstance(event, Scored))
            self._events += [Paid(fruit.x, fruit.z, scored) for scored in scores]
