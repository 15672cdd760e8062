"""What is played by hand: the tools and items in the pocket, and some charms."""

from collections.abc import Sequence
from typing import assert_never

from cloverpit.core.descent.actions import DropTool, HandAction, PlayCharm, UseTool
from cloverpit.core.descent.changes.base import Change, Moment, Pick, Target
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.events import CharmPlayed, Event, ToolUsed
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.triggers import fire
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.symbols import COLUMNS, ROWS

_ONLY_WHEN: dict[frozenset[Moment], Message] = {
    frozenset(("spin",)): msg("It works only on stopped reels, before the pay is collected."),
    frozenset(("rest",)): msg("It works only between a floor's spins."),
    frozenset(("rest", "spin")): msg("It works only on a floor, not on a landing."),
}
_NOT_IN_A_SPIN = msg("Collect the pay first.")


def changes_of(run: DescentRun, action: UseTool | PlayCharm) -> Sequence[Change]:
    """A timed item has none."""
    if isinstance(action, PlayCharm):
        play = run.rules.charms[run.state.shelf[action.slot].charm].play
        return play.does if play else ()
    tool = run.rules.tools.get(run.state.pocket[action.slot])
    return tool.does if tool else ()


def picks_of(run: DescentRun, action: UseTool | PlayCharm) -> tuple[Pick, ...]:
    changes = changes_of(run, action)
    return changes[0].picks if changes else ()


def unavailable(run: DescentRun, action: UseTool | PlayCharm) -> Message | None:
    """Why it cannot be used now, whatever the player would pick."""
    if isinstance(action, PlayCharm):
        if reason := _unplayable(run, action.slot):
            return reason
    elif action.slot not in range(len(run.state.pocket)):
        return msg("There is no tool there.")
    changes = changes_of(run, action)
    moments = changes[0].moments if changes else frozenset[Moment](("rest",))
    if run.moment not in (moments := moments.intersection(*(one.moments for one in changes))):
        return _ONLY_WHEN.get(moments, _NOT_IN_A_SPIN)
    if not changes:
        return None if run.state.spins_left else msg("No spin is left for it.")
    first = changes[0]
    return first.idle_reason(run) or (None if first.picks else first.refusal(run, first.aim(run)))


def _unplayable(run: DescentRun, slot: int) -> Message | None:
    if slot not in range(len(run.state.shelf)):
        return msg("There is no charm there.")
    held = run.state.shelf[slot]
    if not (play := run.rules.charms[held.charm].play):
        return msg("That charm works by itself.")
    if slot in run.build.muted:
        return msg("That charm is silenced.")
    if held.uses >= play.uses:
        return msg("It is used up until the next floor.")
    if play.charges and run.is_paid:
        return _ONLY_WHEN[frozenset(("rest", "spin"))]
    if play.charges > run.state.charges:
        return msg_n(
            "It takes {count} charge, and you have {held}.",
            "It takes {count} charges, and you have {held}.",
            play.charges,
            held=run.state.charges,
        )
    return None


def usable(run: DescentRun) -> list[UseTool | PlayCharm]:
    """With no places picked yet."""
    state, charms = run.state, run.rules.charms
    playable = [PlayCharm(at) for at, held in enumerate(state.shelf) if charms[held.charm].play]
    options: list[UseTool | PlayCharm] = [*map(UseTool, range(len(state.pocket))), *playable]
    return [option for option in options if not unavailable(run, option)]


def can_rescue(run: DescentRun) -> bool:
    return any(change.can_rescue for option in usable(run) for change in changes_of(run, option))


def check(run: DescentRun, action: HandAction) -> Refusal | None:
    if isinstance(action, DropTool):
        is_there = action.slot in range(len(run.state.pocket))
        return None if is_there else Refusal(msg("There is no tool there."))
    reason = unavailable(run, action) or _bad_picks(run, picks_of(run, action), action.places)
    if not reason and action.places:
        reason = changes_of(run, action)[0].refusal(run, Target(action.places))
    return Refusal(reason) if reason else None


def _bad_picks(run: DescentRun, picks: Sequence[Pick], places: Sequence[Place]) -> Message | None:
    if len(places) != len(picks):
        return msg("Pick what to use it on.") if picks else msg("It needs nothing picked.")
    strips = run.state.strips or ()
    for pick, (reel, at) in zip(picks, places, strict=True):
        if reel not in range(COLUMNS):
            return msg("There is no such reel.")
        if at not in range(ROWS if pick == "cell" else len(strips[reel])):
            return msg("There is no such face.")
    picked = {place.reel for place in places} if "reel" in picks else set(places)
    return msg("Pick different ones.") if len(picked) < len(places) else None


def apply(run: DescentRun, action: HandAction) -> list[Event]:
    state, events = run.state, list[Event]()
    match action:
        case DropTool(slot):
            Firing(run, run.source_of(state.pocket[slot]), events).take_tool(slot)
        case UseTool(slot, places):
            changes, ware = changes_of(run, action), state.pocket.pop(slot)
            events.append(ToolUsed(slot, ware))
            record(state.feats, "tools")
            state.tools_used += (ware,) * (ware not in state.tools_used)
            if item := run.rules.store.items.get(ware):
                state.inventory.add(ware, item)
            Firing(run, run.source_of(ware), events).make(changes, _targets(places))
            events += fire(run, ["tool"])
        case PlayCharm(slot, places):
            held = state.shelf[slot]
            play = run.rules.charms[held.charm].play
            assert play
            state.shelf[slot] = held._replace(uses=held.uses + 1)
            state.charges -= play.charges
            record(state.feats, "plays")
            events.append(CharmPlayed(slot, held.charm, state.charges))
            Firing(run, Source("charm", held.charm, slot), events).make(play.does, _targets(places))
        case _:
            assert_never(action)
    return events


def _targets(places: tuple[Place, ...]) -> list[Target]:
    return [Target(places)] if places else []
