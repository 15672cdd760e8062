"""Answers slow questions about a run on a thread, so that no frame waits for them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from cloverpit.core.descent.machine import DescentMachine

T = TypeVar("T")


class Estimates:
    """Ask in each frame until there is an answer: `estimates.of(run, mean_after, action)`.

    One question is worked on at a time and none is queued, so one that nobody asks any more
    delays no other. Answers are kept until another run is asked about.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "estimates")
        self._run: DescentMachine | None = None
        self._answers: dict[Hashable, Future[Any]] = {}
        self._latest: Future[Any] | None = None
        self._is_awaited = False

    @property
    def busy(self) -> bool:
        """Whether a question in the last frame went unanswered."""
        return self._is_awaited

    def next_frame(self) -> None:
        self._is_awaited = False

    def of(self, run: DescentMachine, question: Callable[..., T], *details: Hashable) -> T | None:
        """`question(run, *details)`, or None until that is known. It is given a copy of the run."""
        if run is not self._run:
            self._run, self._answers = run, {}
        key = question, details
        if key not in self._answers and (self._latest is None or self._latest.done()):
            copy = DescentMachine(run.rules, run.state.copy(), run.build)
            self._latest = self._answers[key] = self._thread.submit(question, copy, *details)
        answer: Future[T] | None = self._answers.get(key)
        if answer and answer.done():
            return answer.result()
        self._is_awaited = True
        return None

    def wait(self) -> None:
        wait([self._latest] if self._latest else [])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
