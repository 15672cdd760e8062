from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod, sqrt
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from pytest import approx

from cloverpit.core.pit.odds import mean_of, mean_pay, next_spin_odds, odds_of
from cloverpit.core.pit.rules import PitRules
from tests.core.support import RULES, buy, modded, naive_groups, rules_with, start, written_with

REFERENCES = [  # items, net luck, mean pay to the digits that are known
    ((), 0, "35.989549"),
    ((), 5000, "50.480488"),
    ((), -5000, "23.557641"),
    (("cherry_booster",), 0, "44.4887"),
    (("clover_booster",), 0, "51.5261"),
    (("horseshoe_booster",), 0, "59.0561"),
    (("seven_booster",), 0, "65.5820"),
]


def assert_sampled(values, expected):
    assert abs(fmean(values) - expected) <= 4 * stdev(values) / sqrt(len(values)) + 1e-9


@pytest.mark.parametrize(("held", "luck", "mean"), REFERENCES)
def test_reference_means_by_both_calculations(held, luck, mean):
    odds = odds_of(RULES.bare_terms(held, luck), 10, 300)
    places = len(mean.partition(".")[2])
    assert f"{odds.mean_pay:.{places}f}" == f"{odds.spread.mean:.{places}f}" == mean


def test_reference_values_with_no_items():
    odds = next_spin_odds(start())
    assert f"{odds.hit_rate:.6f}" == f"{odds.spread.at_least(1):.6f}" == "0.853311"
    assert f"{odds.spread.deviation:.4f}" == "38.7021"
    assert round(1 / odds.jackpot) == 1198
    assert odds.spread.pays[-1] == 1770
    assert list(odds.symbol_chances.values()) == approx([30 / 68, 20 / 68, 10 / 68, 8 / 68])


@pytest.mark.parametrize(("held", "luck", "mean"), REFERENCES)
def test_drawn_grids_meet_the_reference_means(held, luck, mean):
    terms = RULES.bare_terms(held, luck)
    assert_sampled([terms.draw("drawn", spin).pay for spin in range(20_000)], float(mean))


def test_drawn_grids_meet_the_other_reference_values():
    terms = RULES.bare_terms()
    pays = [terms.draw("more", spin).pay for spin in range(100_000)]
    assert_sampled([pay > 0 for pay in pays], 0.853311)
    assert_sampled([pay >= 300 for pay in pays], 1 / 1198)
    assert_sampled([(pay - 35.989549) ** 2 for pay in pays], 38.7021**2)


@pytest.mark.parametrize("symbol", ["horseshoe", "seven"])
def test_a_small_bonus_for_a_rare_symbol_lowers_the_mean(symbol):
    effects = [{"kind": "symbol_bonus", "symbol": symbol, "amount": 1}]
    rules = rules_with(store__items__cherry_booster__effects=effects)
    assert mean_of(rules.bare_terms(("cherry_booster",))) < 35.989549


def test_every_figure_against_all_grids_of_two_symbols():
    written = written_with(
        symbols={
            "cherry": {"name": "A", "weight": 3, "pays": [7, 5, 90]},
            "clover": {"name": "B", "weight": 2, "pays": [11, 31, 20]},
        },
        lines={
            "zigzag": {"name": "Z", "rows": [0, 2, 0, 2, 1], "multiplier": 1.25},
            "hook": {"name": "H", "rows": [0, 0, 1, 0, 2], "multiplier": 1},
        },
        store__items={"gift": {"name": "G", "price": 0, "effects": [{"kind": "sure_win"}]}},
        director__help_items=dict.fromkeys(("luck", "free_spins", "sure_win"), "gift"),
    )
    weights = {"cherry": 3, "clover": 2}

    def row_chance(row):
        chance = 1
        for left, symbol in zip((None, *row), row, strict=False):
            lucky = {other: weights[other] * (1.7 if other == left else 1) for other in weights}
            chance *= lucky[symbol] / sum(lucky.values())
        return chance

    rows = {row: row_chance(row) for row in product(weights, repeat=5)}
    pays, by_line, by_symbol = Counter(), Counter(), Counter()
    for shown in product(rows, repeat=3):
        chance, groups = prod(map(rows.get, shown)), naive_groups(written, shown)
        pays[int(sum(pay for *_, pay in groups) * 1.5 + 0.5)] += chance
        for line, symbol, pay in groups:
            by_line[line] += chance * pay
            by_symbol[symbol] += chance * pay

    terms = PitRules.model_validate(written).bare_terms(dial_luck=7000)
    odds = odds_of(terms._replace(multiplier=Fraction(3, 2)), cost=11, jackpot=60)
    total = by_line.total()
    assert odds.mean_pay == approx(1.5 * total)
    assert odds.hit_rate == approx(1 - pays[0])
    assert dict(zip(*map(np.ndarray.tolist, odds.spread), strict=True)) == approx(dict(pays))
    assert odds.beats_cost == approx(sum(pays[pay] for pay in pays if pay > 11))
    assert odds.jackpot == approx(sum(pays[pay] for pay in pays if pay >= 60))
    assert odds.line_shares == approx({line: part / total for line, part in by_line.items()})
    assert odds.symbol_shares == approx({one: part / total for one, part in by_symbol.items()})
    in_a_cell = sum(chance * row.count("cherry") / 5 for row, chance in rows.items())
    assert odds.symbol_chances["cherry"] == approx(in_a_cell)


@settings(max_examples=12, phases=[Phase.generate])
@given(modded(symbols=(2, 4), lines=(0, 7)))
def test_the_three_calculations_agree_under_any_small_rules(written):
    terms = PitRules.model_validate(written).bare_terms(("upgrade_3",), 3000)
    odds = odds_of(terms, 10, 300)
    assert odds.spread.chances.sum() == approx(1)
    assert odds.spread.mean == approx(odds.mean_pay)
    assert odds.spread.at_least(1) == approx(odds.hit_rate)


@settings(max_examples=2, phases=[Phase.generate])
@given(modded(symbols=(8, 8), lines=(20, 20)))
def test_the_largest_rules_still_have_a_mean_and_a_hit_rate(written):
    terms = PitRules.model_validate(written).bare_terms(dial_luck=-3000)
    odds = odds_of(terms, 10, 300)
    pays = [terms.draw("large", spin).pay for spin in range(20_000)]
    assert_sampled(pays, odds.mean_pay)
    assert_sampled([pay > 0 for pay in pays], odds.hit_rate)
    assert odds.spread is odds.jackpot is odds.beats_cost is None


def test_huge_pays_and_deep_rounds_do_not_overflow():
    rich = next_spin_odds(start(rules_with(symbols__seven__pays=[10**60] * 3)))
    assert rich.symbol_shares["seven"] == approx(1)
    assert rich.hit_rate == approx(0.853311)
    deep = next_spin_odds(start(round=2000))
    assert deep.beats_cost == deep.jackpot == 0


def test_a_card_shows_the_mean_that_the_purchase_brings():
    for item in RULES.store.items:
        machine = start(money=5000, goal=9000)
        buy(machine, "lucky_clover")
        promised = mean_pay(machine, machine.modifiers_with(item))
        buy(machine, item)
        assert mean_pay(machine) == promised


def test_the_mean_follows_the_dials():
    machine = start()
    machine.state.dials = machine.state.dials._replace(difficulty=0, payout_tuning=15_000)
    assert mean_pay(machine) == approx(1.5 * 50.480488)


@pytest.mark.parametrize(("above", "draws"), [(10, 200), (100, 5), (10**400, 20)])
def test_the_spread_of_a_sure_win_matches_its_draws(above, draws):
    terms = RULES.bare_terms(("lucky_clover",))
    spread = odds_of(terms, 10, 300).spread.redrawn(above, draws)
    assert spread.chances.sum() == approx(1)
    assert_sampled([terms.draw_win("sure", n, above, draws).pay for n in range(2000)], spread.mean)
