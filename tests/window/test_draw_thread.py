import os
import subprocess
import sys

import pytest


def test_frames_overlap_without_harm(display):
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("one core gets no draw thread")
    command = [sys.executable, "-m", "tests.window.overlapping"]
    done = subprocess.run(command, env=display.env, capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(done.stdout.split()) == 5
