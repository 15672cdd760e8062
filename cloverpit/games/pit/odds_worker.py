"""Works out the exact odds on a thread, so that no frame waits for them."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from copy import deepcopy

from cloverpit.core.pit.odds import Odds, next_spin_odds
from cloverpit.core.pit.run import PitRun


class OddsWorker:
    def __init__(self) -> None:
        self.answers = 0  # counts up with each new answer
        self._thread = ThreadPoolExecutor(1, "odds")
        self._latest: Odds | None = None
        self._asked_about: PitRun | None = None
        self._pending: Future[Odds] | None = None

    @property
    def busy(self) -> bool:
        return self._pending is not None and not self._pending.done()

    def latest(self, run: PitRun) -> Odds | None:
        """The newest odds. They are those of an earlier state until those of `run` are ready."""
        if self._pending and self._pending.done():
            self._latest, self._pending = self._pending.result(), None
            self.answers += 1
        if self._pending is None and run is not self._asked_about:
            self._asked_about, copy = run, PitRun(run.rules, deepcopy(run.state))
            self._pending = self._thread.submit(next_spin_odds, copy)
        return self._latest

    def wait(self) -> None:
        wait([self._pending] if self._pending else [])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
