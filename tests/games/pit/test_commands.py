"""`cloverpit odds` and `cloverpit simulate`."""

import subprocess
import sys

import pytest
from pytest import approx


@pytest.mark.parametrize(
    ("words", "mean"),
    [
        ((), 35.989549),
        (("--luck", "-0.5"), 23.557641),
        (("--item", "Seven Booster"), 65.58196),
        (("--luck", "-0.5", "--item", "lucky_clover"), 50.480488),
        (("--item", "rainbow_multiplier") * 2, 2 * 35.989549),
        (("--item", "free_spin_token"), 35.989549),
    ],
)
def test_odds(figures, frozen, words, mean):
    assert figures("odds", "--config", frozen, *words)["mean_pay"] == approx(mean)


def test_odds_in_words(cli, frozen):
    status, output, _ = cli("odds", "--config", frozen)
    assert status == 0
    for figure in ("35.989549", "85.3311%", "1 in 1,198", "38.7021", "1,770", "Inverted V"):
        assert figure in output


def test_odds_of_a_sure_win(figures, frozen):
    odds = figures("odds", "--config", frozen, "--item", "win_charm")
    assert (odds["hit_rate"], odds["beats_cost"]) == approx((1, 1))


def test_odds_say_what_large_rules_leave_out(cli, tmp_path):
    (tmp_path / "pit.yaml").write_text("symbols: {seven: {pays: [1, 2, 1000000000000]}}")
    status, output, _ = cli("odds", "--config", tmp_path)
    assert (status, "too large" in output, "Any pay" in output) == (0, True, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("odds", "--item", "lucky_clovr"), "did you mean lucky_clover?"),
        *((("odds", "--luck", luck), "expected a number") for luck in ("nan", "inf", "1e99", "x")),
        (("simulate", "--runs", "0"), "1 or more"),
        (("simulate", "--jobs", "-2"), "1 or more"),
        (("simulate", "--bot", "oracle"), "planner"),
        (("simulate", "--plots", __file__), "cannot use it as a folder"),
        (("train", "--steps", "0"), "1 or more"),
    ],
)
def test_bad_input_is_named(cli, words, message):
    status, output, errors = cli(*words)
    assert (status, output) == (2, "")
    assert message in errors


def test_simulate_repeats_itself_and_keeps_timings_apart(cli):
    words = ("simulate", "--machine", "pit", "--mode", "classic", "--runs", 10, "--seed", "é")
    (status, output, errors), (_, again, _) = cli(*words), cli(*words)
    assert (status, output) == (0, again)
    assert "Rounds cleared" in output
    assert "a second" in errors


def test_with_no_shopping_the_rules_give_about_nine_tenths_of_a_round(figures, frozen):
    found = figures("simulate", "--config", frozen, "--bot", "none", "--runs", 1000, "--jobs", 1)
    low, high = found["mean_score_ci95"]
    assert low < found["mean_score"] == approx(0.9, abs=0.06)
    assert found["mean_score"] < high
    assert found["mean_reward"] * found["spins"] == approx(found["mean_run_reward"] * found["runs"])


def test_a_single_run_has_no_intervals(figures):
    assert figures("simulate", "--runs", 1, "--policy", "trained")["mean_score_ci95"] is None


def test_the_item_study_covers_every_item(figures, frozen):
    found = figures("simulate", "--config", frozen, "--items", "--runs", 40, "--jobs", 1)
    assert len(found["items"]) == 12
    for item in found["items"].values():
        assert item["gain"] == approx(item["mean_score"] - found["mean_score"])


def test_bare_spins_stand_beside_the_exact_odds(figures):
    found = figures("simulate", "--bare-spins", 300_000)
    assert found["mean_pay"] == approx(found["exact_mean_pay"], rel=0.01)
    assert found["hit_rate"] == approx(found["exact_hit_rate"], rel=0.01)


@pytest.mark.parametrize("runs", [1, 20])
def test_plots(cli, tmp_path, runs):
    pytest.importorskip("matplotlib")
    assert cli("simulate", "--runs", runs, "--jobs", 1, "--plots", tmp_path / "new")[0] == 0
    charts = sorted((tmp_path / "new").iterdir())
    assert [chart.stem for chart in charts] == ["bankroll", "items", "pays", "rounds"]
    assert all(chart.read_bytes().startswith(b"\x89PNG") for chart in charts)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["train"], 1, "cloverpit[train]"),
        (["simulate", "--plots", "charts"], 1, "cloverpit[plots]"),
        (["simulate", "--runs", "2", "--policy", "trained"], 0, "spins in"),
    ],
)
def test_without_the_extras(tmp_path, words, status, message):
    hidden = ["torch", "gymnasium", "stable_baselines3", "matplotlib", "panda3d"]
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({hidden}));"
        f"from cloverpit.cli import main; sys.exit(main({words}))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, message in done.stderr) == (status, True), done.stderr
    assert list(tmp_path.iterdir()) == []
