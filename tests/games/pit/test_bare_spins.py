import numpy as np
import pytest
from hypothesis import Phase, given, settings

from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.sim.bare_spins import BareSpins, count_pays
from cloverpit.sim.estimates import mean_of_counts
from tests.core.support import RULES, modded, rules_with


def assert_scores_like_the_game(terms, count):
    spins, symbols = BareSpins(terms), terms.reels.symbols
    words = np.random.default_rng(0).integers(1 << 53, size=3 * count)
    grids = spins.draw(words).reshape(3, -1)
    shown = [
        tuple(tuple(symbols[at] for at in spins.row_symbols[row]) for row in rows)
        for rows in grids.T
    ]
    assert spins.pays(grids).tolist() == [terms.score(one).pay for one in shown]


@pytest.mark.parametrize("tuning", [10_000, 8100])
@pytest.mark.parametrize(
    "held", [(), ("upgrade_3",) * 4, ("rainbow_multiplier", "seven_booster", "upgrade_5")]
)
def test_equals_the_games_scorer(held, tuning):
    assert_scores_like_the_game(RULES.bare_terms(held)._replace(payout_tuning=tuning), 3000)


@settings(max_examples=10, phases=[Phase.generate])
@given(modded())
def test_equals_the_games_scorer_under_any_rules(written):
    assert_scores_like_the_game(PitRules.model_validate(written).bare_terms(dial_luck=20_000), 300)


def test_huge_pays_stay_exact():
    terms = rules_with(symbols__cherry__pays=[10**40 + 1] * 3).bare_terms()
    assert_scores_like_the_game(terms._replace(payout_tuning=11_500), 200)


@pytest.mark.parametrize(
    ("luck", "expected"), [(0, 35.989549), (5000, 50.480488), (-5000, 23.557641)]
)
def test_draws_meet_the_reference_means(luck, expected):
    pays = count_pays(RULES.bare_terms(dial_luck=luck), "bare", 2_000_001)
    mean, margin = mean_of_counts(pays)
    assert pays.total() == 2_000_001
    assert abs(mean - expected) < 2 * margin


def test_the_seed_decides_the_spins():
    first, again, other = (count_pays(RULES.bare_terms(), seed, 500) for seed in "aab")
    assert first == again != other
