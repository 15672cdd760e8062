"""Setting off the effects that wait for a trigger, and what they can do to a run."""

from collections.abc import Sequence

from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.effects.base import MAX_LEVEL
from cloverpit.core.descent.effects.triggered import Trigger
from cloverpit.core.descent.events import Event, Fired, FiredChange, Shattered
from cloverpit.core.descent.pay import Win, window_reader
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Held


class Firing:
    """One source acting on the run. Each change is kept within its limits, and makes an event."""

    def __init__(self, run: DescentRun, source: Source, events: list[Event]) -> None:
        self.run, self.source, self._events = run, source, events
        self.shatters = False

    @property
    def slot(self) -> int:
        assert self.source.slot is not None  # the rules give `needs_charm` effects only to charms
        return self.source.slot

    @property
    def held(self) -> Held:
        return self.run.state.shelf[self.slot]

    @property
    def starting_level(self) -> int:
        return self.run.rules.charms[self.held.charm].level

    def earn(self, amount: int) -> None:
        state, source = self.run.state, self.source
        state.earn(amount)
        if source.origin == "charm":
            state.income[source.id] = state.income.get(source.id, 0) + amount
        self._report("money", amount, state.money)

    def add_debt(self, amount: int) -> None:
        self.run.state.added_debt += amount
        self._report("debt", amount, self.run.debt)

    def give_charges(self, amount: int) -> None:
        state = self.run.state
        amount = min(amount, self.run.rules.tricks.most_charges - state.charges)
        state.charges += amount
        self._report("charges", amount, state.charges)

    def give_spins(self, amount: int) -> None:
        state, amount = self.run.state, min(amount, self.run.room_for_spins)
        state.spins_left += amount
        self._report("spins", amount, state.spins_left)

    def set_level(self, level: int) -> None:
        state, held, level = self.run.state, self.held, min(max(0, level), MAX_LEVEL)
        state.shelf[self.slot] = held._replace(level=level)
        record(state.feats, "top_level", level - self.starting_level)
        self._report("level", level - held.level, level)

    def _report(self, what: FiredChange, amount: int, now: int) -> None:
        if amount:
            self._events.append(Fired(self.source, what, amount, now))


def fire(
    run: DescentRun,
    triggers: Sequence[Trigger],
    counts: Counts | None = None,
    wins: Sequence[Win] = (),
) -> list[Event]:
    """Every effect reads the counts from before any of them acted. Charms shatter last."""
    state, reactions = run.state, run.build.reactions
    waiting = [bound for trigger in triggers for bound in reactions.get(trigger, ())]
    if not waiting:
        return []
    counts = counts or run.counts(spins_left=state.spins_left)
    events: list[Event] = []
    broken = set()
    for source, effect, holder in waiting:
        if times := effect.times(window_reader(counts.reader(holder), state.drums, wins)):
            effect.react(firing := Firing(run, source, events), times)
            if firing.shatters:
                broken.add(firing.slot)
    return events + [
        Shattered(slot, state.shelf.pop(slot).charm) for slot in sorted(broken, reverse=True)
    ]
