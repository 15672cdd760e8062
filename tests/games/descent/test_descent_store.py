from collections import Counter
from copy import deepcopy

import pytest

from cloverpit.core.descent import shop
from cloverpit.core.descent.actions import (
    Buy,
    Collect,
    Descend,
    Move,
    PayDebt,
    Pull,
    Reroll,
    Sell,
    UseTool,
)
from cloverpit.core.descent.events import EffectEnded, Restocked
from cloverpit.core.descent.setup import make_setup
from cloverpit.core.machine import RefusedError
from cloverpit.mods.config import built_in_rules
from cloverpit.text.messages import render
from tests.games.descent.support import (
    CHERRY_ROW,
    LOSS,
    RULES,
    charm,
    of_kind,
    offer,
    pay_of,
    play,
    rules_with,
    start,
)

RARITIES = {
    name: {"weight": weight, "price": 100}
    for name, weight in (("common", 50), ("uncommon", 30), ("rare", 15), ("legendary", 5))
}
LIMITED = rules_with(store={"limits": {"charms": 2, "upgrades": 2, "rerolls": 3}})
FULL = ("stool", "abacus", "anvil", "crown", "kite", "brick")


def test_classics_twelve_items_are_all_sold_here():
    classic = built_in_rules("pit").store.items
    assert RULES.store.items.keys() == classic.keys()
    for item_id, item in RULES.store.items.items():
        assert (item.name, item.effects[0].kind) == (
            classic[item_id].name,
            classic[item_id].effects[0].kind,
        )


def test_a_stock_is_two_open_charms_by_rarity_a_tool_and_an_item():
    rarities, rules = Counter(), rules_with(store={"rarities": RARITIES})
    for seed in range(400):
        *charms, tool, item = (
            entry.item for entry in start(seed=str(seed), rules=rules).state.offers
        )
        assert (len(set(charms)), tool in RULES.tools, item in RULES.store.items) == (2, True, True)
        rarities.update(RULES.charms[ware].rarity for ware in charms)
    assert [rarities[rarity] / 8 for rarity in RARITIES] == pytest.approx([50, 30, 15, 5], abs=4)


@pytest.mark.parametrize(
    ("machine", "dead"),
    [
        ("orchard", {"crown", "seven_booster"}),
        ("tombola", {"snips", "totem"}),
        ("express", {"shield"}),
    ],
)
def test_nothing_dead_is_offered(machine, dead):
    def offered(setup):
        run, seen = start(setup=setup), set()
        for _ in range(1200):
            seen.update(entry.item for entry in shop.restock(run).offers)
        return seen

    assert dead <= offered({})
    assert not dead & offered({"machine": machine})


def test_a_charm_that_is_held_or_locked_is_not_offered_and_items_fill_the_gap():
    machine = start("anvil", setup=make_setup(charms=["anvil", "crown"]), money=10**4, offers=[])
    machine.apply(Reroll())
    wares = [entry.item for entry in machine.state.offers]
    assert (len(wares), [ware for ware in wares if ware in RULES.charms]) == (4, ["crown"])


def test_the_store_restocks_every_fourth_spin_while_spins_are_left():
    machine = start(money=1000)
    restocks = [spin for spin in range(1, 13) if of_kind(play(machine, LOSS), Restocked)]
    assert restocks == [4, 8]


def test_prices_double_with_each_purchase_until_the_next_floor():
    machine = offer(start(money=2000), "stool", "crown", "upgrade_3", "win_charm")
    assert [*map(machine.price, range(4))] == [140, 360, 130, 15]
    machine.apply(Buy(0))
    assert [*map(machine.price, range(1, 4))] == [720, 130, 15]
    machine.apply(Buy(2))
    machine.apply(Reroll())
    assert (machine.state.money, machine.reroll_price) == (2000 - 140 - 130 - 25, 50)
    assert (machine.price_of("upgrade_4"), machine.price_of("win_charm")) == (260, 15)
    machine.apply(PayDebt())
    machine.apply(Descend())
    assert (machine.price_of("crown"), machine.sell_price(0)) == (720, 70)


@pytest.mark.parametrize(
    ("shelf", "ware", "fields", "action", "reason"),
    [
        (FULL, "prism", {}, Buy(0), "The case is full. Sell a charm first."),
        (FULL[:5], "monkeys_paw", {}, Buy(0), "It needs more room."),
        ((), "prism", {"money": 350}, Buy(0), "You need 10 more."),
        ((), "prism", {"charms_bought": 2}, Buy(0), "no more charms on this floor"),
        ((), "upgrade_3", {"upgrades_bought": 2}, Buy(0), "no more lasting items"),
        ((), "prism", {"rerolls": 3}, Reroll(), "No more rerolls"),
        ((), "guillotine", {"money": 400, "spins_left": 3}, Buy(0), "no spin to win it"),
        ((), "free_spin_token", {"spins_used": 16}, Buy(0), "30 spins at most"),
        ((), "prism", {}, Buy(1), "no such offer"),
        ((), "prism", {}, Buy(-1), "no such offer"),
        ((), "prism", {}, Sell(0), "no charm there"),
        (FULL, "prism", {}, Move(0, 6), "cannot move there"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(shelf, ware, fields, action, reason):
    machine = offer(start(*shelf, rules=LIMITED, **{"money": 9000} | fields), ware)
    before = deepcopy(machine.state)
    assert reason in render(machine.check(action).reason)
    with pytest.raises(RefusedError):
        machine.apply(action)
    assert machine.state == before


def test_an_offer_sells_once():
    machine = offer(start(), "win_charm")
    machine.apply(Buy(0))
    assert "Sold out" in render(machine.check(Buy(0)).reason)


def test_selling_takes_back_a_gift_but_does_not_undo_a_curse():
    machine = offer(start(money=9000), "battery", "guillotine")
    for action in (Buy(0), Buy(1)):
        machine.apply(action)
    assert (machine.state.charges, machine.state.spins_left) == (16, 9)
    for action in (Sell(0), Sell(0)):
        machine.apply(action)
    assert (machine.state.charges, machine.state.spins_left) == (8, 9)


def test_no_charm_sells_for_more_than_it_cost_on_that_floor():
    machine = offer(start("coupon", money=9000), "crown")
    price = machine.price(0)
    machine.apply(Buy(0))
    machine.apply(Sell(0))
    assert machine.sell_price(0) < price


def test_a_timed_item_lasts_exactly_its_spins():
    machine = offer(start(money=9000), "rainbow_multiplier")
    machine.apply(Buy(0))
    assert pay_of(machine, CHERRY_ROW) == 10  # it waits in the pocket
    machine.apply(UseTool(0))
    assert [pay_of(machine, CHERRY_ROW) for _ in range(4)] == [20] * 4
    assert of_kind(play(machine, CHERRY_ROW), EffectEnded) == [EffectEnded("rainbow_multiplier")]
    assert pay_of(machine, CHERRY_ROW) == 10


def test_a_win_charm_always_wins():
    for seed in range(40):
        machine = offer(start(seed=str(seed)), "win_charm")
        for action in (Buy(0), UseTool(0), Pull(), Collect()):
            machine.apply(action)
        assert machine.state.last_pay.total


def test_free_spins_put_off_a_debt_that_is_due():
    machine = offer(start(money=400, spins_left=1), "free_spin_token")
    play(machine, LOSS)
    machine.apply(Buy(0))
    assert (machine.state.spins_left, machine.check(Pull())) == (3, None)


def test_a_debt_that_a_curse_has_raised_for_a_spin_stays_raised_for_that_floor():
    machine = start("blood_contract", money=10**6)
    machine.apply(Pull())
    machine.apply(Collect())
    debt = machine.debt
    assert debt >= 390  # 300, and three tenths more
    machine.apply(Sell(0))
    assert (machine.debt, machine.debt_on(2)) == (debt, start().debt_on(2))
    offer(machine, "blood_contract").apply(Buy(0))
    assert machine.debt == debt  # not twice over
    machine.apply(Sell(0))
    machine.apply(PayDebt())
    machine.apply(Descend())
    assert machine.debt == 600


def test_a_curse_that_is_sold_before_the_floors_first_spin_costs_nothing():
    machine = start("blood_contract")
    machine.apply(Sell(0))
    assert machine.debt == 300


def test_every_cost_that_falls_due_after_the_spins_lasts_and_no_gift_does():
    costs = [{"kind": "rate", "of": "interest", "amount": -1}]
    gifts = [{"kind": "rate", "of": "early_reward", "amount": 1}]
    machine = start("trial", rules=rules_with(charms={"trial": charm(*costs, *gifts)}), money=1000)
    for action in (Pull(), Collect(), Sell(0)):
        machine.apply(action)
    settlement = machine.settlement()
    assert (settlement.interest, settlement.reward) == (0, 24 * settlement.unused_spins)
