"""Setting off the effects that wait for a trigger."""

from collections.abc import Sequence

from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.effects.triggered import Trigger
from cloverpit.core.descent.events import Event, Shattered
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.pay import Win, window_reader
from cloverpit.core.descent.run import DescentRun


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
    due = [
        (source, effect, times)
        for source, effect, holder in waiting
        if (times := effect.times(window_reader(counts.reader(holder), state.drums, wins)))
    ]
    broken = {source.slot for source, effect, _ in due if effect.breaks_charm}
    events: list[Event] = []
    for source, effect, times in due:
        firing = Firing(run, source, events)
        firing.is_last = source.slot in broken
        effect.react(firing, times)
    slots = [slot for slot in reversed(range(len(state.shelf))) if slot in broken]
    return events + [Shattered(slot, state.shelf.pop(slot).charm) for slot in slots]
