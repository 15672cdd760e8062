"""Play mixed with damage, kills, a full disk and a second copy ends as untroubled play does."""

import tempfile
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cloverpit.session import Session
from tests.session.disks import DAMAGE, Killed, damage, full_disk, kill, killed_after, settle
from tests.session.playing import files_in, play_a_little, standing

GAME = st.sampled_from(["pit", "gems", "descent"])
STEPS = st.one_of(
    st.tuples(st.just("play"), GAME),
    st.tuples(st.just("buy"), st.sampled_from(["bunting", "bossa"])),
    st.tuples(st.just("break_a_file"), st.sampled_from(DAMAGE), st.integers(0, 10**4)),
    st.tuples(st.just("kill_at_a_runs_end"), GAME, st.integers(0, 5)),
    st.tuples(st.just("fill_the_disk"), GAME),
    st.tuples(st.just("hand_over"), GAME),
)


def comparable(session):
    """Ids and times differ from one player to another."""
    found = standing(session)
    for game in session.histories:
        records, statistics, runs, run_id = found[game]
        found[game] = (
            records,
            statistics,
            sorted((run.seed, run.score) for run in runs),
            bool(run_id),
        )
    return found


class Player:
    """Does everything twice: on a folder that suffers, and in a session that keeps nothing."""

    def __init__(self, config, data):
        self.config, self.data, self.runs = config, data, 0
        self.session, self.untroubled = Session(config, data), Session(config, None)

    def play(self, game):
        self.runs += 1
        for session in (self.session, self.untroubled):
            play_a_little(session, game, 14, str(self.runs))
            session.rewards.collect()

    def buy(self, prize):
        assert self.session.rewards.choose(prize) == self.untroubled.rewards.choose(prize)

    def break_a_file(self, kind, at):
        self.session.close()
        paths = sorted(files_in(self.data))
        damage(paths[at % len(paths)], kind, at)
        self.reopen()

    def kill_at_a_runs_end(self, game, changes):
        self.play(game)
        with suppress(Killed), killed_after(changes):
            self.session.save_slot(game).start("next")
            self.session.rewards.collect()
        kill(self.session)
        self.reopen()
        for session in (self.session, self.untroubled):
            session.save_slot(game).start("next")

    def fill_the_disk(self, game):
        with full_disk():
            self.play(game)
            self.play(game)
            assert self.session.unsaved
        self.session.catch_up()
        assert not self.session.unsaved
        kill(self.session)
        self.reopen()

    def hand_over(self, game):
        second = Session(self.config, self.data)
        self.play(game)
        second.catch_up()
        assert second.is_waiting
        kill(self.session)
        second.catch_up()
        self.session = second

    def reopen(self):
        self.session = Session(self.config, self.data)
        while self.session.check_history():
            pass


@settings(max_examples=25, phases=[Phase.generate])
@given(steps=st.lists(STEPS, min_size=8, max_size=14))
def test_no_mishap_changes_what_the_player_has(config, steps):
    with tempfile.TemporaryDirectory() as name, patch("cloverpit.storage.history.PAGE_RUNS", 2):
        player = Player(config, Path(name))
        try:
            for step, *arguments in steps:
                getattr(player, step)(*arguments)
                assert comparable(player.session) == comparable(player.untroubled)
                settle(player.session)
        finally:
            player.session.close()
