"""Top tens, initials, daily streaks and stored replays."""

import json
import shutil
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from cloverpit.core.arcade.initials import as_initials
from cloverpit.core.machine import Refusal
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.session.daily import daily_run, streak
from cloverpit.session.replay_slot import ReplaySlot
from cloverpit.session.top_ten import Par, entries, with_par
from cloverpit.storage.summary import RunSummary

SAMPLE = Path(__file__).parents[1] / "session/samples/1.0.0"


def add_run(session, name, score, **fields):
    ended = f"2026-01-01T10:{len(session.histories['gems']):02}:00+00:00"
    run = {"machine": "gems", "mode": "classic", "seed": "s", "outcome": "game_over"}
    run |= {"rounds_cleared": 0, "spins": 1, "best_pay": 0, "modded": False, **fields}
    session.histories["gems"].add(RunSummary(id=name, score=score, ended=ended, **run))


def test_it_keeps_the_ten_best_fair_scores_and_a_tie_goes_to_the_earlier(config):
    session = Session(config, None)
    for name, score in zip("abcdefghijkl", (5, 9, 1, 9, 7, 3, 8, 2, 6, 4, 10, 0), strict=True):
        add_run(session, name, score)
    add_run(session, "practice", 99, practice=True)
    add_run(session, "modded", 99, modded=True, mod="m")
    assert "".join(entry.run.id for entry in entries(session, "gems")) == "kbdgeiajfh"


def test_a_par_mark_stands_among_the_scores_and_takes_no_place(mod):
    marks = "par: {gems: {random: 10, greedy: 20, planner: 30}}"
    session = Session(load_config(mod(marks, "arcade.yaml")), None)
    add_run(session, "a", 20)
    add_run(session, "b", 15)
    rows = [(row.score, isinstance(row, Par) or row.place) for row in with_par(session, "gems")]
    assert str(rows) == "[(30, True), (20, 1), (20, True), (15, 2), (10, True)]"


def test_initials_sign_later_scores_and_outlast_the_totals(config, tmp_path):
    with closing(Session(config, tmp_path)) as session:
        add_run(session, "first", 3)
        add_run(session, "second", 2)
        session.rewards.collect()
        session.rewards.sign("second", "amy")
        add_run(session, "third", 1)
        session.rewards.collect()
    for totals in tmp_path.rglob("totals-*.json"):
        totals.unlink()
    with closing(Session(config, tmp_path)) as session:
        assert [entry.initials for entry in entries(session, "gems")] == ["---", "AMY", "AMY"]


@pytest.mark.parametrize(
    ("text", "shown"), [("zoë", "ZOE"), ("\x01b\x01x\x02", "BX"), ("{a}\n%s<", "AS"), ("李", "")]
)
def test_initials_are_only_ever_plain_letters(text, shown):
    assert as_initials(text) == shown


def test_scores_from_1_0_0_stay_on_show_apart_from_the_new(config, tmp_path):
    shutil.copytree(SAMPLE / "data", tmp_path, dirs_exist_ok=True)
    then = json.loads((SAMPLE / "shown.json").read_text())["games"]["gems"]["records"]["best_score"]
    with closing(Session(config, tmp_path)) as session:
        add_run(session, "new", 7)
        assert [entry.score for entry in entries(session, "gems")] == [7]
        assert [entry.score for entry in entries(session, "gems", former_rules=True)] == [then]
        assert session.records("gems").best_score == 7


def test_a_streak_lasts_until_a_whole_day_is_missed(config):
    session, today = Session(config, None), date(2026, 3, 2)
    for ago in (1, 2, 4):
        add_run(session, f"ago-{ago}", 1, seed=daily_run(today - timedelta(ago))[0])
    days = [today + timedelta(later) for later in (-1, 0, 1)]
    assert [streak(session.histories["gems"], day) for day in days] == [2, 2, 0]


def test_a_replay_takes_only_its_next_action_and_a_damaged_one_is_not_offered(config, tmp_path):
    shutil.copytree(SAMPLE / "data", tmp_path, dirs_exist_ok=True)
    with closing(Session(config, tmp_path)) as session:
        (run,) = session.histories["gems"].newest()
        slot = ReplaySlot(session.replay(run.id), config)
        assert isinstance(slot.act(slot.upcoming[1]), Refusal)
        for action in slot.recorded.actions:
            slot.act(action)
        assert (slot.machine.state.score, slot.strayed) == (run.score, False)
        (tmp_path / f"replays/{run.id}.json").write_text('{"format": "cloverpit-run"')
        assert session.replay(run.id) is None
        assert session.replay("gone") is None
