"""Work shared out among processes, a batch at a time."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeAlias, TypeVar, cast

from cloverpit.errors import RunError

BatchT = TypeVar("BatchT")
ResultT = TypeVar("ResultT")
Pipe: TypeAlias = Any  # its class differs between Windows and the rest

_MAX_JOBS = 60  # Windows cannot wait on more pipes at once
_POLL_SECONDS = 0.1


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def share_out(
    work: Callable[[BatchT], ResultT], batches: Iterator[BatchT], jobs: int
) -> Generator[ResultT | None, None, None]:
    """Results in any order, with None for "nothing yet". Closing it ends the workers.

    `work` is pickled, and sent once to each worker.
    """
    if jobs > 1:
        return _in_processes(work, batches, min(jobs, _MAX_JOBS))
    return (work(batch) for batch in batches)


def _in_processes(
    work: Callable[[BatchT], ResultT], batches: Iterator[BatchT], jobs: int
) -> Generator[ResultT | None, None, None]:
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
            pipe.send(work)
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
        work = pipe.recv()
        while True:
            pipe.send(work(pipe.recv()))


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
