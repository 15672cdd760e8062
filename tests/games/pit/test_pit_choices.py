"""The bonus for unused spins, the reroll, the chance of the next round, and what a card says."""

from copy import deepcopy

import pytest

from cloverpit.core.pit.actions import Continue, Pull, Reroll
from cloverpit.core.pit.events import RoundWon
from cloverpit.core.pit.odds import added_pay, next_spin_odds, sure_means
from cloverpit.core.pit.outlook import clear_chances
from cloverpit.core.pit.state import Ending, Phase
from cloverpit.core.store import Offer
from cloverpit.games.pit.bots import make_bot
from cloverpit.games.pit.screens.offer_card import OfferCard
from tests.core.support import PAYS_0, PAYS_25, RULES, buy, rules_with, spin, start

CHOICES = rules_with(economy__unused_spin_bonus=1.5, store__reroll_price=60)
PLAIN_MEAN = 35.989549  # by enumeration of every grid


def chance_of(machine):
    *_, chance = None, *clear_chances(machine, None)
    return chance


def test_unused_paid_spins_earn_a_bonus_that_leaves_the_next_round_no_harder():
    runs = [start(rules, money=1245, spins_left=9, free_spins=3) for rules in (CHOICES, RULES)]
    wins = [spin(machine, PAYS_25)[-1] for machine in runs]
    assert wins == [RoundWon(Ending.GOAL, 135), RoundWon(Ending.GOAL, 0)]  # 9 x 10 x 1.5
    for machine in runs:
        machine.apply(Continue())
    assert [(run.state.money, run.state.goal) for run in runs] == [(1405, 1635), (1270, 1500)]
    assert runs[0].observe() == runs[1].observe()


def test_a_reroll_replaces_every_offer_and_costs_more_until_the_restock():
    machine = start(CHOICES, round=1, goal=9000)
    state = machine.state
    for money in (880, 640):  # 60 and then 120, at a debt of 2
        before = {offer.item for offer in state.offers}
        machine.apply(Reroll())
        assert state.money == money
        assert len({offer.item for offer in state.offers} - before) == 4
    for _ in range(5):
        spin(machine, PAYS_0)
    assert machine.reroll_price == 120


def test_a_reroll_leaves_what_is_sold_locked_so_that_free_spins_cannot_last_for_ever():
    machine = start(CHOICES, money=10**6, goal=10**7)
    machine.state.offers[1:] = map(Offer, ("upgrade_3", "upgrade_4", "upgrade_5"))
    buy(machine, "free_spin_token")
    for _ in range(20):
        machine.apply(Reroll())
        first, *others = machine.state.offers
        assert first == Offer("free_spin_token", sold=True)
        assert len({offer.item for offer in others if not offer.sold} - {first.item}) == 3


def test_a_reroll_changes_no_spin():
    rerolled, plain = start(CHOICES), start(CHOICES)
    rerolled.apply(Reroll())
    assert rerolled.apply(Pull())[0].grid == plain.apply(Pull())[0].grid


@pytest.mark.parametrize(
    ("rules", "state", "allowed"),
    [
        (RULES, {}, False),
        (CHOICES, {"money": 70}, True),
        (CHOICES, {"money": 69}, False),
        (CHOICES, {"money": 60, "free_spins": 1}, True),
        (CHOICES, {"money": 59, "free_spins": 1}, False),
        (CHOICES, {"phase": Phase.WIN}, False),
        (CHOICES, {"offers": [Offer("upgrade_3", sold=True)]}, False),
    ],
)
def test_a_reroll_never_ends_a_run(rules, state, allowed):
    assert (start(rules, **state).check(Reroll()) is None) == allowed


@pytest.mark.parametrize(("price", "rerolls"), [(5, True), (500, False)])
def test_the_planner_rerolls_a_poor_store_only_at_a_fair_price(price, rerolls):
    machine = start(rules_with(store__reroll_price=price), money=600, goal=850)
    machine.state.offers = [Offer("upgrade_5")]
    assert (make_bot("planner", "").choose(machine) == Reroll()) == rerolls


def test_the_chance_of_a_round_of_one_spin_is_that_of_its_pay():
    rules = rules_with(economy__spins=1, economy__extra_spins=0, economy__goal_margin_spins=1)
    machine = start(rules, money=1465)
    spin(machine, PAYS_25)  # 1,480 against a goal of 1,500, and a spin will cost 20
    before, exact = deepcopy(machine.state), next_spin_odds(machine).spread.at_least(40)
    assert 0.2 < exact < 0.5
    assert chance_of(machine) == pytest.approx(exact, abs=0.04)
    assert machine.state == before
    other = start(rules, seed="another", money=1465)
    spin(other, PAYS_25)
    assert chance_of(other) == chance_of(machine)


def test_there_is_no_chance_where_no_spin_could_be_paid_for():
    assert chance_of(start(phase=Phase.WIN, money=19)) == 0


def test_a_card_counts_the_sure_win_that_is_running():
    machine = start()
    buy(machine, "win_charm")
    machine.state.offers[1] = Offer("cherry_booster")
    assert OfferCard(machine, 1, sure_means(machine))._worth()[0].startswith("Mean pay 47.1 → 55.3")


@pytest.mark.parametrize(("number", "warns"), [(0, False), (1, True)])
def test_a_card_says_when_a_boost_will_not_repay(number, warns):
    machine = start(round=number, offers=[Offer("rainbow_multiplier")])
    assert added_pay(machine, "rainbow_multiplier") == pytest.approx(5 * PLAIN_MEAN)
    assert ("will not repay" in OfferCard(machine, 0, {})._worth()[0]) == warns


def test_a_boost_is_worth_less_once_another_has_ended():
    machine = start()
    machine.state.inventory.running["rainbow_multiplier"] = 2
    gain = 50.480488 - PLAIN_MEAN  # of net luck +0.5
    assert added_pay(machine, "golden_horseshoe") == pytest.approx((2 * 2 + 8) * gain)
