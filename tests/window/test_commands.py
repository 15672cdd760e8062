"""The commands that draw: screenshot, gallery and bench."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image


def cloverpit(env, *words):
    command = [sys.executable, "-m", "cloverpit", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)


def test_a_screenshot_needs_no_display_and_leaves_the_saves_alone(display, tmp_path):
    env = {name: value for name, value in display.env.items() if name != "DISPLAY"}
    out, data = tmp_path / "é new" / "shot.PNG", tmp_path / "data"
    done = cloverpit(
        env, "screenshot", out, "--machine", "pit", "--size", "801x603", "--data-dir", data
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(out).size == (801, 603)
    assert np.asarray(Image.open(out)).std() > 40
    assert not data.exists()


def test_a_heading_turns_the_camera_to_the_left(display, tmp_path):
    pictures = []
    for heading in (-180, 175):
        out = tmp_path / f"{heading}.png"
        done = cloverpit(display.env, "screenshot", out, "--heading", heading, "--size", "640x360")
        assert (done.returncode, done.stderr) == (0, "")
        pictures.append(np.asarray(Image.open(out).convert("L"), float)[150:210])
    behind, short_of_it = pictures
    errors = {
        shift: np.abs(behind[:, 280:360] - short_of_it[:, 280 + shift : 360 + shift]).mean()
        for shift in range(-80, 81)
    }
    assert -55 < min(errors, key=errors.get) < -25  # 5 degrees are about 40 pixels


def test_the_core_profile_that_macos_needs_draws_the_same(display, tmp_path):
    (tmp_path / "core.prc").write_text("load-display pandagl\ngl-version 3 2\n")
    pictures = []
    for env in (display.env, display.env | {"PANDA_PRC_PATH": str(tmp_path)}):
        done = cloverpit(env, "screenshot", tmp_path / "shot.png", "--show", "help")
        assert (done.returncode, done.stderr) == (0, "")
        pictures.append(np.asarray(Image.open(tmp_path / "shot.png"), float)[100:620, 300:980])
    assert np.abs(pictures[0] - pictures[1]).mean() < 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["screenshot", "shot.txt"], "ends in .png"),
        (["screenshot", "shot.png", "--show", "nothing"], "no exhibit 'nothing'"),
        (["screenshot", "shot.png", "--heading", "nan"], "a number of degrees"),
        (["--size", "12x"], "such as 1280x720"),
        (["--quality", "ultra"], "invalid choice"),
    ],
)
def test_bad_input_names_its_cause(display, words, cause):
    done = cloverpit(display.env, *words)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_the_benchmark_reports_its_figures(display):
    done = cloverpit(display.env, "bench", "--json", "--size", "320x240")
    assert (done.returncode, done.stderr) == (0, "")
    figures = json.loads(done.stdout)
    assert (
        min(figures[key] for key in ("fps", "baseline_fps", "cpu_ms_p99", "startup_s", "rss_mb"))
        > 0
    )
    assert figures["walking_fps"] > 0
    assert figures["speed_up"] == pytest.approx(figures["fps"] / figures["baseline_fps"], rel=0.01)
