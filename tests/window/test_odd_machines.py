import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from tests.window.kills import kill_and_resume
from tests.window.random_input import random_input
from tests.window.reel_reader import symbols_in


def start(tmp_path, env):
    command = [sys.executable, "-m", "cloverpit", "--data-dir", str(tmp_path)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("name", "advice"), [(None, "set DISPLAY"), (":9876", "that it is running")]
)
def test_no_display_is_one_message(display, tmp_path, name, advice):
    env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    done = start(tmp_path, env | ({"DISPLAY": name} if name else {}))
    assert done.returncode == 1
    assert advice in done.stderr
    assert done.stderr.startswith("cloverpit: ")
    assert len(done.stderr.splitlines()) <= 3


def test_no_opengl_is_one_message(display, tmp_path):
    no_drivers = {
        "LIBGL_DRIVERS_PATH": str(tmp_path),
        "__GLX_VENDOR_LIBRARY_NAME": "none",
        "GALLIUM_DRIVER": "none",
    }
    done = start(tmp_path, display.env | no_drivers)
    assert done.returncode == 1
    assert "OpenGL" in done.stderr
    assert len(done.stderr.splitlines()) <= 3


def test_no_sound_device_plays_in_silence(launch):
    player = launch("--machine", "pit", env={"ALSOFT_DRIVERS": "none"})
    assert player.spin()["cost"] == 10
    assert player.errors == ""


def test_the_picture_holds_through_a_resize_to_nothing_and_back(launch):
    player = launch("--machine", "pit", "--seed", "resize")
    grid = player.spin()["grid"]
    for size in ((1, 1), (800, 600), (1680, 720), (3, 700), (720, 1280), (1280, 720)):
        player.resize(*size)
        spots = player.wait()["hotspots"]
        if min(size) > 100:
            assert symbols_in(player.picture(), spots) == grid
    assert player.spin()["cost"] == 10


def test_high_holds_through_resizes_in_the_core_profile_that_macos_needs(launch, tmp_path):
    (tmp_path / "core.prc").write_text("load-display pandagl\ngl-version 3 2\n")
    flags = "--machine", "pit", "--quality", "high", "--size", "480x360"
    player = launch(*flags, env={"PANDA_PRC_PATH": str(tmp_path)})
    before = np.asarray(player.picture().reduce(8), float)
    for size in ((1, 1), (3, 400), (400, 3), (480, 360)):
        player.resize(*size)
        player.wait()
    assert before.mean() > 30
    assert np.abs(np.asarray(player.picture().reduce(8), float) - before).mean() < 4
    assert player.events("notice") == []
    log = (tmp_path / "data" / "logs" / "cloverpit.log").read_text()
    assert ":display" not in log


def test_losing_the_focus_pauses_a_spin(launch, display):
    player = launch("--machine", "pit")
    display.xdotool("windowfocus", "--sync", player.window)
    player.click("lever")
    player.wait("spin")
    root = display.xdotool("search", "--maxdepth", 0, "--name", "")
    display.xdotool("sleep", 0.3, "windowfocus", root)
    assert player.wait()["state"] == "paused"
    assert player.ready["money"] == 990


def test_kills_lose_nothing(display, tmp_path):
    assert kill_and_resume(display, tmp_path, kills=4, seed=1) > 0


def test_random_input_leaves_the_game_playable(display, tmp_path):
    assert random_input(display, tmp_path, seconds=15, seed=1)["inputs"] > 20


def test_panels_are_drawn_behind_their_text(launch):
    """Mesa's fast path for simple shaders can drop them."""
    player = launch()
    x, y = player.ready["hotspots"]["play_gems"]
    beside_its_words = player.picture().crop((x - 64, y - 20, x - 52, y + 20))
    pixels = np.asarray(beside_its_words, float)
    assert (pixels[..., 1] > 1.5 * pixels[..., 0]).all(), "a green plaque, and not red carpet"


def test_minimising_full_screen_and_ctrl_c(launch, display):
    player = launch()
    player.choose("settings", "settings")
    for size in ((1920, 1400), (1280, 720)):
        player.click("fullscreen")
        while player.wait() and player.picture().size != size:
            pass
    display.xdotool("windowunmap", "--sync", player.window, "sleep", 0.5)
    display.xdotool("windowmap", "--sync", player.window, "windowmove", player.window, 0, 0)
    player.choose("back", "menu")
    player.process.send_signal(signal.SIGINT)
    assert player.process.wait(30) == 130
    assert "Traceback" not in player.errors


def test_a_bug_keeps_the_save_and_says_where_its_log_is(launch, tmp_path):
    with_bug = (
        "import sys; from cloverpit.cli import main;"
        "from cloverpit.cabinet.parts.reel import Reel; Reel.spin_to = None; sys.exit(main())"
    )
    player = launch("--machine", "pit", command=(sys.executable, "-c", with_bug))
    player.click("lever")
    assert player.process.wait(30) == 1
    (log,), (spin,) = tmp_path.glob("data/logs/crash-*"), player.events("spin")
    assert str(log) in player.errors
    assert "Traceback" in log.read_text()
    assert "Traceback" not in player.errors
    assert launch("--machine", "pit").ready["money"] == spin["money"]
