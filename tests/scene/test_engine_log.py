import logging
import os
import tempfile
from contextlib import closing

import pytest
from direct.directnotify.DirectNotifyGlobal import directNotify
from panda3d.core import Notify, PandaNode, Texture

from cloverpit.app.engine_log import EngineLog


@pytest.fixture(autouse=True)
def _own_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_both_halves_of_panda3d_and_the_drivers_reach_the_log_alone(caplog, capfd, tmp_path):
    with closing(EngineLog()) as log:
        Texture().read("no-such-picture.png")
        with pytest.raises(AssertionError):
            PandaNode("childless").get_child(3)
        directNotify.newCategory("a_module").warning("from Python")
        with log.capturing_stderr():
            os.write(2, b"ALSA lib: no card \xff\nunfinished")
    levels = {
        words: [record.levelno for record in caplog.records if words in record.message]
        for words in ("couldn't read: no-such", "Assertion", "from Python", "card \\xff", "unfinis")
    }
    assert list(levels.values()) == [[logging.ERROR]] * 2 + [[logging.WARNING]] * 3
    assert capfd.readouterr() == ("", "")
    assert not list(tmp_path.glob("cloverpit-*"))  # on Windows, pytest's own files show here too


def test_a_line_that_comes_with_every_frame_is_counted(caplog):
    line = "x" * 2000  # so that the temporary file is emptied on the way
    with closing(EngineLog()) as log:
        for _ in range(1200):
            Notify.write_string(line)
            log.flush()
    counts = ["", " (10 times)", " (100 times)", " (1000 times)"]
    assert caplog.messages == [line + count for count in counts]


def test_with_no_temporary_folder_the_terminal_still_stays_quiet(monkeypatch, caplog, capfd):
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", os.devnull)
        log = EngineLog()
    with closing(log), log.capturing_stderr():
        Notify.write_string("from Panda3D")
        os.write(2, b"from a driver\n")
    (message,) = caplog.messages
    assert "cannot be logged" in message
    assert capfd.readouterr() == ("", "")
