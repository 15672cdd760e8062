"""The progress bar on standard error."""

import threading
from typing import Any

from tqdm import tqdm

_FORMAT = "[{bar:24}] {n:,} of {total:,} {unit}, {minutes}:{seconds:02} left"
_REDRAW_SECONDS = 0.1


class ProgressBar(tqdm):  # type: ignore[type-arg]  # generic only in its stubs
    monitor_interval = 0  # no monitor thread

    def __init__(self, total: int, unit: str) -> None:
        super().__init__(
            total=total,
            unit=unit,
            bar_format=_FORMAT,
            ascii="-#",
            leave=False,
            delay=_REDRAW_SECONDS,
            mininterval=_REDRAW_SECONDS,
            miniters=0,
            # A terminal may report no size, and tqdm would then hide the bar.
            ncols=200,
            nrows=24,
        )

    @property
    def format_dict(self) -> Any:  # noqa: ANN401
        values = super().format_dict
        left = values["elapsed"] * (values["total"] - self.n) / max(1, self.n)
        minutes, seconds = divmod(round(left), 60)
        return {**values, "minutes": minutes, "seconds": seconds}


# The default lock is a multiprocessing one, which can start a helper process.
ProgressBar.set_lock(threading.RLock())
