from random import Random
from statistics import fmean, stdev

from pytest import approx

from cloverpit.core.machine import Outline
from cloverpit.games.pit.sim.totals import PitTotals
from cloverpit.sim.estimates import Estimate


def count_run(totals, rounds, spins, reward):
    totals.count_run(spins, 0, Outline(rounds_cleared=rounds), is_over=True)
    totals.count_reward(reward, spins)


def test_a_mean_and_its_margin():
    totals, rounds = PitTotals(), [0, 1, 1, 4, 9]
    for count in rounds:
        count_run(totals, count, 10, 0)
    assert totals.mean_rounds == approx((fmean(rounds), 1.96 * stdev(rounds) / 5**0.5), rel=1e-4)
    assert totals.share_clearing(4).mean == 0.4


def test_one_run_has_no_margin():
    totals = PitTotals()
    count_run(totals, 3, 20, 50_000)
    assert (totals.mean_rounds, totals.reward_per_spin) == ((3, None), (0.25, None))
    assert totals.mean_rounds.text() == "3.000"


def test_the_reward_interval_holds_the_truth_95_times_in_100():
    """Short runs earn 1 a spin and long ones nothing, so the truth is 10 in 50."""
    random, held = Random(0), 0
    for _ in range(600):
        totals = PitTotals()
        for spins, reward in random.choices([(10, 100_000), (40, 0)], k=200):
            count_run(totals, 0, spins, reward)
        mean, margin = totals.reward_per_spin
        held += abs(mean - 0.2) <= margin
    assert held / 600 == approx(0.95, abs=0.025)


def test_margins_of_a_difference_add_in_squares():
    assert Estimate(9, 3).minus(Estimate(2, 4)) == (7, 5)


def test_a_pay_of_exactly_two_costs_is_one_doubling():
    totals = PitTotals()
    for cost in range(1, 200):
        totals.count_spin(1, 1024, 2 * cost, cost)
    assert (totals.pays, totals.bankrolls) == ({16: 199}, {(1, 160): 199})
