"""Many runs, shared out among processes in small batches."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeAlias, cast

from cloverpit.core.pit.rules import PitRules
from cloverpit.errors import RunError
from cloverpit.lab.runs import Setup, play_runs
from cloverpit.lab.tally import Tally

Pipe: TypeAlias = Any  # its class differs between Windows and the rest
Batch: TypeAlias = tuple[int, range]  # a setup's place in the list, and run numbers
Results: TypeAlias = Generator[tuple[int, Tally] | None, None, None]  # None: nothing yet

_BATCH_RUNS = 50
_MOST_JOBS = 60  # Windows cannot wait on more pipes at once
_POLL_SECONDS = 0.1


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def simulate(
    rules: PitRules,
    setups: Sequence[Setup],
    seed: str,
    runs: int,
    jobs: int = 1,
    keep_going: Callable[[int], bool] = lambda _done: True,
) -> list[Tally]:
    """One tally of `runs` runs for each setup. The result does not depend on `jobs`.

    `keep_going` is told how many runs are done in all, and can end the work early.
    """
    jobs = min(jobs, _MOST_JOBS, len(setups) * -(-runs // _BATCH_RUNS))
    if jobs > 1:
        results = _in_processes(rules, setups, seed, _batches(setups, runs, _BATCH_RUNS), jobs)
    else:
        results = (
            (at, play_runs(rules, setups[at], seed, numbers))
            for at, numbers in _batches(setups, runs, size=5)  # few, to stop at once when asked
        )
    tallies = [Tally() for _ in setups]
    done = 0
    with closing(results):
        for result in results:
            if result:
                at, tally = result
                tallies[at].add(tally)
                done += tally.runs
            if not keep_going(done):
                break
    return tallies


def _batches(setups: Sequence[Setup], runs: int, size: int) -> Iterator[Batch]:
    """Setups advance together, so that work which is cut short can still be compared."""
    for start in range(0, runs, size):
        for at in range(len(setups)):
            yield at, range(start, min(start + size, runs))


def _in_processes(
    rules: PitRules, setups: Sequence[Setup], seed: str, batches: Iterator[Batch], jobs: int
) -> Results:
    """Plain pipes, unlike a pool, tell each side at once when the other has died."""
    context = get_context("spawn")  # the one way that every platform and frozen build has
    workers = []
    pipes: list[Pipe] = []
    try:
        with _interrupts_held():
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(theirs,), daemon=True)
                worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        for pipe in pipes:
            pipe.send((rules.model_dump_json(), setups, seed))
        idle, busy = pipes, []
        while True:
            for pipe, batch in zip(idle, batches, strict=False):
                pipe.send(batch)
                busy.append(pipe)
            if not busy:
                return
            idle = cast(list[Pipe], wait(busy, _POLL_SECONDS))
            for pipe in idle:
                busy.remove(pipe)
                yield pipe.recv()
            yield None
    except (EOFError, OSError):
        raise RunError("a worker process stopped or could not start; try --jobs 1") from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    with suppress(EOFError, OSError):
        rules_json, setups, seed = pipe.recv()
        rules = PitRules.model_validate_json(rules_json)
        while True:
            at, numbers = pipe.recv()
            pipe.send((at, play_runs(rules, setups[at], seed, numbers)))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so Ctrl-C cannot hit one while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its own start would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
