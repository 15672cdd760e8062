"""The landing between two floors: its doors, and what lies behind each."""

from bisect import bisect_right
from itertools import accumulate
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.descent import landing_events, stock
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.encounters import DoorKind, LandingRules, Stall
from cloverpit.core.descent.events import DoorEntered, Event, LandingReached, RoomLeft
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.shop import open_stall
from cloverpit.core.descent.state import Door, Phase
from cloverpit.core.fixed import ONE
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg

_FEWEST_DOORS = 2


def reach(run: DescentRun) -> list[Event]:
    """All that lies behind the doors is drawn now, and can be seen."""
    state, rules = run.state, run.rules.landing
    assert rules
    is_prize_due, state.house_rule, state.lasting = state.hard_rule is not None, None, ()
    state.phase, state.offers, state.doors, state.hard_rule = Phase.LANDING, [], [], None
    state.forget_purchases()
    third, side_go, *draws = rng.words(state.seed, "doors", state.floor, 8)
    wanted = _FEWEST_DOORS + (rng.below(ONE, third) < rules.third_door)
    weights: dict[DoorKind, int] = rules.doors.by_kind()
    # A side go is never one of only two doors, as not every player wants one.
    has_side_go = rng.below(ONE, side_go) < run.rules.side_go.chance
    while len(state.doors) < (_FEWEST_DOORS if has_side_go else wanted) and any(weights.values()):
        cuts = list(accumulate(weights.values()))
        kind = list(weights)[bisect_right(cuts, rng.below(cuts[-1], draws.pop()))]
        del weights[kind]
        _add_door(run, rules, kind)
    if has_side_go:
        _add_door(run, rules, "side_go")
    if is_prize_due:
        _add_door(run, rules, "prize")
    return [LandingReached(state.floor, tuple(state.doors))]


def _add_door(run: DescentRun, rules: LandingRules, kind: DoorKind) -> None:
    """A door with nothing behind it is left out."""
    subjects, wares = list[str](), list[str]()
    match kind:
        case "dealer":
            wares = stock.for_stall(run, "charms", rules.dealer)
        case "workshop":
            wares = stock.for_stall(run, "tools", rules.workshop) if run.has("tools") else []
        case "prize":
            wares = stock.for_gift(run, "charms", "rare", rules.prize_offers)
        case "event":
            subjects = landing_events.possible(run)
        case "side_go":
            subjects = sorted(run.rules.side_go.games)
        case "hard":
            is_allowed = run.state.floor + 1 != run.last_floor and not run.next_house_rule
            subjects = sorted(run.rules.house_rules) if is_allowed else []
        case _:
            assert_never(kind)
    if subjects or wares:
        drawn = rng.pick(subjects, rng.words(run.state.seed, f"door {kind}", run.state.floor, 1))
        run.state.doors.append(Door(kind, drawn[0] if drawn else "", tuple(wares)))


def check_door(run: DescentRun, at: int) -> Refusal | None:
    if at not in range(len(run.state.doors)):
        return Refusal(msg("There is no such door."))
    if run.state.doors[at].is_used:
        return Refusal(msg("You have been through that door."))
    if (short := run.toll(at) - run.state.money) > 0:
        return Refusal(msg("You need {short:money} more.", short=short))
    return None


def after_toll(run: DescentRun, at: int) -> DescentRun:
    """A copy of the run with the money that it would have behind a door, to judge what is there."""
    inside = DescentRun(run.rules, run.state.copy(), run.build)
    inside.state.money = max(0, run.state.money - run.toll(at))
    return inside


def free_picks(run: DescentRun, door: Door) -> int:
    stall = _stall(run, door)
    return stall.free if stall else int(door.kind == "prize")


def door_prices(run: DescentRun, at: int) -> list[int | None]:
    """Of each ware behind a door, once any free picks are taken. None is a charm already held."""
    door = run.state.doors[at]
    stall, held = _stall(run, door), run.loadout.charms
    return [
        None if ware in held else run.price_of(ware, stall) if stall else 0 for ware in door.wares
    ]


def _stall(run: DescentRun, door: Door) -> Stall | None:
    rules = run.rules.landing
    assert rules
    return {"dealer": rules.dealer, "workshop": rules.workshop}.get(door.kind)


def enter(run: DescentRun, at: int) -> list[Event]:
    state, door = run.state, run.state.doors[at]
    state.money -= run.toll(at)
    state.doors[at], state.room = door._replace(is_used=True), at
    record(state.feats, "doors")
    events: list[Event] = [DoorEntered(at, door, state.money)]
    match door.kind:
        case "dealer" | "workshop":
            events.append(open_stall(run, door.kind, door.wares, free_picks(run, door)))
        case "prize":
            events.append(open_stall(run, "gift", door.wares, free_picks(run, door)))
        case "event":
            state.phase, state.events_met = Phase.EVENT, (*state.events_met, door.subject)
        case "side_go":
            (state.side_go,) = (game for game in run.rules.side_go.games if game == door.subject)
            state.phase = Phase.AWAY
        case "hard":
            state.hard_rule, state.room = door.subject, None
        case _:
            assert_never(door.kind)
    return events


def leave_room(run: DescentRun) -> list[Event]:
    run.state.back_to_landing()
    return [RoomLeft()]
