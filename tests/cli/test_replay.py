import json
from pathlib import Path

import pytest

REPLAY = Path(__file__).parents[1] / "replays/cash-out.json"


@pytest.fixture
def edited(tmp_path):
    def edit(change):
        replay = json.loads(REPLAY.read_bytes())
        change(replay)
        (tmp_path / "replay.json").write_text(json.dumps(replay))
        return tmp_path / "replay.json"

    return edit


def test_a_replay_that_a_corrected_rule_changes_gives_its_recorded_result_and_the_reason(cli):
    path = REPLAY.parent / "corrected/blood-contract-sold.json"
    recorded = json.loads(path.read_bytes())["state"]
    status, out, err = cli("replay", path)
    assert status == 1
    assert out.startswith("Recorded ending") and f"money {recorded['money']}" in out
    assert "since release 1.0.0" in err and "Blood Contract" in err
    result = json.loads(cli("replay", path, "--json")[1])
    assert (result["matches"], result["score"]) == (False, recorded["score"])
    assert "Blood Contract" in result["corrections"][0]


def test_a_true_replay_passes_under_any_config(cli, mod):
    status, out, _ = cli("replay", REPLAY, "--json", "--config", mod("economy: {spin_cost: 3}"))
    result = json.loads(out)
    assert (status, result["matches"]) == (0, True)
    assert result["score"] == json.loads(REPLAY.read_bytes())["state"]["money"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda replay: replay["state"].update(money=5), "money: recorded 5, replayed"),
        (lambda replay: replay["tally"].update(total_paid=0), "total_paid: recorded 0"),
        (lambda replay: replay["actions"].pop(), "phase: recorded cashed_out, replayed win"),
        (lambda replay: replay["actions"].insert(0, {"kind": "continue"}), "action 1 (continue)"),
        (lambda replay: replay["run"].update(seed="\x1b[2J"), "ends differently"),
    ],
    ids=["money", "tally", "action left out", "refused action", "seed"],
)
def test_another_ending_fails(cli, edited, change, cause):
    status, out, err = cli("replay", edited(change))
    assert (status, out) == (1, "")
    assert cause in err
    assert "\x1b" not in err


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda replay: replay.update(version=3), "newer version"),
        (lambda replay: replay.update(format="cloverpit-settings"), '"format": "cloverpit-run"'),
        (lambda replay: replay["actions"].append({"kind": "cheat"}), "actions."),
        (lambda replay: replay["rules"].pop("economy"), "rules.economy"),
        (lambda replay: replay["order"]["symbols"].pop(), "order"),
        (lambda replay: replay["run"].update(id="../elsewhere"), "run.id"),
    ],
    ids=["newer", "another format", "action", "rules", "order", "id"],
)
def test_a_file_that_is_no_replay_is_bad_input(cli, edited, change, cause):
    status, _, err = cli("replay", edited(change))
    assert status == 2
    assert cause in err
