"""The replays that show what a charm adds, with charms whose worth can be worked out by hand."""

import math
from copy import deepcopy

import pytest

from cloverpit.games.descent.bots.ablation import charm_gain
from cloverpit.games.descent.bots.study import Conditions, Study
from tests.games.descent.support import BUILT_IN, charm, rules_with, start
from tools.balance.descent_charms import charm_report, mean_gain, measure_gains


def gain_of(*effects):
    """On a floor with a debt of 300 and an uncommon charm at 240; no trick, bite or interest."""
    rules = rules_with(
        charms={"trial": charm(*effects)},
        tricks={"per_spin": 0},
        hazard={"bite": 0},
        run={"interest": 0},
    )
    machine = start("trial", rules=rules)
    machine.state.spins_left = machine.build.spins
    before = deepcopy(machine.state)
    gain = charm_gain(rules, machine.state, "trial")
    assert machine.state == before
    return gain


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ({"kind": "multiply", "factor": 3}, 3),
        ({"kind": "multiply", "factor": 3, "when": {"count": "tricks", "at_least": 1}}, 1),
        ({"kind": "rate", "of": "debt", "amount": 1}, (300 + 240) / (600 + 240)),
        ({"kind": "rate", "of": "prices", "amount": -0.5}, (300 + 240) / (300 + 120)),
    ],
    ids=["triples", "never fires", "doubles the debt", "halves prices"],
)
def test_the_gain_is_what_the_card_comes_to(effect, expected):
    assert gain_of(effect) == pytest.approx(expected)


def test_the_replay_without_a_curse_has_the_spins_that_it_took():
    assert gain_of({"kind": "adjust", "stat": "spins", "by": -6}) < 1


def test_the_interval_is_that_of_a_geometric_mean():
    gain = mean_gain([1, 4] * 13)  # the logarithms' standard error is ln 2 / 5
    margin = math.exp(1.96 * math.log(2) / 5)
    assert gain == pytest.approx((2, 2 / margin, 2 * margin))
    assert mean_gain([2, 2]) is None


@pytest.mark.parametrize("factors", [[1.0] * 50, [0.5, 2.1] * 25, [5.0] * 3, []])
def test_the_report_fails_a_charm_that_is_not_shown_to_help_and_was_in_no_win(factors):
    gains = {charm: [1.1, 1.3] * 25 for charm in BUILT_IN.charms}
    assert all(charm_report(BUILT_IN, [], gains).values())
    targets = charm_report(BUILT_IN, [], gains | {"crown": factors})
    assert [target.split(": ")[1] for target, is_met in targets.items() if not is_met] == [
        "all but Crown"
    ]


def test_a_run_gives_one_pair_for_each_charm_that_began_a_floor():
    study = Study(BUILT_IN.model_dump_json(), "test")
    *_, result = study.run((Conditions(), 0))
    assert len(result.starts) >= result.floors > 1
    held = {charm for began in result.starts for charm in began.charms}
    gains = measure_gains(study, [result], pairs=5, jobs=1)
    assert {charm: len(ratios) for charm, ratios in gains.items()} == dict.fromkeys(held, 1)
