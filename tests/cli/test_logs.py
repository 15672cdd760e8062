"""Where each command's log goes."""

import logging
import tempfile

import pytest

from cloverpit.cli import load_command, logs

DRAWING = [("screenshot", "out.png"), ("gallery",), ("bench",)]


@pytest.fixture(autouse=True)
def folders(monkeypatch, tmp_path):
    monkeypatch.setattr(logs, "default_data_dir", lambda: tmp_path / "default")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def make_it_log(monkeypatch, command, then=lambda: 0):
    def run(_):
        logging.getLogger("cloverpit.storage.folder").warning("a backup failed")
        return then()

    monkeypatch.setattr(load_command(command), "run", run)


def test_a_headless_command_logs_in_the_usual_data_folder(cli, monkeypatch, tmp_path):
    assert cli("odds").status == 0
    assert not (tmp_path / "default").exists()
    make_it_log(monkeypatch, "odds")
    assert cli("odds") == (0, "", "")
    assert "a backup failed" in (tmp_path / "default/logs/cloverpit.log").read_text()


def test_playing_logs_in_its_own_data_folder(cli, monkeypatch, tmp_path):
    make_it_log(monkeypatch, "play")
    assert cli("--data-dir", tmp_path / "mine") == (0, "", "")
    assert "a backup failed" in (tmp_path / "mine/logs/cloverpit.log").read_text()
    assert not (tmp_path / "default").exists()


@pytest.mark.parametrize("words", DRAWING)
@pytest.mark.parametrize("named", [True, False])
def test_not_even_a_bug_makes_a_drawing_command_write_to_a_data_folder(
    cli, monkeypatch, tmp_path, words, named
):
    make_it_log(monkeypatch, words[0], then=lambda: 1 // 0)
    status, _, err = cli(*words, *(["--data-dir", tmp_path / "mine"] if named else []))
    (temporary,) = tmp_path.iterdir()
    assert status == 1
    assert temporary.name.startswith("cloverpit-")
    assert str(temporary) in err


@pytest.mark.parametrize("words", [("play",), *DRAWING])
def test_log_names_another_file(cli, monkeypatch, tmp_path, words):
    make_it_log(monkeypatch, words[0])
    assert cli(*words, "--log", tmp_path / "mine.log") == (0, "", "")
    assert "a backup failed" in (tmp_path / "mine.log").read_text()
    assert not (tmp_path / "default").exists()


def test_a_log_file_that_cannot_be_written_is_bad_input(cli, tmp_path):
    status, _, err = cli("--log", tmp_path / "no such folder" / "mine.log")
    assert status == 2
    assert "mine.log: cannot write the log" in err
