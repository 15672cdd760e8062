"""The mean pay on a card, and the batches behind it, against the machine's own scorer."""

from copy import deepcopy
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloverpit.core.descent import odds
from cloverpit.core.descent.actions import UseTool
from cloverpit.core.descent.batch import Batch, BatchCounts, Windows
from cloverpit.core.descent.reels import WINDOW, Place
from cloverpit.games.descent.worth import loss_without, offer_worth
from cloverpit.text.messages import render
from tests.games.descent.support import (
    CHERRY_ROW,
    LOOSE,
    RULES,
    charm,
    offer,
    pay_of,
    rules_with,
    start,
    times,
)

CHANCES = {"cherry": 24, "clover": 20, "horseshoe": 16, "seven": 12}  # of 80; a wild has 2


def sampled(machine, spins):
    reels, scorer = machine.reels(), machine.scorer()
    return np.array([scorer.total(reels.spin("sample", "reels", at)) for at in range(spins)])


def test_the_mean_of_the_columns_is_as_worked_by_hand():
    wild = 2 / 80
    column = 40 * wild**3 + sum(
        RULES.symbols[symbol].pays[0] * ((weight / 80 + wild) ** 3 - wild**3)
        for symbol, weight in CHANCES.items()
    )
    mean = odds.mean_pay(start(rules=rules_with(run={"lines": ["column"]}), setup=LOOSE))
    assert mean.exact
    assert mean.value == pytest.approx(5 * column)


@pytest.mark.parametrize(
    ("charms", "setup", "is_exact"),
    [
        (("rabbits_foot", "kite", "brick", "lightning_bolt", "stool", "quilt"), LOOSE, True),
        (("bone_flute", "jester_hat", "anvil", "portcullis"), LOOSE, True),
        (("paint_palette",), LOOSE, False),
        (("sequin", "rabbits_foot"), LOOSE, False),
        (("paint_palette", "rabbits_foot", "watering_can", "bellows", "midas_hand"), None, True),
        (("sequin", "rabbits_foot"), None, False),
    ],
)
def test_a_mean_agrees_with_real_spins_and_says_whether_it_is_exact(charms, setup, is_exact):
    machine = start(*charms, setup=setup)
    mean, pays = odds.mean_pay(machine), sampled(machine, 5000)
    assert mean.exact is is_exact
    assert abs(mean.value - pays.mean()) < 4 * pays.std() / len(pays) ** 0.5


PAYS = {
    "C": (10, 25, 60),
    "L": (15, 35, 90),
    "H": (20, 50, 130),
    "7": (30, 80, 200),
    "W": (40, 100, 300),
}
LINES = {"00000": 1, "11111": 1, "22222": 1, "01210": 1.2, "21012": 1.2}


@cache
def line_pay(cells):
    """The longest run, and then the better paid."""
    runs = [
        (len(part), PAYS[symbol][len(part) - 3])
        for start in range(len(cells))
        for end in range(start + 3, len(cells) + 1)
        for part in [cells[start:end]]
        for symbol in PAYS
        if symbol in part and set(part) <= {symbol, "W"}
    ]
    return max(runs, default=(0, 0))[1]


def mean_by_hand(strips, luck, clover_bonus):
    """Every stop of every reel, with none of the game's code."""
    shown = [[(strip * 2)[stop : stop + 3] for stop in range(len(strip))] for strip in strips]
    mean = 0
    for window in product(*shown):
        chance, left = 1, None
        for column, stops in zip(window, shown, strict=True):
            weights = {
                one: (1 + clover_bonus * (one[1] == "L")) * (1 + luck * (one[1] == left))
                for one in stops
            }
            chance, left = chance * weights[column] / sum(map(weights.get, stops)), column[1]
        lines = sum(
            factor
            * line_pay("".join(column[int(row)] for column, row in zip(window, rows, strict=True)))
            for rows, factor in LINES.items()
        )
        mean += chance * (lines + sum(map(line_pay, window)))
    return mean


@settings(max_examples=8)
@given(
    st.lists(st.text("CCLLH7WX", min_size=5, max_size=6), min_size=5, max_size=5),
    st.sampled_from([0, 0.5, 3]),
    st.sampled_from([0, 2]),
)
def test_the_exact_mean_of_any_strips_agrees_with_an_independent_enumeration(strips, luck, bonus):
    effects = (
        {"kind": "luck", "amount": luck},
        {"kind": "symbol_bonus", "symbol": "clover", "amount": bonus},
    )
    rules = rules_with(charms={"trial": charm(*effects)}, strips={"fewest": 5})
    mean = odds.mean_pay(start("trial", rules=rules, strips=strips))
    assert mean.exact
    assert mean.value == pytest.approx(mean_by_hand(strips, luck, bonus))


def test_the_mean_after_an_edit_is_that_of_the_edited_strips_and_changes_nothing():
    machine = start(strips=["CLH7X"], rules=rules_with(strips={"fewest": 5}), pocket=["ink_roller"])
    untouched = deepcopy(machine.state)
    after = odds.mean_after(machine, UseTool(0, (Place(0, 3),)))
    assert after.value == pytest.approx(mean_by_hand(["CL777", *["CLH7X"] * 4], 0, 0))
    assert machine.state == untouched


def test_the_odds_give_each_reels_own_chance():
    chances = odds.symbol_chances(start(strips=["CCCCCCLL", "CLLLLLLL"]))
    assert chances["cherry"] == pytest.approx([6 / 8, *[1 / 8] * 4])


WORTHS = rules_with(
    charms={
        **{f"x{n}": times(n) for n in range(1, 9)},
        "more": charm({"kind": "adjust", "stat": "charges", "by": 8}),
    }
)


def worth_of(ware, *held, **fields):
    worth = offer_worth(offer(start(*held, rules=WORTHS, money=0, **fields), ware), 0)
    return render(worth.text), worth.change


def test_a_cards_worth_is_that_of_the_best_swap_when_the_case_is_full():
    assert worth_of("x8", "x3") == ("About +700% for your build, with tricks", pytest.approx(7))
    full = ("x3", "x2", "x4", "x5", "x6", "x7")
    assert worth_of("x8", *full) == ("About +300% in place of Trial", pytest.approx(3))
    assert worth_of("x1", *full)[1] == pytest.approx(-0.5)
    assert loss_without(start("x4", "x2", rules=WORTHS), 0).change == pytest.approx(-0.75)


def test_a_cards_worth_counts_tricks_and_says_why_it_has_none():
    assert worth_of("more")[1] > 0.1
    assert worth_of("rainbow_multiplier")[1] == pytest.approx(1)
    assert worth_of("crown", strips=["CLHCLHCL"]) == ("No Seven can land.", 0)


def test_any_fortune_counts_as_savings():
    rules = rules_with(charms={"rich": times(4, when={"count": "savings", "at_least": 10})})
    machine = start("rich", rules=rules, money=10**80)
    assert odds.mean_pay(machine).value == pytest.approx(4 * odds.mean_pay(start()).value)
    assert pay_of(machine, CHERRY_ROW) == 40


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from(sorted(RULES.charms)), st.integers(0, 20)), max_size=6),
    st.sampled_from([None, *RULES.house_rules]),
    st.integers(0, 3),
)
def test_a_batch_pays_what_the_scorer_pays(shelf, house_rule, streak):
    machine = start(*shelf, house_rule=house_rule, wins=streak, tricks=["roll"] * streak)
    strips, scorer, build = machine.reels(), machine.scorer(), machine.build
    spins = [strips.spin("batch", "reels", at) for at in range(40)]
    symbols, marks = sorted(RULES.symbols), ["", *sorted(RULES.marks)]
    windows = Windows(
        np.array([[symbols.index(cell) for cell in spin.symbols[:WINDOW]] for spin in spins]),
        np.array([[marks.index(cell) for cell in spin.marks[:WINDOW]] for spin in spins]),
    )
    pays = Batch(build, windows).pays(build, BatchCounts(*machine.counts()))
    assert pays.tolist() == pytest.approx([scorer.total(spin) for spin in spins], abs=0.5001)
