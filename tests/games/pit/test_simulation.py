from cloverpit.core.pit.agent import Agent
from cloverpit.games.pit import SPEC
from cloverpit.games.pit.policy import load_policy
from cloverpit.games.pit.sim.plan import PitPlan, item_plans
from cloverpit.sim.simulator import simulate
from tests.core.support import rules_with
from tests.games.pit.support import play_runs


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    rules = rules_with(symbols__cherry__weight=29.1234)
    plans = [
        PitPlan(("random",), "random", for_plots=True),
        PitPlan(("none",), Agent(load_policy())),
    ]
    alone = simulate(SPEC, rules, plans, "a", 123, jobs=1)
    assert [totals.runs for totals in alone] == [123, 123]
    assert alone == simulate(SPEC, rules, plans, "a", 123, jobs=3)
    assert alone[0] == play_runs(rules, plans[0], "a", 123)
    assert alone != simulate(SPEC, rules, plans, "b", 123, jobs=1)


def test_the_item_study_pays_for_the_item_and_skips_what_is_too_expensive():
    useless = {"name": "Brick", "price": 1000, "effects": [{"kind": "luck", "amount": 0}]}
    rules = rules_with(store__items__upgrade_3=useless, store__items__upgrade_4__price=1001)
    plans = {plan.first_item: plan for plan in item_plans(rules, PitPlan())}
    assert set(rules.store.items) - set(plans) == {"upgrade_4"}
    assert play_runs(rules, plans["upgrade_3"], "a", 3).endings == {"out_of_money": 3}
