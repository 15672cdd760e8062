"""What holds whatever the player and the agent do."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import RefusedError
from cloverpit.core.pit.actions import (
    Buy,
    CashOut,
    Continue,
    Pull,
    Reroll,
    RunCommand,
    SetAdaptation,
)
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.core.pit.events import Bought, Rerolled, RoundWon, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase
from cloverpit.games.pit.sim.policies import RandomPolicy
from tests.core.support import RULES, rules_with, start

ACTIONS = [
    *[Pull()] * 16,
    *[Continue()] * 6,
    *map(Buy, range(-1, 5)),
    *map(SetAdaptation, Adaptation),
    *map(RunCommand, [*COMMANDS, "unknown"]),
    CashOut(),
    Reroll(),
]
actions = st.lists(st.sampled_from(ACTIONS), min_size=60, max_size=150)
seeds = st.text(max_size=8)


@settings(max_examples=80)
@given(seeds, actions)
def test_the_books_balance_and_a_refusal_changes_nothing(seed, played):
    rules = rules_with(economy__unused_spin_bonus=1, store__reroll_price=60)
    machine = start(rules, seed, Adaptation.AGENT, RandomPolicy("any"))
    state, money = machine.state, 1000
    for action in played:
        before = deepcopy(state)
        if machine.check(action):
            with pytest.raises(RefusedError):
                machine.apply(action)
            assert state == before
            continue
        assert state == before
        for event in machine.apply(action):
            if isinstance(event, Spun):
                money += event.pay + event.refund - event.cost
            elif isinstance(event, Bought | Rerolled):
                money -= event.price
            elif isinstance(event, RoundWon):
                money += event.bonus
        assert state.money == money >= 0
        assert min(state.spins_left, state.free_spins) >= 0
        assert len({offer.item for offer in state.offers}) == 4
        assert -10_000 <= machine.dial_luck <= 10_000
        assert all(7500 <= tuning <= 15_000 for tuning in state.dials[2:4])
        if state.phase is Phase.PLAYING:
            assert state.free_spins or (state.spins_left and money >= machine.spin_cost)


@settings(max_examples=25)
@given(seeds, actions)
def test_the_state_is_the_whole_run(seed, played):
    machine, other_rules = start(RULES, seed, Adaptation.RULES), rules_with()
    for action in played:
        if machine.check(action) is None:
            twin = PitMachine(other_rules, deepcopy(machine.state))
            assert twin.apply(action) == machine.apply(action)
            assert twin.state == machine.state


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"economy__starting_money": 9}, "cost of the first spin"),
        ({"director__help_items__luck": "nothing"}, "there is no nothing"),
        ({"director__reward__band_low": 9}, "more than band_low"),
        ({"adaptation__luck__start": 2}, "from low to high"),
        (
            {"lines__column": {"name": "C", "rows": [0] * 5, "multiplier": 1}},
            "kept for the columns",
        ),
        (
            {
                "store__items__upgrade_3__effects": [
                    {"kind": "symbol_bonus", "symbol": "x", "amount": 1}
                ]
            },
            "one of the symbols",
        ),
    ],
)
def test_rules_that_cannot_be_played_are_rejected(change, message):
    with pytest.raises(ValidationError, match=message):
        rules_with(**change)
