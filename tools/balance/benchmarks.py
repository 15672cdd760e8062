"""Speed and memory, each against a baseline from the same run."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from cloverpit.core.pit.odds import mean_pay, next_spin_odds
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import new_run
from cloverpit.games.pit import SPEC
from cloverpit.games.pit.sim.bare_spins import BareSpins
from cloverpit.games.pit.sim.plan import PitPlan
from cloverpit.sim.simulator import simulate


def speed(rules: PitRules, runs: int) -> None:
    _odds(rules)
    _bare_spins(rules, loop_spins=10 * runs)
    rates = []
    for jobs in (1, 2):
        started = time.perf_counter()
        (totals,) = simulate(SPEC, rules, [PitPlan(("random",))], "speed", runs, jobs)
        rates.append(totals.spins / (time.perf_counter() - started))
    one, two = rates
    print(f"Whole runs, random bot: {one:,.0f} spins a second on one core")
    print(f"Whole runs on two cores, start-up included: {two:,.0f}, or {two / one:.2f} times that")


def memory(max_runs: int, jobs: int, mods: list[Path]) -> None:
    """The peak of the largest process of `cloverpit simulate`."""
    if sys.platform == "win32":
        sys.exit("Measuring memory needs Linux or macOS.")
    peaks = []
    for runs in (min(10_000, max_runs), max_runs):
        options = ["--bot", "random", "--runs", str(runs), "--jobs", str(jobs), "--json"]
        options += [f"--config={mod}" for mod in mods]
        child = subprocess.Popen([sys.executable, "-m", "cloverpit", "simulate", *options])
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit("The simulation failed.")
        peaks.append(usage.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1))
        ratio = peaks[-1] / peaks[0]
        print(f"{runs:,} runs: {peaks[-1]:.1f} MiB, {ratio:.2f} times the first", flush=True)


def _odds(rules: PitRules) -> None:
    """Every call has a luck of its own, so that none is answered from a cache."""
    run = PitRun(rules, new_run(rules, "speed"))
    cards, panels = [], []
    for luck, item in enumerate(list(rules.store.items) * 10):
        run.state.dials = run.state.dials._replace(luck=luck)
        cards.append(_seconds(partial(mean_pay, run, run.modifiers_with(item))))
        panels.append(_seconds(partial(next_spin_odds, run)))
    for name, times in (("Mean pay for a card", cards), ("The whole odds panel", panels)):
        print(f"{name}: median {median(times) * 1000:.2f} ms, worst {max(times) * 1000:.2f} ms")


def _bare_spins(rules: PitRules, loop_spins: int) -> None:
    terms, spins = rules.bare_terms(), 100 * loop_spins
    loop = _seconds(lambda: sum(terms.draw("speed", spin).pay for spin in range(loop_spins)))
    fast = _seconds(lambda: sum(pays.sum() for pays in BareSpins(terms).batches("speed", spins)))
    loop_rate, fast_rate = loop_spins / loop, spins / fast
    print(f"Bare spins, the game's own draw in a Python loop: {loop_rate:,.0f} a second")
    print(f"Bare spins, NumPy: {fast_rate:,.0f}, or {fast_rate / loop_rate:.0f} times that")


def _seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs disturb least."""
    started = time.thread_time()
    work()
    return time.thread_time() - started
