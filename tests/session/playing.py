"""Ways to play a session, for the tests."""

from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import CashOut, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.lab import make_bot
from cloverpit.session.descent_career import career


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


def play_a_little(session, game, spins=3, seed=None, **start):
    """Starts a run, which abandons the one before, and lets a bot play it."""
    seat = session.seat(game)
    machine, bot = seat.start(seed, **start), make_bot(game, "greedy", "a bot")
    while seat.can_continue and machine.state.spins_played < spins:
        seat.act(bot.choose(machine))
    return seat


def standing(session):
    """All that a player would miss, once what is due has been paid."""
    seats = {game: session.seat(game) for game in GAMES}
    session.rewards.collect()
    profile, unlocked = session.rewards.profile, career(session)
    return {
        "tickets": (profile.tickets, profile.tickets_won),
        "prizes": (list(profile.owned), list(profile.in_use)),
        "achievements": (set(profile.earned), session.rewards.standings()),
        "unlocks": unlocked,
        "by setting": dict(session.histories["pit"].totals.records_by_setting),
        **{
            game: (seat.records, seat.statistics, seat.history(), seat.can_continue and seat.run_id)
            for game, seat in seats.items()
        },
    }


def files_in(folder):
    """Windows lets nobody read the lock, which is empty anyway."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path: path.read_bytes() for path in paths}
