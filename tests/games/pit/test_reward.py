import pytest

from cloverpit.games.pit.sim.reward import ending_reward, spin_reward
from tests.core.support import PAYS_0, PAYS_10, PAYS_300, RULES, spin, start


@pytest.mark.parametrize(
    ("number", "money", "reward"),
    [
        *((0, 874, 0), (0, 875, 1), (0, 2000, 1), (0, 2001, 0), (0, 5000, 0), (0, 5001, -0.5)),
        *((3, 1399, 0), (3, 3200, 1), (3, 10**400, -0.5)),
    ],
)
def test_the_bankroll_is_held_against_the_listed_goal(number, money, reward):
    assert spin_reward(RULES, start(round=number, money=money).state) == reward * 10_000


@pytest.mark.parametrize(("between", "penalty"), [(0, 10_000), (10, 10_000), (11, 0)])
def test_a_huge_pay_costs_only_soon_after_another(between, penalty):
    machine = start(round=1, goal=5000, money=1100)
    spin(machine, PAYS_300)
    assert spin_reward(RULES, machine.state) == 10_000
    for shown in [PAYS_10] * between + [PAYS_300]:
        spin(machine, shown)
    assert spin_reward(RULES, machine.state) == 10_000 - penalty


@pytest.mark.parametrize(("state", "reward"), [({"money": 10}, -10), ({"spins_left": 1}, 0)])
def test_only_running_out_of_money_is_bankruptcy(state, reward):
    machine = start(**state)
    spin(machine, PAYS_0)
    assert machine.state.is_over
    assert ending_reward(RULES, machine.state) == reward * 10_000
