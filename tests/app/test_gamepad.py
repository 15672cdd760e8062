from types import SimpleNamespace

import pytest
from panda3d.core import InputDevice

from cloverpit.app.workshop.posing import settle
from tests.app.support import texts


class FakeGamepad:
    """Panda3D can be sent a gamepad's buttons, but not its axes."""

    device_class, name = InputDevice.DeviceClass.gamepad, "fake"

    def __init__(self):
        self.axes = {}

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0.0))


@pytest.fixture
def gamepad(base, monkeypatch):
    monkeypatch.setattr(base, "attach_input_device", lambda device, prefix: None)
    monkeypatch.setattr(base, "detach_input_device", lambda device: None)
    return FakeGamepad()


def push(game, *buttons):
    for button in buttons:
        game.base.messenger.send(f"gamepad-{button}")
        settle(game)
    return game.flow.screen.name


def test_buttons_alone_play_a_whole_game(open_game):
    game = open_game(seed="whole game 57")
    assert push(game, "dpad_down", *["dpad_right"] * 5, "dpad_left", "face_a") == "settings"
    push(game, "dpad_left")
    assert game.session.settings.master_volume == 0.9
    assert push(game, "face_b", "dpad_up", *["dpad_left"] * 4, "dpad_right", "face_a") == "playing"
    assert {"RB", "X", "Y", "Start"} <= set(texts(game))
    assert push(game, "face_x", "dpad_down", "face_a", "face_b") == "playing"
    assert game.table.shown.state.inventory.running == {"lucky_clover": 5}
    seen = [push(game, "rshoulder")]
    while game.flow.screen.name != "game_over" and len(seen) < 200:
        seen.append(push(game, "face_a"))
    assert set(seen) == {"playing", "win", "game_over"}
    assert push(game, "face_b") == "menu"


def test_a_stick_moves_the_focus_and_unplugging_pauses(game, gamepad):
    game.base.messenger.send("connect-device", [gamepad])
    gamepad.axes[InputDevice.Axis.left_y] = -1.0
    game.tick(0.01)
    assert game.flow.screen.focus == "speed"
    game.base.messenger.send("disconnect-device", [gamepad])
    settle(game)
    assert game.flow.screen.name == "paused"
    assert game.flow.device == "keyboard"
