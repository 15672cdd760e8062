"""What holds for any build and any player, and what the bots may know."""

import json
import random
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from cloverpit.core.descent import actions as act
from cloverpit.core.descent import events as ev
from cloverpit.core.descent import pocket, previews
from cloverpit.core.descent.consistency import check_state
from cloverpit.core.descent.events import BonusRoundEnded, Bought, Counted, DebtPaid, Fired, Sold
from cloverpit.core.descent.income import income_of as income_by_charm
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import DescentState, Held, Phase
from cloverpit.core.descent.text import fired_text, step_text
from cloverpit.core.descent.uses import is_dead
from cloverpit.games.descent.bots import make_bot
from cloverpit.games.descent.bots.hand import at_random
from cloverpit.games.descent.bots.study import Conditions, play
from cloverpit.games.descent.draft import Draft
from cloverpit.games.descent.remarks import remark_on
from cloverpit.text.messages import render
from tests.games.descent.support import BUILT_IN, LOOSE, RULES, of_kind, rules_with, start

STATE = TypeAdapter(DescentState)
ACTIONS = [
    *[act.Pull(), act.Collect()] * 14,
    *[act.PayDebt()] * 2,
    *(act.Nudge(reel, step) for reel, step in ((0, 1), (2, -1), (4, 1), (5, 0))),
    *(act.Roll(1), act.Hold(()), act.Hold((0, 1, 2, 3)), act.Move(0, 1), act.Move(3, 0)),
    *map(act.Buy, range(-1, 5)),
    *(act.Sell(2), act.Sell(0), act.Reroll(), act.GiveUp(), act.GoOn(), act.Leave()),
    *(act.AcceptBonusRound(), act.DeclineBonusRound(), act.FinishBonusRound(77)),
    *(*map(act.EnterDoor, range(5)), *map(act.Choose, range(3)), act.LeaveRoom(), act.Descend()),
    *(act.Bribe(), act.DropTool(2), act.SkipGuide()),
]


def any_action(machine, dice):
    usable = pocket.usable(machine)
    by_hand = usable and dice.random() < 0.1 and at_random(machine, dice.choice(usable), dice)
    return by_hand or dice.choice(ACTIONS)


def rich(shelf, setup, seed, tools):
    """With debts that random play can pay, so that it meets landings and bosses."""
    machine = start(seed=seed, setup=setup, rules=EASY)
    machine.state.shelf = [Held(charm, RULES.charms[charm].level) for charm in shelf]
    machine.state.pocket = tools[: machine.pocket_size]
    return machine


EASY = rules_with(floors=[{"name": "Easy", "debt": 20 + 10 * at, "prices": 0.1} for at in range(8)])
pockets = st.lists(st.sampled_from(sorted(RULES.tools)), max_size=3)
shelves = st.lists(st.sampled_from(sorted(RULES.charms)), min_size=3, max_size=5, unique=True)
setups = st.fixed_dictionaries(
    {"stake": st.integers(1, 8), "machine": st.sampled_from(sorted(RULES.machines))}
) | st.sampled_from([{"guided": True}, *({"machine": name} for name in RULES.challenges)])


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
        case ev.PhaseBegan():
            return -event.paid
        case ev.LeftBehind():
            return -event.amount
    return 0


def price_of(machine, action):
    """As the screen shows it beforehand."""
    match action:
        case act.Reroll():
            return machine.reroll_price
        case act.Bribe():
            return machine.bribe_price
        case act.EnterDoor(door):
            return machine.toll(door)
        case act.Choose(choice):
            return machine.cost_of(machine.rules.events[machine.event_id].choices[choice])
    return 0


@settings(max_examples=40)
@given(shelves, setups, st.text(max_size=8), pockets)
def test_any_build_plays_to_an_end_with_every_coin_accounted_for(shelf, setup, seed, tools):
    machine, dice = rich(shelf, setup, seed, tools), random.Random(seed)
    state, said = machine.state, []
    for _ in range(20_000):
        if machine.check(action := any_action(machine, dice)):
            continue
        money = state.money - price_of(machine, action)
        events = machine.apply(action)
        assert state.money == money + sum(map(income_of, events))
        check_state(EASY, state)
        if remark := remark_on(events, machine, progress(EASY)):
            said.append(remark.line.template)
            assert "{" not in render(remark.line)
        for event in events:
            if isinstance(event, Counted) and event.pay.steps:
                assert event.pay.steps[-1].total == event.pay.total
                assert all(
                    all(map(render, step_text(EASY, event.pay, step))) for step in event.pay.steps
                )
            assert not isinstance(event, Fired) or render(fired_text(event))
        if state.is_over:
            break
    assert state.is_over
    assert len(said) == len(set(said))
    assert not state.opened_covered or not machine.has("lift")
    assert sum(income_by_charm(state).values()) <= state.score


@settings(max_examples=25)
@given(shelves, setups, st.text(max_size=8), pockets)
def test_previews_come_true_and_nothing_offered_is_dead(shelf, setup, seed, tools):
    machine, dice = rich(shelf, setup, seed, tools), random.Random(seed)
    state = machine.state
    for _ in range(600):
        if machine.check(action := any_action(machine, dice)):
            continue
        draft = Draft(machine, action) if getattr(action, "places", ()) else None
        strips = draft and draft.strips
        pay = None
        if isinstance(action, act.Nudge):
            pay = previews.nudge(machine, action.reel, action.step)
        elif draft and state.phase is Phase.TRICKS:
            pay = draft.pay
        events = machine.apply(action)
        counted = [event.pay for event in of_kind(events, Counted)]
        assert pay is None or pay == (counted[0] if counted else machine.standing())
        assert not strips or counted or strips == state.strips
        if of_kind(events, ev.Restocked) and not isinstance(action, act.EnterDoor):
            assert not any(is_dead(machine, offer.item) for offer in state.offers)


@pytest.mark.parametrize("charm", RULES.charms)
def test_a_muted_charm_does_nothing(charm):
    muted, bare = start(charm, house_rule="blackout"), start(house_rule="blackout")
    for run in (muted, bare):
        for action in [act.Pull(), act.Nudge(1, 1), act.Collect()] * 3:
            run.apply(action)

    def seen(run):
        state, build = run.state, run.build
        figures = run.debt, run.slots, run.reroll_price, run.settlement(), build.spins, build.tricks
        return state.drums, state.strips, state.money, state.charges, state.spins_left, *figures

    assert seen(muted) == seen(bare)
    assert muted.state.shelf == [Held(charm, RULES.charms[charm].level)]
    assert muted.check(act.PlayCharm(0))


@settings(max_examples=6)
@given(shelves, st.text(max_size=8), pockets)
def test_reloading_before_each_action_rerolls_nothing(shelf, seed, tools):
    straight, dice = rich(shelf, {}, seed, tools), random.Random(seed)
    saved = STATE.dump_json(straight.state)
    # Stored rules may come back with their keys in another order.
    stored = DescentRules.model_validate_json(json.dumps(EASY.model_dump(), sort_keys=True))
    for _ in range(700):
        if not straight.check(action := any_action(straight, dice)):
            reloaded = DescentMachine(stored, STATE.validate_json(saved))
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
        ({"strips": ["CLH"]}, "a strip is the wrong size"),
        ({"boss": "gone"}, "a boss that its rules lack"),
        ({"pocket": ["gone"]}, "its pocket is not possible"),
        ({"phase": Phase.LANDING}, "it is on no landing"),
    ],
)
def test_a_state_that_the_rules_could_not_give_is_refused(fields, reason):
    with pytest.raises(ValueError, match=reason):
        check_state(RULES, start(**fields).state)


@pytest.mark.parametrize("name", ["random", "greedy", "planner"])
def test_a_bot_chooses_the_same_whatever_is_hidden_from_it(name):
    machine, bot, twin = (
        start(seed="open", setup=LOOSE),
        make_bot(name, "bot"),
        make_bot(name, "bot"),
    )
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
