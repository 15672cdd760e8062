import pytest

from cloverpit.core.difficulty import Adaptation, Dials
from cloverpit.core.pit.actions import Pull, RunCommand, SetAdaptation
from cloverpit.core.pit.director import Decision, Help, Move, Observation
from cloverpit.core.pit.events import GameOver
from cloverpit.core.pit.state import Ending, Forced
from cloverpit.core.store import Offer
from cloverpit.text.messages import render
from tests.core.support import PAYS_0, PAYS_10, PAYS_25, WRITTEN, buy, naive_pay, spin, start

START = Dials(5000, 0, 10_000, 10_000, loss_protection=False)
DOWN, KEEP, UP = Move


class Scripted:
    def __init__(self, decision):
        self.decision, self.seen = decision, []

    def decide(self, observation):
        self.seen.append(observation)
        return self.decision


def adaptive(adaptation=Adaptation.RULES, agent=None, **state):
    return start(adaptation=adaptation, agent=agent, **{"goal": 10**9, "spins_left": 999} | state)


@pytest.mark.parametrize("free_spins", [0, 1])
@pytest.mark.parametrize(
    ("shown", "dials"), [(PAYS_25, (5300, -200)), (PAYS_10, (4800, 300)), (PAYS_0, (4800, 300))]
)
def test_only_a_pay_above_the_cost_is_a_win(shown, dials, free_spins):
    machine = adaptive(free_spins=free_spins)
    spin(machine, shown)
    assert machine.state.dials[:2] == dials
    assert machine.state.earlier_dials == START


@pytest.mark.parametrize(("shown", "ends"), [(PAYS_25, (10_000, -5000)), (PAYS_0, (0, 5000))])
def test_the_dials_stop_at_their_ranges(shown, ends):
    machine = adaptive()
    for _ in range(40):
        spin(machine, shown)
    assert machine.state.dials[:2] == ends


def test_off_moves_nothing_and_asks_no_agent():
    machine = adaptive(Adaptation.OFF, Scripted(Decision(UP)))
    spin(machine, PAYS_25)
    assert machine.state.dials == START


def test_without_an_agent_the_fixed_steps_apply():
    machine = adaptive(Adaptation.AGENT)
    spin(machine, PAYS_25)
    assert machine.state.dials[:2] == (5300, -200)


def test_the_agent_acts_in_place_of_the_fixed_steps():
    machine = adaptive(Adaptation.AGENT, Scripted(Decision(DOWN, UP, UP, DOWN, Help.NONE, True)))
    spin(machine, PAYS_25)
    assert machine.state.dials == (4500, 500, 11_500, 9000, True)
    spun = spin(machine, PAYS_25)[0]
    assert (spun.cost, spun.pay) == (12, 23)  # 11.5 and 22.5
    assert machine.state.dials == (4000, 1000, 13_225, 8100, True)
    for _ in range(12):
        spin(machine, PAYS_25)
    assert machine.state.dials == (0, 5000, 15_000, 7500, True)


def test_the_agent_sees_eight_values():
    agent = Scripted(Decision(UP))
    machine = adaptive(Adaptation.AGENT, agent, free_spins=15)
    for shown in [PAYS_10] + [PAYS_25] * 10 + [PAYS_0] * 2:
        spin(machine, shown)
    assert agent.seen[10].win_streak == 10
    assert agent.seen[-1] == Observation(1260, 0, 2, 39, 2, 250 * 10_000 // 12, 10_000, 0)


def test_the_agent_is_not_asked_after_a_sure_win_or_the_last_spin():
    agent = Scripted(Decision())
    machine = adaptive(Adaptation.AGENT, agent, spins_left=2)
    buy(machine, "win_charm")
    spin(machine, PAYS_25)
    spin(machine, PAYS_25)
    assert agent.seen == []


@pytest.mark.parametrize(("shown", "money"), [(PAYS_0, 980), (PAYS_10, 980), (PAYS_25, 985)])
def test_loss_protection_caps_the_loss_at_half_the_cost(shown, money):
    machine = adaptive(Adaptation.OFF, round=2, dials=START._replace(loss_protection=True))
    spun = spin(machine, shown)[0]
    assert spun.money == 1000 - spun.cost + spun.pay + spun.refund == money


@pytest.mark.parametrize(
    ("wanted", "item"),
    [
        (Help.LUCK, "lucky_clover"),
        (Help.FREE_SPINS, "free_spin_token"),
        (Help.SURE_WIN, "win_charm"),
    ],
)
def test_help_puts_one_offer_in_the_store_and_never_unlocks_a_sold_one(wanted, item):
    sold = Offer("upgrade_5", sold=True)
    machine = adaptive(offers=[Offer("upgrade_3"), Offer("upgrade_4"), sold])
    machine.steer(Decision(help=wanted))
    assert machine.state.offers == [Offer("upgrade_3"), Offer(item), sold]
    assert machine.state.helped_with == item
    machine.state.offers[1] = Offer(item, sold=True)
    assert machine.steer(Decision(help=wanted)) == []


def test_a_cost_raised_beyond_the_money_ends_the_run():
    assert adaptive(money=11).steer(Decision(debt_tuning=UP)) == [GameOver(Ending.OUT_OF_MONEY)]


def test_changing_the_setting_resets_the_dials():
    machine = adaptive(dials=Dials(0, 5000, 7500, 15_000, loss_protection=True))
    machine.apply(SetAdaptation(Adaptation.RULES))
    assert machine.state.dials.luck == 5000
    machine.apply(SetAdaptation(Adaptation.OFF))
    assert machine.state.dials == START


@pytest.mark.parametrize(("tuning", "cost"), [(7500, 8), (15_000, 10)])
def test_changing_the_setting_keeps_only_a_discount_that_is_needed(tuning, cost):
    machine = adaptive(money=8, free_spins=1, dials=START._replace(debt_tuning=tuning))
    machine.apply(SetAdaptation(Adaptation.OFF))
    assert machine.spin_cost == cost


@pytest.mark.parametrize(
    ("command", "dials"), [("boost_payout", (4000, 1500)), ("slow_difficulty", (6000, -1000))]
)
def test_commands_that_turn_dials(command, dials):
    machine = start()
    machine.apply(RunCommand(command))
    assert (machine.state.dials[:2], machine.state.commands_used) == (dials, 1)


@pytest.mark.parametrize(("command", "pays"), [("force_win", True), ("force_loss", False)])
@pytest.mark.parametrize("boosters", [0, 40])
def test_a_forced_grid_really_pays_or_really_does_not(command, pays, boosters):
    for seed in range(15):
        machine = start(seed=str(seed))
        machine.state.inventory.owned["seven_booster"] = boosters
        machine.apply(RunCommand(command))
        spun = machine.apply(Pull())[0]
        assert spun.pay == naive_pay(WRITTEN, spun.grid)
        assert (spun.pay > 0, machine.state.forced) == (pays, None)


@pytest.mark.parametrize(("luck", "chance"), [(0, 0.4), (3000, 0.7), (-5000, 0)])
def test_roll_wins_with_the_base_chance_plus_net_luck(luck, chance):
    machine, wins = start(dials=START._replace(luck=luck)), 0
    for _ in range(3000):
        machine.apply(RunCommand("roll"))
        wins += machine.state.forced is Forced.WIN
    assert wins / 3000 == pytest.approx(chance, abs=0.035)


def test_an_unknown_command_is_refused_with_the_known_ones():
    assert "force_win" in render(start().check(RunCommand("cheat")).reason)
