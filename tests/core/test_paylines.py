from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloverpit.core.pit.rules import PitRules
from tests.core.support import RULES, WRITTEN, grid, modded, naive_groups, rules_with

PLAIN = RULES.pay_table((0, 0, 0))


def wins(table, shown):
    return [(group.line, group.symbol, group.pay) for group in table.groups(shown)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("clclc/h7h7h/clclc", []),
        ("ccclc/h7h7h/lclcl", [("top", "cherry", 10)]),
        ("lcccl/h7h7h/lclcl", [("top", "cherry", 10)]),
        ("clclc/h7777/clclc", [("middle", "seven", 80)]),
        ("clclc/h7h7h/cllll", [("bottom", "clover", 40)]),
        ("cclcc/h7h7h/lclcl", []),
        ("7clc7/h7h7h/cl7lc", [("v", "seven", 360)]),
        ("clhlc/7h7l7/hclcl", [("inverted_v", "horseshoe", 24)]),
        ("clclc/c7h7h/clclc", [("column", "cherry", 10)]),
    ],
)
def test_drawn_by_hand(text, expected):
    assert wins(PLAIN, grid(text)) == expected


def test_a_full_grid_of_sevens_is_the_largest_pay():
    assert sum(group.pay for group in PLAIN.groups(grid("77777/77777/77777"))) == 1770


def test_groups_keep_their_cells_and_may_share_them():
    top, column = PLAIN.groups(grid("lccch/hc7l7/7chlh"))
    assert top.cells == ((0, 1), (0, 2), (0, 3))
    assert column.cells == ((0, 1), (1, 1), (2, 1))


def test_a_run_of_four_pays_as_three_when_that_is_better():
    (group,) = RULES.pay_table((18_000, 0, 0)).groups(grid("lcccc/h7h7h/lclcl"))
    assert (group.pay, len(group.cells)) == (28, 3)


def test_a_group_is_rounded_once_and_half_up():
    table = rules_with(lines__top__multiplier=1.05).pay_table
    shown = grid("ccclc/h7h7h/lclcl")
    assert table((0, 0, 0)).groups(shown)[0].pay == 11  # 10.5
    assert table((500, 0, 0)).groups(shown)[0].pay == 11  # 11.025; rounding twice gives 12


@pytest.mark.parametrize("upgrades", [(0, 0, 0), (0.6, 2.5, 3.5), (1.8, 0, 0), (9, 0.125, 0)])
def test_agrees_with_the_naive_scorer(upgrades):
    table = RULES.pay_table(tuple(round(share * 10_000) for share in upgrades))
    random, symbols = Random(1), list(RULES.symbols)
    for _ in range(1500):
        shown = tuple(tuple(random.choices(symbols, [5, 3, 1, 1], k=5)) for _ in range(3))
        assert wins(table, shown) == naive_groups(WRITTEN, shown, upgrades)


@settings(max_examples=30)
@given(modded(), st.integers())
def test_agrees_with_the_naive_scorer_under_any_rules(written, seed):
    table = PitRules.model_validate(written).pay_table((6000, 0, 2500))
    random = Random(seed)
    for _ in range(30):
        few = random.choices(list(written["symbols"]), k=3)
        shown = tuple(tuple(random.choices(few, k=5)) for _ in range(3))
        assert wins(table, shown) == naive_groups(written, shown, (0.6, 0, 0.25))
        for group in table.groups(shown):
            assert {shown[row][column] for row, column in group.cells} == {group.symbol}
