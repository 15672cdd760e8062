"""The events behind a landing's doors: trades with their odds stated."""

from cloverpit.core import rng
from cloverpit.core.descent import stock
from cloverpit.core.descent.encounters import Choice
from cloverpit.core.descent.events import Chosen, Event, RoomLeft
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.shop import open_stall
from cloverpit.core.descent.sources import Source
from cloverpit.core.fixed import ONE
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import Message, msg


def possible(run: DescentRun) -> list[str]:
    """Those not yet met, with a choice that can be taken. Few are checked, as that is slow."""
    events, state = run.rules.events, run.state
    names = [name for name in sorted(events) if name not in state.events_met] or sorted(events)
    for name in rng.pick(names, rng.words(state.seed, "events", state.floor, len(names))):
        if any(not why_not(run, choice) for choice in events[name].choices):
            return [name]
    return []


def why_not(run: DescentRun, choice: Choice) -> Message | None:
    """A choice is open only if all that it says can happen."""
    if (short := run.cost_of(choice) - run.state.money) > 0:
        return msg("You need {short:money} more.", short=short)
    changes = (*choice.does, *choice.wins, *choice.loses)
    return next(filter(None, (change.refusal(run, change.aim(run)) for change in changes)), None)


def check(run: DescentRun, at: int) -> Refusal | None:
    choices = run.rules.events[run.event_id].choices
    reason = why_not(run, choices[at]) if at in range(len(choices)) else msg("No such choice.")
    return Refusal(reason) if reason else None


def choose(run: DescentRun, at: int) -> list[Event]:
    state, name = run.state, run.event_id
    choice = run.rules.events[name].choices[at]
    state.money -= run.cost_of(choice)
    (word,) = rng.words(state.seed, "gamble", state.floor, 1)
    won = None if choice.chance == ONE else rng.below(ONE, word) < choice.chance
    events: list[Event] = [Chosen(name, at, won, state.money)]
    firing = Firing(run, Source("event", name), events)
    firing.make((*choice.does, *(choice.wins if won else choice.loses)))
    if gift := firing.gift:
        wares = stock.for_gift(run, gift.wares, gift.rarity, gift.offers)
        return [*events, open_stall(run, "gift", wares, gift.take)]
    state.back_to_landing()
    return [*events, RoomLeft()]
