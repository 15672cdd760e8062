from random import Random
from statistics import fmean, stdev

from pytest import approx

from cloverpit.games.pit.sim.tally import Tally
from cloverpit.sim.estimates import Estimate


def test_a_mean_and_its_margin():
    tally, rounds = Tally(), [0, 1, 1, 4, 9]
    for count in rounds:
        tally.count_run(count, 10, "out_of_spins", 0)
    assert tally.mean_rounds == approx((fmean(rounds), 1.96 * stdev(rounds) / 5**0.5), rel=1e-4)
    assert tally.share_clearing(4).mean == 0.4


def test_one_run_has_no_margin():
    tally = Tally()
    tally.count_run(3, 20, "out_of_spins", 50_000)
    assert (tally.mean_rounds, tally.reward_per_spin) == ((3, None), (0.25, None))
    assert tally.mean_rounds.text() == "3.000"


def test_the_reward_interval_holds_the_truth_95_times_in_100():
    """Short runs earn 1 a spin and long ones nothing, so the truth is 10 in 50."""
    random, held = Random(0), 0
    for _ in range(600):
        tally = Tally()
        for spins, reward in random.choices([(10, 100_000), (40, 0)], k=200):
            tally.count_run(0, spins, "out_of_spins", reward)
        mean, margin = tally.reward_per_spin
        held += abs(mean - 0.2) <= margin
    assert held / 600 == approx(0.95, abs=0.025)


def test_margins_of_a_difference_add_in_squares():
    assert Estimate(9, 3).minus(Estimate(2, 4)) == (7, 5)


def test_a_pay_of_exactly_two_costs_is_one_doubling():
    tally = Tally()
    for cost in range(1, 200):
        tally.count_spin(1, 1024, 2 * cost, cost)
    assert (tally.pays, tally.bankrolls) == ({16: 199}, {(1, 160): 199})
