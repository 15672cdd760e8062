"""Full disks, read-only folders, second copies, and being killed."""

import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import Pull
from cloverpit.session import Session
from cloverpit.storage.atomic import FrameWriter
from cloverpit.storage.replays import differences, read_replay
from tests.session.disks import full_disk, kill, read_only
from tests.session.playing import files_in, finish, play_a_little, standing


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_a_disk_that_takes_nothing_is_told_once_and_caught_up_later(
    launch, data, monkeypatch, code
):
    launch().save_slot("pit").start("first")
    session, before, real_open = launch(), files_in(data), Path.open

    def fail_to_write(path, mode="r", *args, **options):
        if "w" in mode:
            real_open(path, mode).close()  # a full disk still takes an empty file
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", fail_to_write)
        finish(session)
        session.update_settings(speed=2)
        session.save_slot("pit").start("second")
        assert session.save_slot("pit").act(Pull())
        (notice,) = session.take_notices()
        assert notice.startswith("Cannot save")
        session.save_slot("pit").act(Pull())
        assert session.take_notices() == []
        assert files_in(data) == before

    session = launch()  # there is room again when the player quits
    assert (session.save_slot("pit").machine.state.spins_played, session.settings.speed) == (2, 2)
    (run,) = session.save_slot("pit").history(9)
    assert (data / f"replays/{run.id}.json").exists()


def test_a_read_only_folder_still_resumes_its_run(launch, data):
    launch().save_slot("pit").start("kept")
    launch().close()
    before = files_in(data)
    with read_only():
        session = launch()
        assert session.save_slot("pit").machine.state.seed == "kept"
        finish(session)
        (notice,) = session.take_notices()
    assert "read-only" in notice
    assert files_in(data) == before


def test_a_data_folder_that_is_a_file_is_left_alone(launch, data):
    data.write_text("mine")
    session = launch()
    session.save_slot("pit").start()
    assert finish(session)
    assert len(session.take_notices()) == 1
    assert data.read_text() == "mine"


def test_a_second_copy_touches_nothing_and_takes_over_when_the_first_closes(launch, config, data):
    launch().update_settings(speed=3)
    launch().save_slot("pit").start("first")
    first, before = launch(), files_in(data)
    with closing(Session(config, data)) as second:
        assert "Another copy" in second.take_notices()[0]
        second.update_settings(speed=1)
        second.catch_up()
        assert (second.is_waiting, second.unsaved, files_in(data)) == (True, "", before)

        first.save_slot("pit").act(Pull())
        first.update_settings(speed=4)
        first.close()
        second.catch_up()
        assert not second.is_waiting
        assert (second.settings.speed, second.save_slot("pit").machine.state.spins_played) == (4, 1)
        finish(second)
        for _ in range(2):
            second.save_slot("pit").start()
            finish(second)
    assert len(launch().save_slot("pit").history()) == 3


def test_a_folder_that_becomes_writable_gets_every_games_runs(launch, data):
    with read_only():
        session = launch()
        for game in GAMES:
            play_a_little(session, game)
            play_a_little(session, game)
        session.rewards.collect()
        session.catch_up()
        assert "read-only" in session.unsaved
    expected = standing(session)
    session.catch_up()
    assert session.unsaved == ""
    kill(session)
    assert standing(launch()) == expected
    assert len(list(data.glob("replays/*.json"))) == len(GAMES)


def test_runs_that_could_not_be_saved_outlast_another_copy_taking_the_folder(launch, config, data):
    with read_only():
        unsaved = Session(config, data)
        unsaved.save_slot("pit").start("unsaved")
        finish(unsaved)
    other = launch()
    other.save_slot("pit").start("other")
    finish(other)
    unsaved.catch_up()
    assert unsaved.is_waiting
    other.close()
    unsaved.catch_up()
    unsaved.close()
    assert {run.seed for run in launch().save_slot("pit").history()} == {"unsaved", "other"}


def test_a_disk_that_fills_twice_is_told_twice(launch):
    session = launch()
    session.save_slot("pit").start()
    for _ in range(2):
        with full_disk():
            session.save_slot("pit").act(Pull())
            assert "no space" in session.unsaved
        assert session.take_notices()[0].startswith("Cannot save")
        session.catch_up()
        assert session.unsaved == ""


@pytest.mark.parametrize("let_go", [True, False], ids=["it lets go", "the game is killed first"])
def test_a_save_that_another_program_holds_open_loses_no_spin(launch, data, monkeypatch, let_go):
    """As on Windows, where such a file cannot be replaced."""
    session, real_replace = launch(), Path.replace
    session.save_slot("pit").start("held")

    def refuse(path, target):
        if target == data / "runs/pit-classic.json":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real_replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        session.save_slot("pit").act(Pull())
        assert (session.unsaved, session.take_notices()) == ("access is denied", [])
    if let_go:
        session.catch_up()
        assert read_replay(data / "runs/pit-classic.json").machine.state.spins_played == 1
    kill(session)
    assert launch().save_slot("pit").machine.state.spins_played == 1


def test_a_backup_that_fails_is_logged(launch, data, caplog):
    data.mkdir()
    (data / "backup").write_text("in the way")
    session = launch()
    session.update_settings(speed=2)
    session.close()
    assert "settings.json could not be backed up" in caplog.text


def test_a_kill_between_any_two_writes_neither_loses_a_run_nor_counts_it_twice(
    launch, config, data, tmp_path, monkeypatch
):
    moments, real_write = [], FrameWriter.write

    def write_and_copy(*arguments):
        real_write(*arguments)
        copy = tmp_path / str(len(moments))
        shutil.copytree(data, copy, ignore=shutil.ignore_patterns("backup", "lock"))
        moments.append((copy, session.save_slot("pit").statistics))

    session = launch()
    with monkeypatch.context() as patch:
        patch.setattr(FrameWriter, "write", write_and_copy)
        session.save_slot("pit").start("finished")
        finish(session)
        session.save_slot("pit").start("abandoned")
        session.save_slot("pit").act(Pull())
        session.save_slot("pit").start("in play")
        session.save_slot("pit").act(Pull())

    assert session.save_slot("pit").statistics.runs == 3
    for copy, figures in moments:
        for _ in range(2):
            reopened = Session(config, copy)
            reopened.save_slot("pit")
            reopened.close()
            assert (reopened.save_slot("pit").statistics, reopened.take_notices()) == (figures, [])
        for run in reopened.save_slot("pit").history(9):
            assert differences(read_replay(copy / f"replays/{run.id}.json")) == []


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="counts open files as Linux does")
def test_saving_faster_than_the_disk_holds_few_files_open(launch):
    def open_files():
        return len(list(Path("/proc/self/fd").iterdir()))

    before, session = open_files(), launch()
    for step_number in range(300):
        session.update_settings(music_volume=step_number / 300)
        assert open_files() < before + 25
    session.close()
    assert open_files() <= before


PLAY_UNTIL_KILLED = """
import sys
from pathlib import Path
from cloverpit.session import Session
from cloverpit.mods.config import load_config
from tests.session.test_bad_disks import step
session = Session(load_config(), Path(sys.argv[1]))
while True:
    step(session)
    print(session.save_slot("pit").statistics.spins, flush=True)
"""


def step(session):
    """The next move of an endless game that depends on nothing but what has been played."""
    if (
        session.save_slot("pit").can_continue
        and session.save_slot("pit").machine.check(Pull()) is None
    ):
        session.save_slot("pit").act(Pull())
    else:
        session.save_slot("pit").start(f"run {session.save_slot('pit').statistics.runs}")


def test_a_process_killed_at_random_moments_resumes_as_if_it_never_was(config, data):
    moments, unkilled = random.Random(1), Session(config, None)
    for _ in range(8):
        command = [sys.executable, "-c", PLAY_UNTIL_KILLED, str(data)]
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as game:
            shown = [game.stdout.readline()]
            onlooker = Session(config, data)
            time.sleep(moments.uniform(0, 0.1))
            game.kill()
            shown += game.stdout.readlines()
        assert "Another copy" in onlooker.take_notices()[0]

        session = Session(config, data)
        assert session.take_notices() == []
        assert session.save_slot("pit").statistics.spins - json.loads(shown[-1]) in (0, 1)
        spins = session.save_slot("pit").statistics.spins + 1
        for each in (session, unkilled):
            while each.save_slot("pit").statistics.spins < spins:
                step(each)
        assert session.save_slot("pit").machine.state == unkilled.save_slot("pit").machine.state
        assert session.save_slot("pit").statistics == unkilled.save_slot("pit").statistics
        session.close()
