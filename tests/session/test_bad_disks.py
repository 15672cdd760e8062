"""Full disks, read-only folders, second copies, and being killed."""

import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cloverpit.core.pit.actions import Pull
from cloverpit.session import Session
from cloverpit.storage.atomic import FrameWriter
from cloverpit.storage.replays import differences, read_replay
from tests.session.playing import files_in, finish


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_a_disk_that_takes_nothing_is_told_once_and_caught_up_later(
    launch, data, monkeypatch, code
):
    launch().pit.start("first")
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
        session.pit.start("second")
        assert session.pit.act(Pull())
        (notice,) = session.take_notices()
        assert notice.startswith("Cannot save")
        session.pit.act(Pull())
        assert session.take_notices() == []
        assert files_in(data) == before

    session = launch()  # there is room again when the player quits
    assert (session.pit.machine.state.spins_played, session.settings.speed) == (2, 2)
    (run,) = session.pit.history(9)
    assert (data / f"replays/{run.id}.json").exists()


def test_a_read_only_folder_still_resumes_its_run(launch, data, monkeypatch):
    launch().pit.start("kept")
    launch().close()
    before = files_in(data)

    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "open", refuse)
    session = launch()
    assert session.pit.machine.state.seed == "kept"
    finish(session)
    (notice,) = session.take_notices()
    assert "read-only" in notice
    assert files_in(data) == before


def test_a_data_folder_that_is_a_file_is_left_alone(launch, data):
    data.write_text("mine")
    session = launch()
    session.pit.start()
    assert finish(session)
    assert len(session.take_notices()) == 1
    assert data.read_text() == "mine"


def test_a_second_copy_plays_but_touches_nothing(launch, config, data):
    launch().update_settings(speed=3)
    launch().pit.start("first")
    first, before = launch(), files_in(data)
    second = Session(config, data)
    assert "Another copy" in second.take_notices()[0]
    assert second.settings.speed == 3
    second.update_settings(speed=1)
    second.pit.start("second")
    assert finish(second)
    second.close()
    assert files_in(data) == before
    first.pit.act(Pull())
    assert launch().pit.machine.state.spins_played == 1


def test_a_kill_between_any_two_writes_neither_loses_a_run_nor_counts_it_twice(
    launch, config, data, tmp_path, monkeypatch
):
    moments, real_write = [], FrameWriter.write

    def write_and_copy(*arguments):
        real_write(*arguments)
        copy = tmp_path / str(len(moments))
        shutil.copytree(data, copy, ignore=shutil.ignore_patterns("backup", "lock"))
        moments.append((copy, session.pit.statistics))

    session = launch()
    with monkeypatch.context() as patch:
        patch.setattr(FrameWriter, "write", write_and_copy)
        session.pit.start("finished")
        finish(session)
        session.pit.start("abandoned")
        session.pit.act(Pull())
        session.pit.start("in play")
        session.pit.act(Pull())

    assert session.pit.statistics.runs == 3
    for copy, figures in moments:
        for _ in range(2):
            reopened = Session(config, copy)
            reopened.close()
            assert (reopened.pit.statistics, reopened.take_notices()) == (figures, [])
        for run in reopened.pit.history(9):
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
from cloverpit.storage.config import load_config
from tests.session.test_bad_disks import step
session = Session(load_config(), Path(sys.argv[1]))
while True:
    step(session)
    print(session.pit.statistics.spins, flush=True)
"""


def step(session):
    """The next move of an endless game that depends on nothing but what has been played."""
    if session.pit.can_continue and session.pit.machine.check(Pull()) is None:
        session.pit.act(Pull())
    else:
        session.pit.start(f"run {session.pit.statistics.runs}")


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
        assert session.pit.statistics.spins - json.loads(shown[-1]) in (0, 1)
        spins = session.pit.statistics.spins + 1
        for each in (session, unkilled):
            while each.pit.statistics.spins < spins:
                step(each)
        assert session.pit.machine.state == unkilled.pit.machine.state
        assert session.pit.statistics == unkilled.pit.statistics
        session.close()
