"""The mean pay on a card, and the batches behind it, against the machine's own scorer."""

from copy import deepcopy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloverpit.core.descent import odds
from cloverpit.core.descent.batch import Batch, BatchCounts, Windows
from cloverpit.core.descent.reels import WINDOW
from tests.games.descent.support import CHERRY_ROW, RULES, offer, pay_of, rules_with, start

CHANCES = {"cherry": 24, "clover": 20, "horseshoe": 16, "seven": 12}  # of 80; a wild has 2


def sampled(machine, spins):
    strips, scorer = machine.strips(), machine.scorer()
    return np.array([scorer.total(strips.spin("sample", "reels", at)) for at in range(spins)])


def test_the_mean_of_the_columns_is_as_worked_by_hand():
    wild = 2 / 80
    column = 40 * wild**3 + sum(
        RULES.symbols[symbol].pays[0] * ((weight / 80 + wild) ** 3 - wild**3)
        for symbol, weight in CHANCES.items()
    )
    mean = odds.mean_pay(start(rules=rules_with(run={"lines": ["column"]})))
    assert mean.exact
    assert mean.value == pytest.approx(5 * column)


@pytest.mark.parametrize(
    ("charms", "is_exact"),
    [
        (("rabbits_foot", "kite", "brick", "lightning_bolt", "stool", "quilt"), True),
        (("bone_flute", "jester_hat", "anvil", "portcullis"), True),
        (("paint_palette",), False),
        (("gold_leaf", "rabbits_foot"), False),
    ],
)
def test_a_mean_agrees_with_real_spins_and_says_whether_it_is_exact(charms, is_exact):
    machine = start(*charms)
    mean, pays = odds.mean_pay(machine), sampled(machine, 5000)
    assert mean.exact is is_exact
    assert abs(mean.value - pays.mean()) < 4 * pays.std() / len(pays) ** 0.5


def test_a_card_shows_the_mean_before_and_after_and_changes_nothing():
    machine = offer(start("handcuffs", money=0), "rainbow_multiplier", "coupon")
    untouched, bare = deepcopy(machine.state), odds.mean_pay(start()).value
    before, after = odds.offer_effect(machine, 0)
    assert (before.value, after.value) == pytest.approx((2 * bare, 4 * bare))
    assert odds.offer_effect(machine, 1, selling=0)[1].value == pytest.approx(bare)
    assert odds.sale_effect(machine, 0)[1].value == pytest.approx(bare)
    assert machine.state == untouched


def test_any_fortune_counts_as_savings():
    machine = start("strongbox", "gold_bar", money=10**80)
    assert odds.mean_pay(machine).value == pytest.approx(4 * 4 * odds.mean_pay(start()).value)
    assert pay_of(machine, CHERRY_ROW) == 160


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from(sorted(RULES.charms)), st.integers(0, 20)), max_size=6),
    st.sampled_from([None, *RULES.house_rules]),
    st.integers(0, 3),
)
def test_a_batch_pays_what_the_scorer_pays(shelf, house_rule, streak):
    machine = start(*shelf, house_rule=house_rule, wins=streak, tricks=["roll"] * streak)
    strips, scorer, build = machine.strips(), machine.scorer(), machine.build
    spins = [strips.spin("batch", "reels", at) for at in range(40)]
    symbols, marks = sorted(RULES.symbols), ["", *sorted(RULES.marks)]
    windows = Windows(
        np.array([[symbols.index(cell) for cell in spin.symbols[:WINDOW]] for spin in spins]),
        np.array([[marks.index(cell) for cell in spin.marks[:WINDOW]] for spin in spins]),
    )
    pays = Batch(build, windows).pays(build, BatchCounts(*machine.counts()))
    assert pays.tolist() == pytest.approx([scorer.total(spin) for spin in spins], abs=0.5001)
