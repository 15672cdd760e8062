import json
from pathlib import Path

import pytest

from cloverpit.errors import InputError
from cloverpit.storage.trace import Trace


def test_each_line_can_be_read_before_the_trace_is_closed(tmp_path):
    trace = Trace(tmp_path / "trace")
    trace.write("spin", money=10**30, seed="a\nb")
    (line,) = (tmp_path / "trace").read_text().splitlines()
    assert json.loads(line) == {"event": "spin", "money": 10**30, "seed": "a\nb"}
    trace.close()


def test_a_file_that_cannot_be_opened_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="cannot write the trace"):
        Trace(tmp_path / "missing" / "trace")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's always-full device")
def test_a_full_disk_ends_the_trace_with_one_message(capsys):
    trace = Trace(Path("/dev/full"))
    trace.write("ready")
    trace.write("ready")
    assert capsys.readouterr().err.count("the trace stops here") == 1
