"""What holds for any build and any player, and what the bots may know."""

import json
import random
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from cloverpit.core.descent import actions as act
from cloverpit.core.descent.consistency import check_state
from cloverpit.core.descent.events import BonusRoundEnded, Bought, Counted, DebtPaid, Fired, Sold
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import DescentState, Held
from cloverpit.core.descent.text import fired_text, step_text
from cloverpit.games.descent.bots import make_bot
from cloverpit.games.descent.bots.study import Conditions, play
from cloverpit.text.messages import render
from tests.games.descent.support import BUILT_IN, RULES, rules_with, start

STATE = TypeAdapter(DescentState)
ACTIONS = [
    *[act.Pull(), act.Collect()] * 14,
    *[act.PayDebt()] * 2,
    *(act.Nudge(reel, step) for reel, step in ((0, 1), (2, -1), (4, 1), (5, 0))),
    *(act.Roll(1), act.Hold(()), act.Hold((0, 1, 2, 3)), act.Move(0, 1), act.Move(3, 0)),
    *map(act.Buy, range(-1, 5)),
    *(act.Sell(2), act.Sell(0), act.Reroll(), act.GiveUp(), act.GoOn(), act.Leave()),
    *(act.AcceptBonusRound(), act.DeclineBonusRound(), act.FinishBonusRound(77)),
]
shelves = st.lists(st.sampled_from(sorted(RULES.charms)), min_size=3, max_size=5, unique=True)
setups = st.fixed_dictionaries(
    {"stake": st.integers(1, 5), "machine": st.sampled_from(sorted(RULES.machines))}
)


def income_of(event):
    match event:
        case Counted():
            return event.pay.total
        case Fired(what="money"):
            return event.amount
        case Bought():
            return -event.price
        case Sold():
            return event.price
        case BonusRoundEnded():
            return event.reward
        case DebtPaid(settlement=paid):
            return paid.reward + paid.interest - paid.debt
    return 0


@settings(max_examples=40)
@given(shelves, setups, st.text(max_size=8))
def test_any_build_plays_to_an_end_with_every_coin_accounted_for(shelf, setup, seed):
    machine, dice = start(*shelf, seed=seed, setup=setup), random.Random(seed)
    state = machine.state
    for _ in range(20_000):
        if machine.check(action := dice.choice(ACTIONS)):
            continue
        money = state.money - machine.reroll_price * (action == act.Reroll())
        events = machine.apply(action)
        assert state.money == money + sum(map(income_of, events))
        check_state(RULES, state)
        for event in events:
            if isinstance(event, Counted) and event.pay.steps:
                assert event.pay.steps[-1].total == event.pay.total
                assert all(
                    all(map(render, step_text(RULES, event.pay, step))) for step in event.pay.steps
                )
            assert not isinstance(event, Fired) or render(fired_text(event))
        if state.is_over:
            break
    assert state.is_over


@settings(max_examples=8)
@given(shelves, st.text(max_size=8))
def test_reloading_before_each_action_rerolls_nothing(shelf, seed):
    straight, dice = start(*shelf, seed=seed), random.Random(seed)
    saved = STATE.dump_json(straight.state)
    # Stored rules may come back with their keys in another order.
    stored = DescentRules.model_validate_json(json.dumps(RULES.model_dump(), sort_keys=True))
    for action in dice.choices(ACTIONS, k=250):
        reloaded = DescentMachine(stored, STATE.validate_json(saved))
        assert reloaded.check(action) == straight.check(action)
        if not straight.check(action):
            assert reloaded.apply(action) == straight.apply(action)
            saved = STATE.dump_json(reloaded.state)
    assert STATE.validate_json(saved) == straight.state


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"shelf": [Held("gone")]}, "a charm that its rules lack"),
        ({"floor": 0}, "floor is out of range"),
        ({"money": -1}, "absurd"),
        ({"spins_left": 0}, "no spin left"),
        ({"rerolls": 10**9}, "bought too much"),
        ({"house_rule": "gone"}, "house rule"),
    ],
)
def test_a_state_that_the_rules_could_not_give_is_refused(fields, reason):
    with pytest.raises(ValueError, match=reason):
        check_state(RULES, start(**fields).state)


@pytest.mark.parametrize("name", ["random", "greedy", "planner"])
def test_a_bot_chooses_the_same_whatever_is_hidden_from_it(name):
    machine, bot, twin = start(seed="open"), make_bot(name, "bot"), make_bot(name, "bot")
    while machine.state.floor < 4 and not machine.state.is_over:
        other = deepcopy(machine.state)
        symbols = other.drums.symbols
        other.seed = "another"
        other.drums = other.drums._replace(symbols=symbols[:20] + ("wild",) * 20 + symbols[40:])
        action = bot.choose(machine)
        assert twin.choose(DescentMachine(RULES, other)) == action
        machine.apply(action)


def test_planning_gets_further_than_greed_and_greed_further_than_whim():
    floors = [
        sum(play(BUILT_IN, Conditions(bot), f"test {seed}").floors for seed in range(5))
        for bot in ("random", "greedy", "planner")
    ]
    assert floors[0] < floors[1] < floors[2]


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
@pytest.mark.parametrize(
    "sections",
    [
        {"run": {"slots": 1, "spins": 1}, "tricks": {"per_spin": 0}},
        {"store": {"charm_offers": 0}, "house_rules": {"rust": {"name": "Rust"}}},
        {"stakes": [{"name": "Dark", "effects": [{"kind": "shut", "lines": RULES.run.lines}]}]},
        {"stakes": [{"name": "Rich", "effects": [{"kind": "add", "amount": 10**60}]}]},
    ],
    ids=["tiny", "no charms", "no lines", "huge pays"],
)
def test_bots_finish_under_odd_rules(bot, sections):
    assert play(rules_with(**sections), Conditions(bot), "odd").spins > 0
