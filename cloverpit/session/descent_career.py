"""Descent between runs: what the history has unlocked, and what the last run added to it."""

from cloverpit.core.descent.progress import Progress, Unlock, news, progress
from cloverpit.core.machine import Setup
from cloverpit.session.session import Session
from cloverpit.storage.history import RunSummary


def career(session: Session) -> Progress:
    """With the run in play, since starting another sends it to the history."""
    return _progress(session, _runs(session))


def unlocked_by_last_run(session: Session) -> list[Unlock]:
    seat, runs = session.seat("descent"), _runs(session)
    if not (seat.machine and seat.machine.state.spins_played):
        return []  # a run with no spin is never kept
    rules = seat.config.rules
    return news(rules, _progress(session, runs[1:]), _progress(session, runs))


def open_setup(session: Session, chosen: Setup) -> Setup:
    """`chosen`, held to what is unlocked, with every charm that is open by now."""
    stake, machine = chosen.get("stake"), chosen.get("machine")
    return career(session).setup(
        stake if isinstance(stake, int) else 1, machine if isinstance(machine, str) else None
    )


def _runs(session: Session) -> list[RunSummary]:
    """Newest first."""
    seat = session.seat("descent")
    unfinished = seat.unfinished()
    return [*([unfinished] if unfinished else []), *seat.history()]


def _progress(session: Session, runs: list[RunSummary]) -> Progress:
    """A modded run unlocks nothing under the built-in rules."""
    config = session.seat("descent").config
    counted = (run.details for run in runs if config.modded or not run.modded)
    return progress(config.rules, counted, session.feats())
