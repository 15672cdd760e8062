import json
import multiprocessing
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from cloverpit.core.pit.agent import Agent
from cloverpit.errors import RunError
from cloverpit.games.pit.policy import load_policy
from cloverpit.games.pit.sim.runs import Setup, item_setups, play_runs
from cloverpit.games.pit.sim.simulation import simulate
from tests.core.support import RULES, rules_with


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    rules = rules_with(symbols__cherry__weight=29.1234)
    setups = [Setup(("random",), "random", for_plots=True), Setup((), Agent(load_policy()))]
    alone = simulate(rules, setups, "a", 123, jobs=1)
    assert [tally.runs for tally in alone] == [123, 123]
    assert alone == simulate(rules, setups, "a", 123, jobs=3)
    assert alone[0] == play_runs(rules, setups[0], "a", range(123))
    assert alone != simulate(rules, setups, "b", 123, jobs=1)


def test_stopping_early_keeps_the_finished_runs_and_ends_the_workers():
    (tally,) = simulate(RULES, [Setup()], "a", 10**12, 2, keep_going=lambda done: done < 100)
    assert 100 <= tally.runs < 1000
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    def kill_one(done):
        if done == 50:
            multiprocessing.active_children()[0].kill()
        return True

    with pytest.raises(RunError, match="worker"):
        simulate(RULES, [Setup()], "a", 10**12, 2, kill_one)
    assert multiprocessing.active_children() == []


def test_the_item_study_pays_for_the_item_and_skips_what_is_too_dear():
    useless = {"name": "Brick", "price": 1000, "effects": [{"kind": "luck", "amount": 0}]}
    rules = rules_with(store__items__upgrade_3=useless, store__items__upgrade_4__price=1001)
    setups = {setup.first_item: setup for setup in item_setups(rules, Setup())}
    assert set(rules.store.items) - set(setups) == {"upgrade_4"}
    assert play_runs(rules, setups["upgrade_3"], "a", range(3)).endings == {"out_of_money": 3}


def read_until(terminal, wanted):
    shown, deadline = b"", time.monotonic() + 120
    while wanted not in shown and time.monotonic() < deadline:
        if select.select([terminal], [], [], 1)[0]:
            shown += os.read(terminal, 4096)
    assert wanted in shown
    return shown


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and process groups")
@pytest.mark.parametrize(
    ("jobs", "how"), [("1", "ctrl-c"), ("2", "ctrl-c"), ("2", "kill the parent")]
)
def test_an_interrupted_command_leaves_no_process(jobs, how):
    terminal, their_end = os.openpty()
    words = ["simulate", "--bot", "random", "--runs", "100000000", "--json", "--jobs", jobs]
    child = subprocess.Popen(
        [sys.executable, "-m", "cloverpit", *words],
        stdout=subprocess.PIPE,
        stderr=their_end,
        start_new_session=True,
    )
    try:
        read_until(terminal, b"of 100,000,000 runs")
        if how == "ctrl-c":
            os.killpg(child.pid, signal.SIGINT)
        else:
            child.kill()
        # Workers share the output pipe, so it closes only when the last of them has gone.
        output, _ = child.communicate(timeout=60)
        if how == "ctrl-c":
            assert b"Traceback" not in read_until(terminal, b"Stopped early")
            figures = json.loads(output)
            assert (child.returncode, figures["interrupted"]) == (130, True)
            assert 0 < figures["runs"] == sum(figures["rounds_cleared"].values())
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        os.close(terminal)
        os.close(their_end)
