"""Descent between runs: what the history has unlocked, and what the last run added to it."""

from typing import Any

from cloverpit.core.descent.progress import Progress, Unlock, news, progress
from cloverpit.core.machine import Setup
from cloverpit.session.seat import Seat
from cloverpit.storage.history import RunSummary


def career(seat: Seat[Any]) -> Progress:
    """With the run in play, since starting another sends it to the history."""
    return _progress(seat, _runs(seat))


def unlocked_by_last_run(seat: Seat[Any]) -> list[Unlock]:
    runs = _runs(seat)
    return news(seat.config.rules, _progress(seat, runs[1:]), _progress(seat, runs))


def open_setup(seat: Seat[Any], chosen: Setup) -> Setup:
    """`chosen`, held to what is unlocked, with every charm that is open by now."""
    stake, machine = chosen.get("stake"), chosen.get("machine")
    return career(seat).setup(
        stake if isinstance(stake, int) else 1, machine if isinstance(machine, str) else None
    )


def _runs(seat: Seat[Any]) -> list[RunSummary]:
    """Newest first."""
    unfinished = seat.unfinished()
    return [*([unfinished] if unfinished else []), *seat.history()]


def _progress(seat: Seat[Any], runs: list[RunSummary]) -> Progress:
    """A modded run unlocks nothing under the built-in rules."""
    counted = (run.details for run in runs if seat.config.modded or not run.modded)
    return progress(seat.config.rules, counted)
