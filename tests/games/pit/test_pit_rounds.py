import pytest

from cloverpit.core.machine import RefusedError
from cloverpit.core.pit.actions import Buy, CashOut, Continue, Pull, RunCommand
from cloverpit.core.pit.events import CashedOut, GameOver, RoundStarted, RoundWon
from cloverpit.core.pit.state import Ending, Phase
from cloverpit.text.messages import render
from tests.core.support import (
    PAYS_0,
    PAYS_10,
    PAYS_25,
    PAYS_300,
    RULES,
    buy,
    rules_with,
    spin,
    start,
)


def won(**state):
    machine = start(**state)
    machine.state.goal = 0
    spin(machine, PAYS_10)
    return machine


def test_a_new_run():
    machine = start()
    state = machine.state
    assert (state.money, state.goal, state.spins_left, machine.spin_cost) == (1000, 1250, 15, 10)
    assert (state.phase, machine.debt, machine.net_luck, state.score) == (Phase.PLAYING, 1, 0, 0)


def test_a_spin_takes_its_cost_and_gives_its_pay():
    machine = start()
    (spun,) = spin(machine, PAYS_25)
    assert (spun.grid, spun.cost, spun.pay, spun.money) == (PAYS_25, 10, 25, 1015)
    spin(machine, PAYS_0)
    state = machine.state
    assert (state.money, state.spins_left, state.last_pay, state.best_pay) == (1005, 13, 0, 25)


@pytest.mark.parametrize(("money", "phase"), [(1235, Phase.WIN), (1234, Phase.GAME_OVER)])
def test_the_goal_counts_on_the_very_last_spin(money, phase):
    machine = start(money=money, spins_left=1)
    spin(machine, PAYS_25)
    assert machine.state.phase is phase


def test_a_jackpot_wins_far_below_the_goal():
    machine = start(money=10, spins_left=1)
    spun, ending = spin(machine, PAYS_300)
    assert spun.jackpot
    assert (ending, machine.state.rounds_cleared) == (RoundWon(Ending.JACKPOT), 1)


def test_the_jackpot_grows_with_the_round():
    (spun,) = spin(start(round=1, goal=5000), PAYS_300)
    assert not spun.jackpot


def test_running_out_of_spins():
    machine = start()
    events = [spin(machine)[-1] for _ in range(15)]
    assert events.index(GameOver(Ending.OUT_OF_SPINS)) == 14
    assert machine.state.score == 0


def test_running_out_of_money():
    machine = start(money=20)
    spin(machine, PAYS_0)
    assert machine.state.phase is Phase.PLAYING
    assert spin(machine, PAYS_0)[-1] == GameOver(Ending.OUT_OF_MONEY)


def test_a_free_spin_goes_first_and_costs_nothing():
    machine = start(free_spins=1)
    assert spin(machine, PAYS_25)[0].cost == 0
    assert (machine.state.money, machine.state.spins_left) == (1025, 15)
    assert spin(machine)[0].cost == 10


@pytest.mark.parametrize(
    ("state", "ending"),
    [({"spins_left": 0}, Ending.OUT_OF_SPINS), ({"money": 0}, Ending.OUT_OF_MONEY)],
)
def test_free_spins_outlast_paid_spins_and_money(state, ending):
    machine = start(free_spins=2, **state)
    spin(machine, PAYS_0)
    assert machine.state.phase is Phase.PLAYING
    assert spin(machine, PAYS_0)[-1] == GameOver(ending)


def test_continuing_doubles_the_cost_and_adds_two_spins():
    machine = won()
    for number, spins, cost in [(1, 17, 20), (2, 19, 40), (3, 21, 80)]:
        assert machine.apply(Continue()) == [RoundStarted(number)]
        assert (machine.state.spins_left, machine.spin_cost) == (spins, cost)
        machine.state.goal = 0
        spin(machine)
    assert machine.state.rounds_cleared == 4


@pytest.mark.parametrize(
    ("number", "money", "goal"),
    [(1, 300, 1500), (1, 1300, 1500), (1, 1301, 1750), (2, 100, 1750), (3, 4000, 5000)],
)
def test_the_goal_is_listed_or_ten_spins_above_the_money(number, money, goal):
    machine = start(phase=Phase.WIN, round=number - 1, money=money)
    machine.apply(Continue())
    assert machine.state.goal == goal


def test_everything_held_carries_over():
    machine = start()
    for item in ("upgrade_5", "lucky_clover", "free_spin_token"):
        buy(machine, item)
    machine.state.goal, offers = 0, list(machine.state.offers)
    spin(machine)
    machine.apply(Continue())
    state = machine.state
    assert (state.money, state.free_spins, state.offers) == (300, 2, offers)
    assert (state.inventory.owned, state.inventory.running) == (
        {"upgrade_5": 1},
        {"lucky_clover": 4},
    )


def test_continue_is_refused_where_no_spin_could_be_played():
    assert "20" in render(start(phase=Phase.WIN, money=19).check(Continue()).reason)
    assert start(phase=Phase.WIN, money=20).check(Continue()) is None
    assert start(phase=Phase.WIN, money=0, free_spins=1).check(Continue()) is None


def test_cashing_out_scores_the_money():
    machine = won(money=1400)
    assert machine.apply(CashOut()) == [CashedOut(1400)]
    assert machine.state.is_over


@pytest.mark.parametrize(
    ("phase", "allowed"),
    [
        (Phase.PLAYING, {"pull", "buy", "command"}),
        (Phase.WIN, {"continue", "cash_out"}),
        (Phase.GAME_OVER, set()),
        (Phase.CASHED_OUT, set()),
    ],
)
def test_each_phase_allows_its_own_actions(phase, allowed):
    for action in (Pull(), Buy(0), Continue(), CashOut(), RunCommand("roll")):
        machine = start(phase=phase)
        assert (machine.check(action) is None) == (action.kind in allowed)
        if action.kind not in allowed:
            with pytest.raises(RefusedError):
                machine.apply(action)
            assert machine.state == start(phase=phase).state


def test_money_beyond_any_float_stays_exact():
    machine = start(phase=Phase.WIN, round=1199, money=10**400 + 1)
    machine.apply(Continue())
    spin(machine, PAYS_25)
    assert machine.state.money == 10**400 + 26 - 10 * 2**1200
    assert machine.state.goal % 250 == 0
    assert 0 <= machine.state.goal - (10**400 + 1 + 100 * 2**1200) < 250


def test_huge_pays_stay_exact():
    machine = start(rules_with(symbols__cherry__pays=[10**60 - 1] * 3))
    buy(machine, "rainbow_multiplier")
    assert spin(machine)[0].pay == 2 * 10**60 - 2


def test_clear_rates_with_no_items_and_no_adaptation():
    """The rules give 83%, 41% and almost none."""
    cleared = []
    for seed in range(1500):
        machine = start(RULES, f"plain {seed}")
        while not machine.state.is_over:
            machine.apply(Continue() if machine.state.phase is Phase.WIN else Pull())
        cleared.append(machine.state.rounds_cleared)
    shares = [sum(count >= least for count in cleared) / len(cleared) for least in (1, 2, 3)]
    assert shares[:2] == pytest.approx([0.83, 0.41], abs=0.04)
    assert shares[2] < 0.02
