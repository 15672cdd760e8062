from types import SimpleNamespace

import pytest
from panda3d.core import InputDevice

from cloverpit.app.workshop.posing import settle
from cloverpit.input.intents import Intent
from tests.app.support import tap, texts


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
        tap(game, button)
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


def test_a_held_dpad_repeats_until_it_is_let_go_and_a_held_button_does_not(game):
    def heard(event):
        game.base.messenger.send(f"gamepad-{event}")
        return [given for _ in range(20) for given in game.devices.poll(0.05)]

    held = heard("dpad_left")
    assert set(held) == {Intent.LEFT} and 5 <= len(held) <= 7  # at once, then from 0.4 s
    assert set(heard("dpad_up")) == set(heard("dpad_left-up")) == {Intent.UP}
    assert heard("dpad_up-up") == []
    assert heard("face_a") == [Intent.CONFIRM]


def test_each_trigger_is_a_press(game, gamepad):
    game.base.messenger.send("connect-device", [gamepad])
    assert game.devices.poll(0.01) == []
    for axis, intent in (("right_trigger", Intent.PAY), ("left_trigger", Intent.SUM)):
        gamepad.axes[getattr(InputDevice.Axis, axis)] = 1.0
        assert [game.devices.poll(1), game.devices.poll(1)] == [[intent], []]
