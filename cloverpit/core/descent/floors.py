"""Floors: arriving on a floor, running out of spins, and paying the debt."""

from cloverpit.core.descent import bonus_round, bosses, landing, pocket, schedule, shop
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.events import (
    DebtDue,
    DebtPaid,
    Escaped,
    Event,
    FloorReached,
    GameOver,
    Left,
    LeftBehind,
    ModifierEnded,
    PhaseBegan,
)
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.triggers import fire


def arrive(run: DescentRun, floor: int) -> list[Event]:
    state = run.state
    events = _leave_behind(run, run.lift_limit) if floor > 1 else []
    house_rule = state.hard_rule or schedule.house_rule_on(run, floor)
    state.assessed = run.assessment
    state.floor, state.phase, state.house_rule = floor, Phase.READY, house_rule
    state.added_debt = state.spins_used = state.finale_phase = 0
    state.lasting, state.doors = (), []
    state.forget_purchases()
    state.shelf = [held._replace(uses=0) for held in state.shelf]
    ended = [one for one in state.modifiers if one.last_floor and one.last_floor < floor]
    state.modifiers = [one for one in state.modifiers if one not in ended]
    events += [ModifierEnded(one.modifier) for one in ended]
    state.spins_left = min(run.build.spins + run.carried_spins, run.rules.run.most_spins)
    state.charges = run.build.charges
    if phase := run.finale_phase:
        run.change_floor(phase.spins, phase.charges)
    boss, state.next_boss = schedule.boss_on(run, floor), schedule.boss_on(run, floor + 1)
    events += [FloorReached(floor, run.debt, house_rule, boss), *fire(run, ["floor"])]
    state.opened_covered += floor > 1 and state.money >= run.debt
    return [*events, *bosses.begin(run, boss), shop.restock(run), *bonus_round.offer(run)]


def _leave_behind(run: DescentRun, limit: int | None) -> list[Event]:
    state = run.state
    if limit is None or (excess := state.money - limit) <= 0:
        return []
    state.money = limit
    state.score += excess
    return [LeftBehind(excess, state.money)]


def pay_debt(run: DescentRun) -> list[Event]:
    state, settlement = run.state, run.settlement()
    state.money -= settlement.debt
    if run.has_next_phase:
        return _next_phase(run, settlement.debt)
    state.earn(settlement.reward + settlement.interest)
    state.floors_cleared, state.side_go, state.is_guided = state.floor, None, False
    record(state.feats, "floors", state.floor)
    record(state.feats, "early_spins", settlement.unused_spins)
    record(state.feats, "full_interest", 0 < settlement.interest == run.interest_cap)
    bosses.begin(run, None)
    events = [DebtPaid(state.floor, settlement, state.money), *fire(run, ["payment"])]
    if state.floor == run.last_floor:
        state.phase = Phase.ESCAPED
        if state.machine in run.rules.challenges:
            record(state.feats, "challenges")
        else:
            record(state.feats, "stake_won", state.stake)
        return [*events, Escaped()]
    return events + (leave(run) if state.floor == MAX_FLOORS else go_on(run))


def _next_phase(run: DescentRun, paid: int) -> list[Event]:
    """The Collector sweeps the table, so each phase is won on its own spins."""
    state = run.state
    swept = _leave_behind(run, 0)
    state.finale_phase, state.added_debt, state.hexes = state.finale_phase + 1, 0, ()
    phase = run.finale_phase
    assert phase
    # There are few phases, so their spins may pass the cap on a floor's.
    state.spins_left = min(state.spins_left + phase.spins, run.rules.run.most_spins)
    run.change_floor(0, phase.charges)
    state.phase = Phase.READY
    began = PhaseBegan(state.finale_phase, phase.boss, paid, run.debt, state.spins_left)
    return [*swept, began, *bosses.begin(run, phase.boss)]


def go_on(run: DescentRun) -> list[Event]:
    return landing.reach(run) if run.has("landings") else arrive(run, run.state.floor + 1)


def call_in_debt(run: DescentRun) -> list[Event]:
    """After anything that can change the spins or the money: is the debt due, or the run lost?"""
    state, events = run.state, list[Event]()
    if state.phase is Phase.READY and not state.spins_left:
        if state.money < run.debt:
            events += fire(run, ["shortfall"])
        if not state.spins_left:
            state.phase, state.side_go = Phase.DUE, None
            events.append(DebtDue(run.debt, max(0, run.debt - state.money)))
    elif state.phase is Phase.DUE and state.spins_left:
        state.phase = Phase.READY
    is_short = state.phase is Phase.DUE and state.money < run.debt
    if is_short and not (shop.could_raise(run) or pocket.can_rescue(run)):
        events += lose(run)
    return events


def lose(run: DescentRun) -> list[Event]:
    run.state.phase = Phase.LOST
    return [GameOver(run.state.floor, max(0, run.debt - run.state.money))]


def leave(run: DescentRun) -> list[Event]:
    run.state.phase = Phase.LEFT
    return [Left(run.state.score)]
