import gc
from copy import deepcopy
from types import FunctionType, ModuleType

import pytest
from hypothesis import Phase as Stage
from hypothesis import given, settings

from cloverpit.core.pit.actions import Buy, CashOut, Continue, Pull
from cloverpit.core.pit.director import Decision, Help, Move
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase
from cloverpit.core.store import Offer
from cloverpit.games.pit.bots import SHOPPERS, Bot, make_bot
from cloverpit.games.pit.bots.view import Shopper
from cloverpit.games.pit.sim.plan import PitPlan
from tests.core.support import RULES, modded, rules_with, start
from tests.games.pit.support import play_runs

SECRET = "a seed that no bot may know"


class Spy(Shopper):
    def pick(self, view):
        self.view = view


def test_nothing_that_a_shopper_is_given_leads_to_the_seed():
    def reaches_secret(root):
        seen, left = set(), [root]
        while left:
            thing = left.pop()
            if isinstance(thing, str) and SECRET in thing:
                return True
            if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
                seen.add(id(thing))
                left += gc.get_referents(thing)
        return False

    machine, spy = start(seed=SECRET), Spy()
    machine.apply(Pull())
    Bot(spy).choose(machine)
    assert reaches_secret(machine)
    assert not reaches_secret(spy.view)


def test_a_shopper_cannot_change_the_run():
    machine, spy = start(), Spy()
    Bot(spy).choose(machine)
    spy.view.owned["upgrade_5"] = spy.view.running["lucky_clover"] = 9
    assert machine.state == start().state


@pytest.mark.parametrize("name", SHOPPERS)
def test_choices_are_allowed_and_the_same_under_any_seed(name):
    for number in range(4):
        machine, bot, twin = start(seed=str(number)), make_bot(name, "b"), make_bot(name, "b")
        while not machine.state.is_over:
            blind = start()
            blind.state = deepcopy(machine.state)
            blind.state.seed = None
            action = bot.choose(machine)
            assert action == twin.choose(blind)
            assert machine.check(action) is None
            machine.apply(action)


def test_bots_continue_and_cash_out_only_when_they_must():
    bot = make_bot("greedy", "b")
    assert bot.choose(start(phase=Phase.WIN)) == Continue()
    assert bot.choose(start(phase=Phase.WIN, money=5)) == CashOut()


@pytest.mark.parametrize(("number", "action"), [(1, Buy(0)), (2, Pull())])
def test_greedy_buys_what_repays_its_price_in_thirty_spins(number, action):
    """The booster adds 8.5 a spin, or 255 in all, and costs 200 and then 400."""
    machine = start(round=number, goal=5000, offers=[Offer("cherry_booster")])
    assert make_bot("greedy", "b").choose(machine) == action


def test_only_the_planner_minds_the_goal():
    machine = start(money=1240, spins_left=2, offers=[Offer("upgrade_5")])
    assert make_bot("greedy", "b").choose(machine) == Buy(0)
    assert make_bot("planner", "b").choose(machine) == Pull()


def test_skill_pays():
    random, greedy, planner = (
        play_runs(RULES, PitPlan((name,)), "skill", 300).mean_rounds for name in SHOPPERS
    )
    for better, worse in ((greedy, random), (planner, greedy)):
        lead = better.minus(worse)
        assert lead.mean > lead.margin


def test_even_the_kindest_director_cannot_keep_a_run_going():
    kindest = Decision(Move.DOWN, Move.UP, Move.DOWN, Move.UP, Help.FREE_SPINS, True)
    totals = play_runs(RULES, PitPlan(tuple(SHOPPERS), kindest), "kind", 30)
    assert set(totals.endings) <= {"out_of_money", "out_of_spins"}
    assert max(totals.rounds) < 15


@settings(max_examples=6, phases=[Stage.generate])
@given(modded(lines=(0, 6)))
def test_bots_play_under_any_rules(written):
    totals = play_runs(PitRules.model_validate(written), PitPlan(tuple(SHOPPERS)), "mod", 3)
    assert totals.runs == 3 < totals.spins


def test_a_run_that_would_never_end_is_cut_off():
    rules = rules_with(economy__debt_growth=1, economy__spins=10_000, economy__spin_cost=1)
    totals = play_runs(rules, PitPlan(), "endless", 2)
    assert (totals.endings, totals.spins) == ({"unfinished": 2}, 2000)


def test_free_multipliers_do_not_overflow_a_bots_appraisal():
    effects = [{"kind": "win_multiplier", "factor": 1000}] * 4
    rules = rules_with(store__items__upgrade_3={"name": "Gift", "price": 0, "effects": effects})
    assert min(play_runs(rules, PitPlan(("greedy", "planner")), "gift", 2).rounds) > 400
