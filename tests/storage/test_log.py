import logging
import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from cloverpit.storage.log import log_path, logging_to

LOG = logging.getLogger("cloverpit.storage.anything")
BOUND = 2 * 256 * 1024


def size_of_logs(data_dir):
    return sum(path.stat().st_size for path in data_dir.glob("logs/*"))


def flood():
    for number in range(1500):
        LOG.warning("record %d %s", number, "x" * 1000)


def test_records_and_warnings_go_to_the_file_and_not_the_terminal(tmp_path, capfd, monkeypatch):
    # Kept from pytest's own capture, as xdist cannot send a file name that is not UTF-8.
    monkeypatch.setattr(logging.getLogger("cloverpit"), "propagate", False)
    with warnings.catch_warnings(action="always"), logging_to(log_path(tmp_path)):
        LOG.error("backup of %s failed", "sauvé\udcff.json")
        warnings.warn("an overflow", RuntimeWarning, stacklevel=1)
    LOG.error("too late")
    text = (tmp_path / "logs" / "cloverpit.log").read_text(encoding="utf-8")
    assert "ERROR cloverpit.storage.anything: backup of sauvé\\udcff.json failed" in text
    assert "RuntimeWarning: an overflow" in text
    assert "too late" not in text
    assert capfd.readouterr() == ("", "")


def test_with_no_log_set_up_nothing_reaches_the_terminal():
    program = "import cloverpit, logging; logging.getLogger('cloverpit.x').error('oh')"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_nothing_is_made_until_something_is_logged(tmp_path):
    with logging_to(log_path(tmp_path / "data")):
        pass
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("held_open_on_windows", [False, True])
def test_it_keeps_the_newest_records_within_its_bound(tmp_path, monkeypatch, held_open_on_windows):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    if held_open_on_windows:
        monkeypatch.setattr(os, "rename", refuse)
    with logging_to(log_path(tmp_path)):
        flood()
    assert BOUND / 2 < size_of_logs(tmp_path) <= BOUND
    assert "record 1499 " in log_path(tmp_path).read_text()


def test_a_copy_goes_on_logging_after_another_has_turned_the_log_over(tmp_path):
    other = (
        "import sys, pathlib; from tests.storage.test_log import *\n"
        "with logging_to(log_path(Path(sys.argv[1]))): flood()"
    )
    with logging_to(log_path(tmp_path)):
        LOG.warning("before")
        subprocess.run([sys.executable, "-c", other, tmp_path], check=True)
        LOG.warning("after")
    assert log_path(tmp_path).read_text().endswith(": after\n")
    assert size_of_logs(tmp_path) <= BOUND


def test_a_folder_that_cannot_be_written_costs_only_those_records(tmp_path, capfd):
    (tmp_path / "logs").write_text("a file in the folder's place")
    with logging_to(log_path(tmp_path)):
        LOG.error("lost")
        (tmp_path / "logs").unlink()
        LOG.error("kept")
    assert [line.split()[-1] for line in log_path(tmp_path).read_text().splitlines()] == ["kept"]
    assert capfd.readouterr() == ("", "")


if sys.platform == "linux":  # no other system has /dev/full

    def test_a_full_disk_costs_only_those_records(tmp_path, capfd):
        log = log_path(tmp_path)
        log.parent.mkdir()
        log.symlink_to(Path("/dev/full"))
        with logging_to(log):
            LOG.error("lost")
            log.unlink()
            LOG.error("kept")
        assert [line.split()[-1] for line in log.read_text().splitlines()] == ["kept"]
        assert capfd.readouterr() == ("", "")
