"""Effects that wait for a trigger. None of them is a trigger itself, so none can loop."""

from collections.abc import Sequence

from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.effects import Gain, Grant, Reaction, Trigger
from cloverpit.core.descent.events import Event, Fired, Shattered
from cloverpit.core.descent.feats import note
from cloverpit.core.descent.parts import MAX_LEVEL
from cloverpit.core.descent.pay import Win, window_reader
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Bound, Source
from cloverpit.core.fixed import scale


def fire(
    run: DescentRun,
    triggers: Sequence[Trigger],
    counts: Counts | None = None,
    wins: Sequence[Win] = (),
) -> list[Event]:
    """All read the counts from before any of them acted. Charms shatter last."""
    state, reactions = run.state, run.build.reactions
    waiting = [bound for trigger in triggers for bound in reactions.get(trigger, ())]
    if not waiting:
        return []
    counts = counts or run.counts(spins_left=state.spins_left)
    events: list[Event] = []
    broken = set()
    for bound in waiting:
        times = bound.effect.times(window_reader(counts.reader(bound.holder), state.drums, wins))
        if times and bound.effect.kind == "shatter" and bound.holder is not None:
            broken.add(bound.holder)
        elif times and (fired := _react(run, bound, times)).amount:
            events.append(fired)
    return events + [
        Shattered(slot, state.shelf.pop(slot).charm) for slot in sorted(broken, reverse=True)
    ]


def _react(run: DescentRun, bound: Bound[Reaction], times: int) -> Fired:
    source, effect, slot = bound
    if effect.kind == "gain":
        return _gain(run, source, effect, times)
    if effect.kind == "grant":
        return _grant(run, source, effect, times)
    assert slot is not None  # the rules let only a charm grow
    held = run.state.shelf[slot]
    first = run.rules.charms[held.charm].level
    level = held.level + effect.by * times if effect.kind == "grow" else first
    level = min(max(0, level), MAX_LEVEL)
    run.state.shelf[slot] = held._replace(level=level)
    note(run.state.feats, "top_level", level - first)
    return Fired(source, "level", level - held.level, level)


def _gain(run: DescentRun, source: Source, effect: Gain, times: int) -> Fired:
    state = run.state
    amount = scale(run.listed_debt, effect.share) * times
    if effect.what == "debt":
        state.added_debt += amount
        return Fired(source, "debt", amount, run.debt)
    state.earn(amount)
    if source.origin == "charm":
        state.income[source.id] = state.income.get(source.id, 0) + amount
    return Fired(source, "money", amount, state.money)


def _grant(run: DescentRun, source: Source, effect: Grant, times: int) -> Fired:
    if effect.what == "charges":
        return give_charges(run, source, effect.amount * times)
    amount = min(effect.amount * times, room_for_spins(run))
    run.state.spins_left += amount
    return Fired(source, "spins", amount, run.state.spins_left)


def give_charges(run: DescentRun, source: Source, amount: int) -> Fired:
    amount = min(amount, run.rules.tricks.most_charges - run.state.charges)
    run.state.charges += amount
    return Fired(source, "charges", amount, run.state.charges)


def room_for_spins(run: DescentRun) -> int:
    """The cap on a floor's spins is what makes every floor end."""
    return max(0, run.rules.run.most_spins - run.state.spins_used - run.state.spins_left)
