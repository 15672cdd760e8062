"""How a simulation ends: when asked, with a dead worker, on Ctrl-C, and when it is killed."""

import itertools
import json
import multiprocessing
import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest

from cloverpit.errors import RunError
from cloverpit.games.pit import SPEC
from cloverpit.games.pit.sim.plan import PitPlan
from cloverpit.sim.simulator import simulate
from cloverpit.sim.workers import map_unordered
from tests.core.support import RULES
from tests.sim.support import sleep_and_answer


def test_stopping_early_keeps_the_finished_runs_and_ends_the_workers():
    (totals,) = simulate(
        SPEC, RULES, [PitPlan()], "a", 10**12, 2, keep_going=lambda done: done < 100
    )
    assert 100 <= totals.runs < 1000
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    def kill_one(done):
        if done == 50:
            multiprocessing.active_children()[0].kill()
        return True

    with pytest.raises(RunError, match="worker"):
        simulate(SPEC, RULES, [PitPlan()], "a", 10**12, 2, kill_one)
    assert multiprocessing.active_children() == []


def test_closing_does_not_wait_for_a_long_batch_and_few_batches_are_queued():
    taken = itertools.count()
    naps = (600 if number else 0 for number in taken)
    with closing(map_unordered(sleep_and_answer, naps, 2)) as results:
        next(result for result in results if result)
        started = time.monotonic()
    assert time.monotonic() - started < 60
    assert next(taken) < 10
    assert multiprocessing.active_children() == []


def test_a_bug_in_a_worker_is_raised_in_the_parent():
    with pytest.raises(ValueError, match="not a number"):
        list(map_unordered(int, iter(["1", "not a number"]), 2))


def test_the_progress_bar_starts_no_thread_and_loads_no_multiprocessing():
    program = """
import sys, threading
from cloverpit.sim.progress_bar import ProgressBar
with ProgressBar(10, "runs") as bar:
    bar.update(5)
    print(threading.active_count(), "multiprocessing" in sys.modules, bar)
"""
    shown = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert re.fullmatch(r"1 False \[#{12}-{12}\] 5 of 10 runs, 0:\d\d left\n", shown)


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
