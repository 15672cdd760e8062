import signal

import numpy as np
import pytest

pytest.importorskip("stable_baselines3")

from gymnasium.utils.env_checker import check_env

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Pull
from cloverpit.core.pit.agent import Agent, decision_from
from cloverpit.games.pit.bots import make_bot
from cloverpit.games.pit.policy import load_policy, read_policy
from cloverpit.games.pit.sim.reward import ending_reward, spin_reward
from cloverpit.games.pit.training.environment import DirectorEnv
from cloverpit.games.pit.training.trainer import export, train
from cloverpit.sim.progress import Progress
from tests.core.support import RULES, rules_with, start


@pytest.mark.filterwarnings("error")
def test_the_environment_passes_gymnasiums_checker():
    check_env(DirectorEnv(RULES), skip_render_check=True)


def test_episodes_bring_every_bot():
    environment = DirectorEnv(RULES)
    bots = {environment.reset(seed=seed)[1]["bot"] for seed in range(20)}
    assert bots == {"random", "greedy", "planner"}


@pytest.mark.parametrize("seed", range(8))
def test_an_episode_is_the_run_that_the_game_would_play(seed):
    agent, environment = Agent(load_policy()), DirectorEnv(RULES, bots=["greedy"])
    environment.reset(seed=seed)
    spins_before, earned, over = environment.machine.state.spins_played, 0, False
    while not over:
        choices = np.array(agent.decide(environment.machine.observe()))
        _, reward, over, _, _ = environment.step(choices)
        earned += reward

    machine = start(RULES, environment.machine.state.seed, Adaptation.AGENT, agent)
    bot, expected = make_bot("greedy", "any"), 0
    while not machine.state.is_over:
        machine.apply(action := bot.choose(machine))
        if action == Pull() and machine.state.spins_played > spins_before:
            expected += spin_reward(RULES, machine.state)
    machine.state.adaptation = Adaptation.OFF
    assert machine.state == environment.machine.state
    assert earned == (expected + ending_reward(RULES, machine.state)) / 10_000


def test_a_run_that_ends_before_any_decision_is_a_short_episode():
    environment = DirectorEnv(rules_with(economy__spins=1, economy__goal=10**9), bots=["random"])
    environment.reset(seed=1)
    assert environment.machine.state.is_over
    assert environment.step(np.ones(6, dtype=int))[2]


def test_a_short_training_moves_the_network_and_its_export_decides_alike():
    untrained = export(train(RULES, "short", 4096, lambda _done: False))
    model = train(RULES, "short", 8192, lambda _done: True)
    assert export(model) != untrained
    agent, environment, alike = Agent(export(model)), DirectorEnv(RULES, bots=["random"]), 0
    seen, _ = environment.reset(seed=0)
    for _ in range(300):
        choices, _ = model.predict(seen, deterministic=True)
        ours = agent.decide(environment.machine.observe())
        alike += sum(np.equal(ours, decision_from(choices.tolist())))
        seen, _, over, _, _ = environment.step(choices)
        if over:
            seen, _ = environment.reset()
    assert alike / (300 * 6) > 0.95  # rounding may swap near ties


def test_the_command_writes_a_usable_policy_and_replaces_none(cli, figures, tmp_path):
    assert cli("train", "--steps", 1, "--out", tmp_path)[0] == 0
    written = (tmp_path / "policy.json").read_bytes()
    assert figures("simulate", "--config", tmp_path, "--policy", "trained", "--runs", 2)["spins"]
    status, _, errors = cli("train", "--out", tmp_path)
    assert (status, "--force" in errors) == (2, True)
    assert (tmp_path / "policy.json").read_bytes() == written


def test_ctrl_c_keeps_the_unfinished_policy_apart(cli, tmp_path, monkeypatch):
    keep_going = Progress.keep_going

    def interrupted(progress, done):
        signal.raise_signal(signal.SIGINT)
        return keep_going(progress, done)

    monkeypatch.setattr(Progress, "keep_going", interrupted)
    (tmp_path / "policy.json").write_text("the old one")
    assert cli("train", "--out", tmp_path, "--force")[0] == 130
    assert (tmp_path / "policy.json").read_text() == "the old one"
    assert len(read_policy(tmp_path / "policy-unfinished.json").layers) == 3
