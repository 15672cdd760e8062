"""Each day has one seed, the same for every player. The first go at it counts."""

from datetime import date, timedelta
from itertools import takewhile

from cloverpit.core.catalogue import DAILY_SEED
from cloverpit.core.machine import Setup
from cloverpit.storage.history import History
from cloverpit.storage.summary import RunSummary

DAILY = "daily"  # the key of its date in a run's setup


def daily_run(day: date) -> tuple[str, Setup]:
    return DAILY_SEED + day.isoformat(), {DAILY: day.isoformat()}


def counted_go(history: History, day: date) -> RunSummary | None:
    """The finished go at that day's seed that was not practice."""
    seed, _ = daily_run(day)
    since = takewhile(lambda run: run.ended >= day.isoformat(), history)
    return next((run for run in since if run.seed == seed and not run.practice), None)


def streak(history: History, today: date) -> int:
    """The days in a row whose daily was played. Until today is over, it does not break one."""

    def was_played(day: date) -> bool:
        return history.totals.has_played_daily(daily_run(day)[0])

    last, days = today if was_played(today) else today - timedelta(1), 0
    while was_played(last - timedelta(days)):
        days += 1
    return days
