"""Ways to play a session, for the tests."""

from cloverpit.core.pit.actions import CashOut, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run


def finish(session):
    """Spin to the end of the round, and cash out if it is won. Returns the events."""
    events = []
    while session.pit.can_continue:
        events += session.pit.act(
            CashOut() if session.pit.machine.state.phase is Phase.WIN else Pull()
        )
    return events


def start_winner(session):
    """Start a run whose first round is won by spinning alone."""
    rules = session.config.pit
    for seed in map(str, range(100)):
        trial = PitMachine(rules, new_run(rules, seed, session.settings.adaptation))
        while trial.state.phase is Phase.PLAYING:
            trial.apply(Pull())
        if trial.state.phase is Phase.WIN:
            return session.pit.start(seed)
    raise AssertionError("none of a hundred seeds wins the first round")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
