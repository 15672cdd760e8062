"""Works out the odds on a thread, so that no frame waits for them."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from copy import deepcopy
from typing import Any, Generic, TypeVar

from cloverpit.core.pit.director import Policy
from cloverpit.core.pit.odds import next_spin_odds, sure_means
from cloverpit.core.pit.outlook import clear_chances
from cloverpit.core.pit.run import PitRun

T = TypeVar("T")


class Question(Generic[T]):
    """One calculation, asked of whichever state is on show."""

    def __init__(self, thread: ThreadPoolExecutor, work_out: Callable[[PitRun], T]) -> None:
        self.answers = 0  # counts up with each new answer
        self.pending: Future[T] | None = None
        self._thread, self._work_out = thread, work_out
        self._latest: T | None = None
        self._asked_about: PitRun | None = None

    def latest(self, run: PitRun) -> T | None:
        """The newest answer. It is that of an earlier state until the one for `run` is ready."""
        if self.pending and self.pending.done():
            self._latest, self.pending = self.pending.result(), None
            self.answers += 1
        if self.pending is None and run is not self._asked_about:
            self._asked_about, copy = run, PitRun(run.rules, deepcopy(run.state))
            self.pending = self._thread.submit(self._work_out, copy)
        return self._latest

    def is_answered(self, run: PitRun) -> bool:
        self.latest(run)
        return self.pending is None

    def about(self, run: PitRun) -> T | None:
        """None until the answer for this very state is ready."""
        return self._latest if self.is_answered(run) else None


class OddsWorker:
    def __init__(self, agent: Callable[[], Policy | None]) -> None:
        self._agent = agent
        self._thread = ThreadPoolExecutor(1, "odds")
        self.next_spin = Question(self._thread, next_spin_odds)
        self.sure_means = Question(self._thread, sure_means)
        self.clear_chance = Question(self._thread, self._clear_chance)

    @property
    def _pending(self) -> list[Future[Any]]:
        questions: tuple[Question[Any], ...] = (self.next_spin, self.sure_means, self.clear_chance)
        return [question.pending for question in questions if question.pending]

    @property
    def busy(self) -> bool:
        return not all(future.done() for future in self._pending)

    def wait(self) -> None:
        wait(self._pending)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _clear_chance(self, run: PitRun) -> float | None:
        chance = None
        for so_far in clear_chances(run, self._agent()):
            chance = so_far
            time.sleep(0)  # it is pure Python, and would otherwise hold the frame's thread up
        return chance
