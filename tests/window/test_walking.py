"""Walking, looking and leaning in the real window, with real keys and a real pointer."""

import math

import numpy as np
import pytest

from tests.assets.test_audio import RATE
from tests.window.driver import eventually
from tests.window.test_sound import WAVE_HEADER_BYTES

DEGREES_A_PIXEL = 0.12


def walk(player, key, seconds):
    player.forget()
    player.display.xdotool("keydown", key, "sleep", seconds, "keyup", key)
    return player.wait(state="walking")


def look(player, right, down=0):
    """Returns the degrees turned to the right. It moves in parts, as a hand does."""
    before, parts = player.ready["heading"], math.ceil(abs(right) / 150)
    player.display.xdotool("sleep", 0.5)  # taking hold of the pointer takes a few frames
    for _ in range(parts):
        player.forget()
        player.display.xdotool("mousemove_relative", "--", round(right / parts), down)
        player.wait(state="walking")
    return (before - player.ready["heading"] + 180) % 360 - 180


def can_leave_the_window(player):
    player.display.xdotool("mousemove", 1919, 1399)
    return player.display.xdotool("getmouselocation").startswith("x:1919 y:1399")


@pytest.mark.parametrize("env", [{}, {"WAYLAND_DISPLAY": ""}], ids=["confined", "relative"])
def test_keys_and_mouse_walk_to_a_cabinet_and_back_out(launch, env):
    player = launch("--size", "800x600", env=env)
    opening = player.ready
    start = player.choose("walk", "walking")
    assert start["eye"] == pytest.approx(opening["eye"], abs=0.05)
    assert start["heading"] == opening["heading"]
    assert look(player, 1200) == pytest.approx(1200 * DEGREES_A_PIXEL, abs=0.5)  # past the edge
    assert look(player, -1200) == pytest.approx(-1200 * DEGREES_A_PIXEL, abs=0.5)
    look(player, (player.ready["heading"] + 11) / DEGREES_A_PIXEL)  # to face Gem Roll
    while player.ready["looking_at"] is None:
        assert walk(player, "w", 0.6)["eye"][1] < -1
    on_foot = player.ready
    assert on_foot["looking_at"] == "gems"
    player.display.xdotool("click", 1)
    player.wait(state="playing", game="gems")
    assert can_leave_the_window(player)
    player.point(5, 5)
    player.key("Escape")
    player.wait(state="paused")
    back = player.choose("menu", "walking")
    assert (back["eye"], back["heading"]) == (on_foot["eye"], on_foot["heading"])
    assert walk(player, "Left", 0.3)["heading"] > back["heading"] + 10
    player.key("p")
    player.wait(state="settings")
    assert can_leave_the_window(player)
    player.key("Escape")
    player.wait(state="walking")
    assert look(player, 100) == pytest.approx(100 * DEGREES_A_PIXEL, abs=0.5)
    player.key("Escape")
    assert player.wait(state="menu")["eye"] == opening["eye"]
    assert can_leave_the_window(player)


def test_a_right_drag_leans_and_the_lever_still_drags_and_a_right_click_goes_back(launch):
    player = launch("--machine", "pit", "--size", "800x600")
    upright, xdotool = player.ready, player.display.xdotool
    player.forget()
    player.point(300, 300, "sleep", 0.3, "mousedown", 3, "sleep", 0.3)
    player.point(480, 300)
    leaned = player.wait(state="playing")
    assert leaned["heading"] - upright["heading"] == pytest.approx(30, abs=0.1)
    player.forget()
    xdotool("mouseup", 3)
    assert player.wait(state="playing")["eye"] == upright["eye"]

    player.forget()
    xdotool("keydown", "q")
    x, y = player.wait(state="playing")["hotspots"]["lever"]
    assert player.ready["heading"] - upright["heading"] == pytest.approx(-30, abs=0.1)
    player.point(x, y, "mousedown", 1, "sleep", 0.3, "keyup", "q", "sleep", 0.3)
    player.point(x, y + 220, "sleep", 0.5, "mouseup", 1)
    player.wait("spin")
    assert player.wait(state="playing")["eye"] == upright["eye"]
    xdotool("click", 3)
    player.wait(state="paused")


def test_the_cabinets_are_heard_softly_and_from_their_side(launch, tmp_path):
    recording, settings = tmp_path / "mix.wav", tmp_path / "openal.conf"
    settings.write_text(
        f"frequency={RATE}\nsample-type=int16\nchannels=stereo\n[wave]\nfile={recording}\n"
    )
    env = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}
    player = launch("--size", "800x600", env=env)
    player.choose("settings", "settings")
    player.key("Down", *["Left"] * 7, "Escape")  # no music
    player.wait(state="menu")
    player.choose("walk", "walking")

    def listen():
        """The left and right levels over the next few seconds, in decibels, and the peak."""
        start = (recording.stat().st_size - WAVE_HEADER_BYTES) // 4 * 4 + WAVE_HEADER_BYTES
        eventually(lambda: recording.stat().st_size > start + 4 * 6 * RATE)
        samples = np.frombuffer(recording.read_bytes(), "<i2", 2 * 6 * RATE, start) / 32768
        left, right = 10 * np.log10(np.square(samples.reshape(-1, 2)).mean(axis=0))
        return left, right, np.abs(samples).max()

    look(player, 90 / DEGREES_A_PIXEL)
    left, right, peak = listen()
    assert left > right + 4
    assert 0.005 < peak < 0.3
    look(player, 180 / DEGREES_A_PIXEL)
    left, right, _ = listen()
    assert right > left + 4
