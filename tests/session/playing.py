"""Ways to play a session, for the tests."""

from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import CashOut, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.games.descent.career import career


def finish(session):
    """Spin to the end of the round, and cash out if it is won. Returns the events."""
    events = []
    while session.save_slot("pit").can_continue:
        events += session.save_slot("pit").act(
            CashOut() if session.save_slot("pit").machine.state.phase is Phase.WIN else Pull()
        )
    return events


def start_winner(session):
    """Start a run whose first round is won by spinning alone."""
    rules = session.config.game("pit").rules
    for seed in map(str, range(100)):
        trial = PitMachine(rules, new_run(rules, seed, session.settings.adaptation))
        while trial.state.phase is Phase.PLAYING:
            trial.apply(Pull())
        if trial.state.phase is Phase.WIN:
            return session.save_slot("pit").start(seed)
    raise AssertionError("none of a hundred seeds wins the first round")


def play_a_little(session, game, spins=3, seed=None, **start):
    """Starts a run, which abandons the one before, and lets a bot play it."""
    save_slot = session.save_slot(game)
    machine, bot = save_slot.start(seed, **start), GAMES[game].make_bot("greedy", "a bot")
    while save_slot.can_continue and machine.state.spins_played < spins:
        save_slot.act(bot.choose(machine))
    return save_slot


def standing(session):
    """All that a player would miss, once what is due has been paid."""
    save_slots = {game: session.save_slot(game) for game in GAMES}
    session.rewards.collect()
    profile, unlocked = session.rewards.profile, career(session)
    return {
        "tickets": (profile.tickets, profile.tickets_won),
        "prizes": (list(profile.owned), list(profile.in_use)),
        "achievements": (set(profile.earned), session.rewards.standings()),
        "unlocks": unlocked,
        "by setting": [
            dict(session.histories["pit"].totals.bests_under(former).by_setting)
            for former in (False, True)
        ],
        **{
            game: (
                save_slot.records,
                save_slot.statistics,
                save_slot.history(),
                save_slot.can_continue and save_slot.run_id,
            )
            for game, save_slot in save_slots.items()
        },
    }


def files_in(folder):
    """Windows lets nobody read the lock, which is empty anyway."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path: path.read_bytes() for path in paths}
