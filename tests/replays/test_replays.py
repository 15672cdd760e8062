"""Each replay in this folder is a test. It carries its rules, so retuning config/ breaks none.

A failure here means that the rules' code now plays a player's stored run differently.
"""

from pathlib import Path

import pytest

from cloverpit.storage.replays import differences, read_replay


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.json")), ids=lambda p: p.stem)
def test_it_ends_as_recorded(path):
    recording = read_replay(path)
    assert recording.actions
    assert differences(recording) == []
