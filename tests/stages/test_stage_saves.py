"""Stars, tickets and replays across launches. The dice's score runs 1, 3, 6, 10, 15, 21."""

from contextlib import closing, contextmanager

import pytest

from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage.replays import differences, read_replay
from tests.stages.dice import Roll, Tap

ALL_THREE = [Roll()] * 6 + [Tap()]


@pytest.fixture
def launch(dice, tmp_path):
    @contextmanager
    def open_session(*mods):
        with closing(Session(load_config(*mods), tmp_path)) as session:
            yield session

    return open_session


def play(session, actions, stage="first", **options):
    slot = session.stage_slot("dice")
    slot.start(setup={"stage": stage}, **options)
    for action in actions:
        slot.act(action)
    return slot


def tickets(session):
    return sum(award.tickets for award in session.rewards.collect())


def test_a_try_goes_on_after_quitting_and_keeps_its_stars_when_given_up(launch):
    with launch() as session:
        play(session, [Roll()] * 4)
    with launch() as session:
        state = session.stage_slot("dice").machine.state
        assert (state.stage, state.score, state.stars) == ("first", 10, [0, 1])
        play(session, [], "rich")
        assert session.stars.by_stage("dice") == {"first": 2}


def test_each_star_pays_once_and_the_best_is_kept(launch):
    with launch() as session:
        each = session.config.arcade.star_tickets
        play(session, [Roll()] * 7)
        assert tickets(session) == 2 * each > 0
        play(session, ALL_THREE)  # and the game is closed before it has paid
    with launch() as session:
        assert tickets(session) == each
        play(session, [Roll()] * 7)
        play(session, ALL_THREE)
        play(session, [Roll()] * 2, "rich")
        assert tickets(session) == each
        assert (session.stars.total, session.stars.most_at("dice")) == (4, 4)


def test_stages_leave_the_endless_game_and_its_records_alone(launch):
    with launch() as session:
        endless = session.save_slot("dice")
        endless.start()
        endless.act(Roll())
        play(session, ALL_THREE)
    with launch() as session:
        endless = session.save_slot("dice")
        assert (endless.machine.state.score, endless.records.best_score) == (1, 1)
        assert endless.history() == []


def test_practice_earns_nothing_and_a_mod_s_stars_stay_with_it(launch, mod):
    with launch(mod("faces: [50]", "dice.yaml")) as session:
        play(session, [Roll()])
        assert (session.stars.total, tickets(session)) == (3, 0)
    with launch() as session:
        play(session, ALL_THREE, practice=True)
        assert (session.stars.total, tickets(session)) == (0, 0)


def test_a_try_replays_and_restores_a_lost_history(launch, tmp_path):
    with launch() as session:
        play(session, ALL_THREE)
    (path,) = (tmp_path / "replays").iterdir()
    replay = read_replay(path)
    assert (differences(replay), replay.machine.state.stars) == ([], [0, 1, 2])
    for file in [*tmp_path.glob("**/history/dice-stage*"), *tmp_path.glob("**/runs/dice-stage*")]:
        file.unlink()
    with launch() as session:
        assert session.stars.total == 3
