"""A process pool whose workers stop when asked to, and never outlive their parent."""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from multiprocessing import connection, get_context, resource_tracker
from typing import Any, TypeAlias, TypeVar

from cloverpit.errors import RunError

BatchT = TypeVar("BatchT")
ResultT = TypeVar("ResultT")
Pipe: TypeAlias = Any  # its class differs between Windows and the rest

_MAX_JOBS = 60  # Windows cannot wait on more processes at once
_QUEUED_PER_JOB = 2  # `Executor.map` would queue every batch, and memory would grow with them
_POLL_SECONDS = 0.1
_SEND_SECONDS = 1.0

# These two are used only in a worker.
_first_work: Callable[[Any], Any] | None = None
_between_batches = threading.Lock()


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def map_unordered(
    work: Callable[[BatchT], ResultT], batches: Iterator[BatchT], jobs: int
) -> Generator[ResultT | None, None, None]:
    """Results in any order, with None for "nothing yet". Closing it ends the workers.

    `work` and the batches are pickled. Each worker keeps one copy of `work`, so its caches last.
    """
    if jobs > 1:
        return _in_processes(work, batches, min(jobs, _MAX_JOBS))
    return (work(batch) for batch in batches)


def _in_processes(
    work: Callable[[BatchT], ResultT], batches: Iterator[BatchT], jobs: int
) -> Generator[ResultT | None, None, None]:
    pending: set[Future[ResultT]] = set()
    try:
        with _pool(jobs) as pool:
            while True:
                for batch in islice(batches, jobs * _QUEUED_PER_JOB - len(pending)):
                    with _interrupts_blocked():  # `submit` may start a worker
                        pending.add(pool.submit(_run_batch, work, batch))
                if not pending:
                    return
                finished, pending = wait(pending, _POLL_SECONDS, FIRST_COMPLETED)
                yield from (future.result() for future in finished)
                yield None
    # NotImplementedError means that the system has no semaphores.
    except (BrokenProcessPool, OSError, NotImplementedError) as error:
        raise RunError("a worker process stopped or could not start; try --jobs 1") from error


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """An executor cannot stop a running task, and its workers do not notice a killed parent.

    So each worker also watches a pipe, which closes when this block ends or this process dies.
    """
    context = get_context("spawn")  # the only method that every platform and frozen build has
    reader, writer = context.Pipe(duplex=False)
    with reader, ProcessPoolExecutor(jobs, context, _start_worker, (reader,)) as pool, writer:
        yield pool


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A new worker inherits the block, so Ctrl-C cannot hit it while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it inside the block would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    atexit.register(os._exit, 0)  # skips freeing the caches, which the parent would wait for
    _between_batches.acquire()
    threading.Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()


def _exit_when_closed(pipe: Pipe) -> None:
    connection.wait([pipe])
    # Let a result that is being sent arrive whole, or the executor waits for the rest for ever.
    _between_batches.acquire(timeout=_SEND_SECONDS)
    os._exit(0)


def _run_batch(work: Callable[[BatchT], ResultT], batch: BatchT) -> ResultT:
    """`work` comes with each batch, and not through the initializer.

    Starting a process with large arguments blocks until it has read them, even if it has died.
    """
    global _first_work
    _first_work = _first_work or work
    _between_batches.release()
    try:
        result: ResultT = _first_work(batch)
        return result
    finally:
        _between_batches.acquire()
