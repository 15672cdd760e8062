"""Checks that a saved state fits its rules. One that does not would crash later."""

from collections.abc import Container

from cloverpit.core.descent.effects.base import MAX_LEVEL, MAX_SLOTS
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import RING, UNMARKED
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.store import MAX_OFFERS
from cloverpit.core.stored import ABSURD, expect, expect_counts, whole_numbers
from cloverpit.core.symbols import COLUMNS, ROWS

_MAX_COPIES = 100 * MAX_FLOORS


def check_state(rules: DescentRules, state: DescentState) -> None:
    expect_counts(_counts(state))
    expect(all(abs(number) < ABSURD for number in whole_numbers(state)), "an amount is absurd")
    expect(1 <= state.floor <= MAX_FLOORS, "the floor is out of range")
    expect(1 <= state.stake <= len(rules.stakes), "the stake is out of range")
    expect(state.machine in rules.machines, "it names a machine that its rules lack")
    expect(state.house_rule in (None, *rules.house_rules), "its rules lack its house rule")

    owned, running = state.inventory.owned, state.inventory.running
    charms = {*state.pool, *state.income, *state.mark_income, *(held.charm for held in state.shelf)}
    charms.update(state.lasting)
    expect(charms <= rules.charms.keys(), "it names a charm that its rules lack")
    offered = {offer.item for offer in state.offers} - rules.charms.keys()
    expect({*owned, *running, *offered} <= rules.store.items.keys(), "its rules lack an item")
    expect(all(copies <= _MAX_COPIES for copies in owned.values()), "it holds too many items")
    expect(len(state.offers) <= MAX_OFFERS, "it has too many offers")
    expect(len(state.shelf) <= MAX_SLOTS, "it holds too many charms")
    expect(all(held.level <= MAX_LEVEL for held in state.shelf), "a level is out of range")

    symbols, marks = state.drums
    expect(len(symbols) == len(marks) == RING, "the reels are the wrong size")
    expect(set(symbols) <= rules.symbols.keys(), "it names a symbol that its rules lack")
    expect(set(marks) <= {UNMARKED, *rules.marks}, "it names a mark that its rules lack")
    expect(state.last_pay is None or _fits(rules, state.last_pay), "its last pay is not possible")

    bought = (state.rerolls, state.charms_bought, state.upgrades_bought)
    expect(min(*bought, *DescentRun(rules, state).allowance) >= 0, "it has bought too much")
    expect(state.charms_bought <= _MAX_COPIES, "it has bought too much")
    expect(state.charges <= rules.tricks.most_charges, "it has too many charges")
    expect(state.spins_left <= rules.run.most_spins, "it has too many spins")
    expect(state.side_go in (None, *rules.side_go.games), "its rules lack its side go")
    if state.phase is Phase.AWAY:
        expect(state.side_go is not None, "it waits for a side go that was not offered")
    if state.phase in (Phase.READY, Phase.AWAY):
        expect(state.spins_left > 0, "it is in play with no spin left to play")
    if state.phase is Phase.TRICKS:
        expect(DescentRun(rules, state).can_trick, "it waits for a trick that cannot be played")


def _fits(rules: DescentRules, pay: Pay) -> bool:
    names: dict[str, Container[str]] = {
        "line": rules.paylines,
        "charm": rules.charms,
        "mark": rules.marks,
        "item": rules.store.items,
        "house": rules.house_rules,
        "stake": dict.fromkeys(str(at + 1) for at in range(len(rules.stakes))),
        "machine": rules.machines,
    }
    return all(
        group.line in rules.paylines
        and group.symbol in rules.symbols
        and all(0 <= row < ROWS and 0 <= column < COLUMNS for row, column in group.cells)
        for group in pay.groups
    ) and all(
        step.source.id in names[step.source.origin]
        and step.group in (None, *range(len(pay.groups)))
        for step in pay.steps
    )


def _counts(state: DescentState) -> list[int]:
    return [
        *(state.money, state.added_debt, state.score, state.best_pay, state.floors_cleared),
        *(state.spins_left, state.spins_used, state.spins_played, state.wins, state.losses),
        *(state.charges, state.held_reels, state.stocks),
        *(held.level for held in state.shelf),
        *state.inventory.owned.values(),
        *state.inventory.running.values(),
        *state.feats.values(),
    ]
