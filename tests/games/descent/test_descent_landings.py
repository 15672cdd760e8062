"""The lift's limit, a landing's doors, and its events. The first debts are 300 and 600."""

from collections import Counter

import pytest

from cloverpit.core.descent.actions import (
    Buy,
    Choose,
    Descend,
    EnterDoor,
    FinishBonusRound,
    LeaveRoom,
    Reroll,
    Sell,
)
from cloverpit.core.descent.encounter_text import choice_text
from cloverpit.core.descent.events import Chosen
from cloverpit.core.descent.state import Door, Phase
from cloverpit.text.messages import render
from tests.games.descent.support import (
    CHERRY_ROW,
    RULES,
    enter_event,
    land,
    of_kind,
    pay_of,
    refusal,
    rules_with,
    start,
)

DEALER = Door("dealer", wares=("stool", "abacus", "crown"))
WORKSHOP = Door("workshop", wares=("snips", "file", "hammer"))


@pytest.mark.parametrize(("money", "carried"), [(100, 100), (5000, 150)])
def test_the_lift_carries_a_quarter_of_the_next_debt_and_the_rest_becomes_score(money, carried):
    machine = land(start(), money=money)
    score = machine.state.score
    machine.apply(Descend())
    assert (machine.state.money, machine.state.score - score) == (carried, money - carried)


def test_no_charms_can_make_a_floor_open_covered():
    machine = land(start("skeleton_key", "piggy_bank", "strongbox"), money=10**6)
    machine.apply(Descend())
    assert machine.state.money == machine.debt - 1


def test_a_landing_has_two_or_three_doors_of_different_kinds():
    sizes, kinds = Counter(), Counter()
    for seed in range(120):
        doors = [door.kind for door in land(start(seed=str(seed), floor=2)).state.doors]
        assert len(set(doors)) == len(doors)
        sizes[len(doors)] += 1
        kinds.update(doors)
    assert sorted(sizes) == [2, 3]
    assert kinds.keys() == {"dealer", "workshop", "event", "side_go", "hard"}


def test_the_first_door_is_free_and_each_toll_after_it_doubles():
    machine, tolls = land(start(), DEALER, WORKSHOP, Door("event", "chapel"), money=1000), []
    for door in range(3):
        before = machine.state.money
        machine.apply(EnterDoor(door))
        tolls.append(before - machine.state.money)
        machine.apply(LeaveRoom())
    assert tolls == [0, 300, 600]


def test_a_door_that_cannot_be_taken_says_why():
    machine = land(start(), DEALER._replace(is_used=True), WORKSHOP, money=290)
    assert [refusal(machine, EnterDoor(at)) for at in range(3)] == [
        "You have been through that door.",
        "You need 10 more.",
        "There is no such door.",
    ]


def test_a_workshops_first_tool_is_free_and_prices_then_rise():
    machine = land(start(), WORKSHOP, money=1000)
    machine.apply(EnterDoor(0))
    for slot in range(3):
        machine.apply(Buy(slot))
    assert (machine.state.pocket, machine.state.money) == ([*WORKSHOP.wares], 1000 - 70 - 240)


def test_a_reroll_fills_a_stall_even_when_few_wares_suit_the_machine():
    machine = land(start(setup={"machine": "tombola"}), WORKSHOP, money=10**6)
    machine.apply(EnterDoor(0))
    for _ in range(5):
        machine.apply(Reroll())
        assert len(machine.state.offers) == 4


def test_a_harder_floor_has_its_rule_and_then_one_free_rare_charm():
    machine = land(start(floor=2), Door("hard", "small_change"))
    for action in (EnterDoor(0), Descend()):
        machine.apply(action)
    assert pay_of(machine, CHERRY_ROW) == 6
    prize = land(machine).state.doors[-1]
    assert [RULES.charms[ware].rarity for ware in prize.wares] == ["rare"] * 3
    for action in (EnterDoor(len(machine.state.doors) - 1), Buy(1)):
        machine.apply(action)
    assert (machine.loadout.charms, machine.house_rule) == (prize.wares[1:2], None)
    assert refusal(machine, Buy(0))


def test_a_side_go_pays_a_share_of_the_coming_debt_and_comes_back_to_the_landing():
    machine = land(start(), Door("side_go", "gems"))
    for action in (EnterDoor(0), FinishBonusRound(10**6)):
        machine.apply(action)
    assert (machine.state.money, machine.state.phase) == (120, Phase.LANDING)


def with_event(**choice):
    return rules_with(events={"trial": {"name": "Trial", "choices": [{"name": "Trial", **choice}]}})


def test_a_gamble_is_won_as_often_as_it_says_and_pays_what_it_says():
    rules = with_event(cost=0.5, chance=0.3, wins=[{"kind": "money", "share": 2}])
    ends = Counter()
    for seed in range(300):
        machine = enter_event(start(seed=str(seed), rules=rules), "trial", money=200)
        text = render(choice_text(machine, rules.events["trial"].choices[0]))
        (chosen,) = of_kind(machine.apply(Choose(0)), Chosen)
        ends[chosen.won, machine.state.money] += 1
    assert text == "Pay 150.\n30%: gain 600.\n70%: nothing."
    assert ends == pytest.approx({(True, 650): 90, (False, 50): 210}, abs=22)


def test_the_collectors_advance_bites_on_the_floor_that_it_names():
    machine = enter_event(start(), "advance")
    assert "on floor 4 only: Debts +40%" in render(
        choice_text(machine, RULES.events["advance"].choices[0])
    )
    machine.apply(Choose(0))
    debts = []
    for _ in range(4):
        machine.apply(Descend())
        debts.append(machine.debt)
        land(machine)
    assert debts == [600, 1200, 3360, 4800]


def test_a_choice_is_open_only_if_all_of_it_can_happen():
    assert refusal(enter_event(start(), "collateral"), Choose(0)) == "You have no charm."
    assert refusal(enter_event(start(), "shoeshine"), Choose(0)) == "You need 270 more."
    late = enter_event(start(floor=7), "advance")
    assert refusal(late, Choose(0)) == "It is too late in the run for that."


@pytest.mark.parametrize(
    ("event", "at"),
    [(name, at) for name, event in RULES.events.items() for at in range(len(event.choices))],
)
def test_every_choice_can_be_taken_and_changes_the_run(event, at):
    machine = enter_event(start("urn", pocket=["snips"]), event, money=400)
    state = machine.state

    def held():
        return repr(
            (state.money, state.strips, state.shelf, state.pocket, state.modifiers, state.offers)
        )

    before = held()
    assert render(choice_text(machine, RULES.events[event].choices[at])).endswith(".")
    machine.apply(Choose(at))
    assert held() != before
    assert state.phase in (Phase.LANDING, Phase.STALL)


def test_a_place_in_the_case_cannot_be_sold_from_under_a_charm():
    event = next(name for name, one in RULES.events.items() if "plank" in repr(one))
    machine = enter_event(start(*list(RULES.charms)[:6]), event, money=400)
    assert render(machine.check(Choose(1)).reason) == "It needs more room. Sell a charm first."
    machine.apply(Sell(0))
    machine.apply(Choose(1))
    assert machine.slots == len(machine.state.shelf) == 5
