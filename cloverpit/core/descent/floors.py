"""Floors: arriving on a floor, running out of spins, and paying the debt."""

from cloverpit.core.descent import bonus_round, shop
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.events import (
    DebtDue,
    DebtPaid,
    Escaped,
    Event,
    FloorReached,
    GameOver,
    Left,
)
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.triggers import fire


def arrive(run: DescentRun, floor: int) -> list[Event]:
    state = run.state
    state.floor, state.phase, state.house_rule = floor, Phase.READY, run.house_rule_on(floor)
    state.added_debt = state.spins_used = 0
    state.lasting = ()
    state.rerolls = state.charms_bought = state.upgrades_bought = 0
    state.spins_left = min(run.build.spins + run.carried_spins, run.rules.run.most_spins)
    state.charges = run.build.charges
    reached = FloorReached(floor, run.debt, state.house_rule)
    return [reached, *fire(run, ["floor"]), shop.restock(run), *bonus_round.offer(run)]


def pay_debt(run: DescentRun) -> list[Event]:
    state, settlement = run.state, run.settlement()
    state.money -= settlement.debt
    state.earn(settlement.reward + settlement.interest)
    state.floors_cleared, state.side_go = state.floor, None
    record(state.feats, "floors", state.floor)
    record(state.feats, "early_spins", settlement.unused_spins)
    record(state.feats, "full_interest", 0 < settlement.interest == run.interest_cap)
    events = [DebtPaid(state.floor, settlement, state.money), *fire(run, ["payment"])]
    if state.floor == run.last_floor:
        state.phase = Phase.ESCAPED
        record(state.feats, "stake_won", state.stake)
        return [*events, Escaped()]
    return events + (leave(run) if state.floor == MAX_FLOORS else arrive(run, state.floor + 1))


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
    if state.phase is Phase.DUE and state.money < run.debt and not shop.could_raise(run):
        events += lose(run)
    return events


def lose(run: DescentRun) -> list[Event]:
    run.state.phase = Phase.LOST
    return [GameOver(run.state.floor, max(0, run.debt - run.state.money))]


def leave(run: DescentRun) -> list[Event]:
    run.state.phase = Phase.LEFT
    return [Left(run.state.score)]
