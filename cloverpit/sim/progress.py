"""A progress bar on standard error, and a Ctrl-C that lets long work stop in good order."""

import signal
import sys
import threading
import time
from types import FrameType
from typing import Self

_BAR_CELLS = 24
_REDRAW_SECONDS = 0.1


class Progress:
    """Inside `with`, the first Ctrl-C only makes `keep_going` false. A second acts as usual."""

    def __init__(self, total: int, unit: str) -> None:
        self.interrupted = False
        self._total, self._unit = total, unit
        self._started = self._drawn = time.monotonic()
        self._width = 0
        self._handler_before = signal.getsignal(signal.SIGINT)
        self._hears_signals = threading.current_thread() is threading.main_thread()

    def __enter__(self) -> Self:
        if self._hears_signals:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._hears_signals:
            signal.signal(signal.SIGINT, self._handler_before)
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)

    @property
    def seconds(self) -> float:
        return max(1e-3, time.monotonic() - self._started)

    def keep_going(self, done: int) -> bool:
        if done and time.monotonic() - self._drawn > _REDRAW_SECONDS and sys.stderr.isatty():
            self._draw(min(done, self._total))
        return not self.interrupted

    def _draw(self, done: int) -> None:
        bar = ("#" * (_BAR_CELLS * done // self._total)).ljust(_BAR_CELLS, "-")
        minutes, seconds = divmod(round(self.seconds * (self._total - done) / done), 60)
        line = f"[{bar}] {done:,} of {self._total:,} {self._unit}, {minutes}:{seconds:02} left"
        self._drawn, self._width = time.monotonic(), max(self._width, len(line))
        print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)

    def _interrupt(self, _number: int, _frame: FrameType | None) -> None:
        self.interrupted = True
        signal.signal(signal.SIGINT, self._handler_before)
