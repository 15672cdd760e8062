"""The policy file, and the policy that ships."""

import pytest

from cloverpit.core.pit.agent import Agent, PolicyData
from cloverpit.errors import InputError
from cloverpit.games.pit.bots import SHOPPERS
from cloverpit.games.pit.policy import load_policy, policy_bytes
from cloverpit.games.pit.sim.plan import PitPlan
from tests.games.pit.support import play_runs

SMALL = PolicyData.model_validate({"layers": [{"weights": [[-1] * 8] * 18, "biases": [2] * 18}]})
WHOLE = policy_bytes(SMALL)


def test_a_folder_brings_its_own_policy_or_none(tmp_path):
    assert load_policy(tmp_path) == load_policy() != SMALL
    (tmp_path / "policy.json").write_bytes(WHOLE)
    assert load_policy(tmp_path) == SMALL


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (WHOLE[:200], "not JSON"),
        (b"\x80\x04\x95\xff", "not JSON"),
        (b"[]", "cloverpit-policy"),
        (WHOLE.replace(b'"version": 1', b'"version": 2'), "newer version"),
        (WHOLE.replace(b"-1", b"NaN", 1), "NaN"),
        (WHOLE.replace(b"-1,", b"", 1), "rows of 8"),
    ],
)
def test_a_damaged_policy_is_named(cli, tmp_path, content, message):
    (tmp_path / "policy.json").write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_policy(tmp_path)
    status, _, errors = cli("simulate", "--config", tmp_path, "--policy", "trained")
    assert (status, "policy.json" in errors) == (2, True)


def test_the_shipped_policy_earns_more_than_the_others_under_the_shipped_rules(rules):
    """When this fails after a change of rules, train again."""
    trained, *others = (
        play_runs(rules, PitPlan(tuple(SHOPPERS), director), "shipped", 120).reward_per_spin
        for director in (Agent(load_policy()), "neutral", "random")
    )
    for other in others:
        lead = trained.minus(other)
        assert lead.mean > lead.margin
