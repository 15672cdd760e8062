"""The progress of long work, and a Ctrl-C that lets it stop cleanly."""

import signal
import sys
import threading
import time
from types import FrameType
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from cloverpit.sim.progress_bar import ProgressBar

_INTERRUPTED = 130


class Progress:
    """Inside `with`, the first Ctrl-C only makes `keep_going` false. A second acts as usual."""

    def __init__(self, total: int, unit: str) -> None:
        self.interrupted = False
        self._total, self._unit = total, unit
        self._started = time.monotonic()
        self._bar: ProgressBar | None = None
        self._previous_handler = signal.getsignal(signal.SIGINT)
        self._is_main_thread = threading.current_thread() is threading.main_thread()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            from cloverpit.sim.progress_bar import ProgressBar  # scripts need not wait for tqdm

            self._bar = ProgressBar(self._total, self._unit)
        if self._is_main_thread:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._is_main_thread:
            signal.signal(signal.SIGINT, self._previous_handler)
        if self._bar is not None:
            self._bar.close()

    @property
    def seconds(self) -> float:
        return max(1e-3, time.monotonic() - self._started)

    @property
    def exit_status(self) -> int:
        return _INTERRUPTED if self.interrupted else 0

    def keep_going(self, done: int) -> bool:
        if done and self._bar is not None:
            self._bar.update(min(done, self._total) - self._bar.n)
        return not self.interrupted

    def _interrupt(self, _number: int, _frame: FrameType | None) -> None:
        self.interrupted = True
        signal.signal(signal.SIGINT, self._previous_handler)
