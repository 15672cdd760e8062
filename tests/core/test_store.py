import pytest
from pytest import approx

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.core.pit.events import Bought, EffectEnded, GameOver, Restocked
from cloverpit.core.pit.odds import mean_pay
from cloverpit.core.pit.state import Ending, Phase
from cloverpit.core.store import Offer
from cloverpit.text.messages import render
from tests.core.support import (
    PAYS_0,
    PAYS_10,
    PAYS_25,
    RULES,
    WRITTEN,
    buy,
    grid,
    naive_pay,
    rules_with,
    spin,
    start,
)

PRICES = {
    "cherry_booster": 100,
    "clover_booster": 150,
    "horseshoe_booster": 200,
    "seven_booster": 250,
    "free_spin_token": 60,
    "golden_horseshoe": 75,
    "lucky_clover": 50,
    "rainbow_multiplier": 100,
    "win_charm": 0,
    "upgrade_3": 100,
    "upgrade_4": 250,
    "upgrade_5": 600,
}


def endless(rules=RULES, **state):
    return start(rules, **{"money": 10**6, "goal": 10**9, "spins_left": 1000} | state)


def items(machine):
    return {offer.item for offer in machine.state.offers}


@pytest.mark.parametrize(("item", "price"), PRICES.items())
def test_an_offer_costs_its_price_times_the_debt(item, price):
    machine = endless(round=3)
    assert buy(machine, item) == [Bought(0, item, 8 * price, 10**6 - 8 * price)]


@pytest.mark.parametrize(
    ("symbol", "weight"), [("cherry", 45), ("clover", 60), ("horseshoe", 80), ("seven", 72)]
)
def test_two_boosters_add_their_bonuses_for_the_run(symbol, weight):
    machine = endless()
    buy(machine, f"{symbol}_booster")
    buy(machine, f"{symbol}_booster")
    for _ in range(30):
        spin(machine)
    assert mean_pay(machine) == approx(
        mean_pay(start(rules_with(**{f"symbols__{symbol}__weight": weight})))
    )


@pytest.mark.parametrize(
    ("item", "text", "pays"),
    [
        ("upgrade_3", "ccclc/h7h7h/lclcl", [16, 22]),
        ("upgrade_3", "clclc/c7h7h/clclc", [16, 22]),
        ("upgrade_4", "ccccl/h7h7h/lclcl", [88, 150]),
        ("upgrade_5", "ccccc/h7h7h/lclcl", [360, 640]),
        ("upgrade_5", "ccccl/h7h7h/lclcl", [25, 25]),
    ],
)
def test_upgrades_add_their_percentages(item, text, pays):
    machine = endless(round=2)
    for pay in pays:
        buy(machine, item)
        assert spin(machine, grid(text))[0].pay == pay


def test_a_token_gives_three_free_spins():
    machine = endless()
    buy(machine, "free_spin_token")
    assert [spin(machine)[0].cost for _ in range(4)] == [0, 0, 0, 10]


@pytest.mark.parametrize(
    ("item", "spins", "luck"), [("lucky_clover", 5, 10_000), ("golden_horseshoe", 10, 5000)]
)
def test_luck_items_last_exactly_their_spins_free_ones_included(item, spins, luck):
    machine = endless(free_spins=2)
    buy(machine, item)
    for left in reversed(range(spins)):
        assert machine.net_luck == luck
        assert (EffectEnded(item) in spin(machine)) == (left == 0)
    assert machine.net_luck == 0


def test_buying_a_running_item_adds_time_and_not_strength():
    machine = endless()
    buy(machine, "rainbow_multiplier")
    spin(machine)
    buy(machine, "rainbow_multiplier")
    assert [spin(machine, PAYS_25)[0].pay for _ in range(10)] == [50] * 9 + [25]


def test_timed_items_lie_over_the_ranges_and_take_only_their_own_part_away():
    machine = endless(adaptation=Adaptation.RULES)
    machine.state.dials = machine.state.dials._replace(difficulty=0, luck=5000)
    buy(machine, "lucky_clover")
    buy(machine, "golden_horseshoe")
    assert machine.net_luck == 25_000
    for _ in range(5):
        spin(machine, PAYS_25)
    assert machine.net_luck == 10_000 - 5 * 500 + 5000


def test_a_sure_win_beats_the_cost_even_on_a_free_spin_and_moves_no_dial():
    for seed in range(100):
        machine = endless(seed=str(seed), round=2, free_spins=seed % 2, adaptation=Adaptation.RULES)
        buy(machine, "win_charm")
        spun, ended, *_ = machine.apply(Pull())
        assert spun.pay == naive_pay(WRITTEN, spun.grid) > 40
        assert (ended, machine.net_luck) == (EffectEnded("win_charm"), 0)


def test_deep_in_a_run_a_sure_win_takes_the_best_draw():
    for seed in range(10):
        machine = endless(seed=str(seed), round=12)
        buy(machine, "win_charm")
        assert 100 < machine.apply(Pull())[0].pay <= 1770


def test_a_sure_win_pays_even_when_no_draw_does():
    machine = endless()
    buy(machine, "win_charm")
    spun = spin(machine, PAYS_0)[0]
    assert spun.pay == naive_pay(WRITTEN, spun.grid) > 0


def test_every_fifth_spin_brings_four_new_offers():
    machine, seen = endless(), set()
    for number in range(1, 101):
        before = items(machine)
        assert machine.spins_to_restock == 5 - (number - 1) % 5
        restocked = any(isinstance(event, Restocked) for event in spin(machine))
        assert restocked == (number % 5 == 0)
        assert len(items(machine) - before) == 4 * restocked
        seen |= before
    assert seen == set(PRICES)


@pytest.mark.parametrize(("pool", "offers", "fresh"), [(6, 4, 2), (4, 4, 0), (3, 3, 0)])
def test_a_small_pool_repeats_as_little_as_it_can(pool, offers, fresh):
    ids = ["win_charm", "lucky_clover", "free_spin_token", "upgrade_3", "upgrade_4", "upgrade_5"]
    machine = endless(
        rules_with(store__items={at: WRITTEN["store"]["items"][at] for at in ids[:pool]})
    )
    before = items(machine)
    for _ in range(5):
        spin(machine)
    assert len(machine.state.offers) == len(items(machine)) == offers
    assert len(items(machine) - before) == fresh


def test_a_bought_offer_is_locked_until_the_restock():
    machine = endless()
    machine.apply(Buy(2))
    for _ in range(5):
        assert "Sold out" in render(machine.check(Buy(2)).reason)
        spin(machine)
    assert machine.check(Buy(2)) is None


def test_too_little_money_is_refused_with_the_amount():
    machine = start(money=70, offers=[Offer("upgrade_3")])
    assert render(machine.check(Buy(0)).reason) == "You need 30 more."
    assert machine.check(Buy(1)) == machine.check(Buy(-1)) is not None


@pytest.mark.parametrize(("money", "ends"), [(110, False), (109, True), (100, True)])
def test_a_purchase_that_leaves_too_little_is_flagged_and_ends_the_run(money, ends):
    machine = start(money=money, offers=[Offer("upgrade_3")])
    assert machine.leaves_too_little(0) == ends
    assert (GameOver(Ending.OUT_OF_MONEY) in machine.apply(Buy(0))) == ends


def test_the_last_coins_may_go_on_free_spins():
    machine = start(money=60)
    buy(machine, "free_spin_token")
    assert machine.state.phase is Phase.PLAYING
    assert spin(machine, PAYS_10)[0].money == 10


def test_a_purchase_changes_neither_the_reels_nor_the_next_stock():
    plain, shopper = endless(round=5), endless(round=5)
    for item in ("upgrade_3", "rainbow_multiplier", "free_spin_token"):
        shelf = list(shopper.state.offers)
        buy(shopper, item)
        shopper.state.offers = shelf
        for _ in range(6):
            assert plain.apply(Pull())[0].grid == shopper.apply(Pull())[0].grid
            assert items(plain) == items(shopper)


def test_the_redraws_of_a_sure_win_do_not_shift_later_spins():
    plain, charmed = endless(round=4), endless(round=4)
    buy(charmed, "win_charm")
    assert plain.apply(Pull())[0].grid != charmed.apply(Pull())[0].grid
    assert plain.apply(Pull())[0].grid == charmed.apply(Pull())[0].grid


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("cherry_booster", "Cherry lands more often (weight +25%) for the run. Stacks."),
        ("upgrade_3", "Runs of 3 and columns pay +60% for the run. Stacks."),
        ("golden_horseshoe", "Symbols repeat more often (difficulty -0.5) for 10 spins."),
        ("lucky_clover", "Symbols repeat more often (luck +1) for 5 spins."),
        ("rainbow_multiplier", "Wins pay ×2 for 5 spins."),
        ("win_charm", "A sure win on the next spin."),
        ("free_spin_token", "3 free spins."),
    ],
)
def test_card_text_comes_from_the_effects(item, text):
    assert render(RULES.store.items[item].card_text(RULES.symbols)) == text
