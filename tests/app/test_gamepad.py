import pytest

from cloverpit.app.rumble import RUMBLES
from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.input.devices import Devices
from cloverpit.input.intents import Intent
from cloverpit.paths import asset_root
from cloverpit.ui.screens.keys import KeysScreen
from tests.app.support import press, tap, texts
from tests.input.virtual_pad import DUALSENSE, SWITCH_PRO, XBOX_ONE, VirtualPad


def push(game, *buttons):
    for button in buttons:
        tap(game, button)
        settle(game)
    return game.screens.screen.name


def test_buttons_alone_play_a_whole_game(open_game):
    game = open_game(seed="whole game 57")
    assert push(game, "dpad_down", *["dpad_right"] * 5, "dpad_left", "face_a") == "settings"
    push(game, "dpad_left")
    assert game.session.settings.master_volume == 0.9
    push(game, "face_b", "dpad_up", *["dpad_left"] * 4)
    assert push(game, "dpad_right", "dpad_right", "face_a") == "playing"
    assert {"RB", "X", "Y", "Start"} <= set(texts(game))
    assert push(game, "face_x", "dpad_down", "face_a", "face_b") == "playing"
    assert game.controller.shown.state.inventory.running == {"lucky_clover": 5}
    seen = [push(game, "rshoulder")]
    while game.screens.screen.name != "game_over" and len(seen) < 200:
        seen.append(push(game, *["dpad_right"] * (seen[-1] == "win"), "face_a"))
    assert set(seen) == {"playing", "win", "game_over"}
    assert push(game, "face_b") == "menu"


def test_a_stick_moves_the_focus_and_unplugging_pauses(game):
    pad = VirtualPad(game.devices.gamepads)
    pad.move("left_y", 1)
    game.tick(0.01)
    assert game.screens.screen.focus == "pause", "the tool nearest under the lever"
    pad.unplug()
    settle(game)
    assert game.screens.screen.name == "paused"
    assert game.screens.device == "keyboard"


def test_prompts_follow_the_make_of_the_pad_in_hand(game):
    for model, prompts in (
        (DUALSENSE, {"R1", "Square", "Triangle", "Options"}),
        (SWITCH_PRO, {"R", "Y", "X", "+"}),
        (XBOX_ONE, {"RB", "X", "Y", "Start"}),
    ):
        VirtualPad(game.devices.gamepads, model).tap("lstick")
        settle(game)
        assert prompts <= set(texts(game))


def test_a_pad_alone_rebinds_its_buttons_which_are_kept(open_game, tmp_path):
    game = open_game(game="pit", data_dir=tmp_path)
    game.screens.open(KeysScreen(game.screens))
    settle(game)
    assert push(game, "face_a", "face_b") == "keys"  # the wait is called off
    assert game.session.settings.buttons == {}
    push(game, "face_a", "face_x", "dpad_down", "dpad_down", "face_a", "rstick")
    assert game.session.settings.keys == {}

    game = open_game(game="pit", data_dir=tmp_path)
    push(game, "face_y")
    assert not game.screens.screen.odds_open
    assert {"X", "RB", "RS"} <= set(texts(game))
    assert push(game, "rshoulder") == "store"
    push(game, "face_b", "rstick")
    assert game.screens.screen.odds_open
    push(game, "face_x")
    assert game.controller.machine.state.spins_played == 1


def test_a_pad_does_nothing_while_another_window_has_the_focus(game, monkeypatch):
    pad = VirtualPad(game.devices.gamepads)
    with monkeypatch.context() as patch:
        patch.setattr(Devices, "focused", False)
        pad.tap("rshoulder")
        pad.move("left_x", 1)
        settle(game)
        assert game.screens.steering == (0, 0)
    assert game.screens.steering == (1, 0)
    pad.move("left_x", 0)
    settle(game)
    assert game.controller.machine.state.spins_played == 0


def test_a_spin_rumbles_at_the_lever_and_each_reel_unless_that_is_switched_off(game):
    pad = VirtualPad(game.devices.gamepads)
    felt = []
    game.devices.gamepads.rumble = felt.append
    pad.tap("rshoulder")
    settle(game)
    assert felt[:6] == [RUMBLES["lever_clunk"]] + [RUMBLES["reel_stop"]] * 5
    felt.clear()
    game.screens.change_settings(rumble=False)
    pad.tap("rshoulder")
    settle(game)
    assert (game.controller.machine.state.spins_played, felt) == (2, [])


@pytest.mark.parametrize("name", GAMES)
def test_every_cabinet_reaches_the_motors(open_game, name):
    game = open_game(game=name, seed="a test")
    pad = VirtualPad(game.devices.gamepads)
    pad.tap("rshoulder")
    pass_time(game, 1.5)
    assert pad.rumbles[0] == pytest.approx(RUMBLES["lever_clunk"][:2], abs=0.001)


def test_a_pad_that_was_put_down_and_the_halls_bots_make_no_rumble(game):
    pad = VirtualPad(game.devices.gamepads)
    pad.tap("lstick")
    settle(game)
    game.base.messenger.send("raw-pressed", ["space"])
    settle(game)
    assert game.controller.machine.state.spins_played == 1
    game.screens.show_menu()
    pad.tap("lstick")
    press(game, Intent.RIGHT)
    moves = sum(controller.moves for controller in game.hall.on_show())
    pass_time(game, 10)
    assert sum(controller.moves for controller in game.hall.on_show()) > moves
    assert pad.rumbles == []


def test_each_rumble_answers_a_sound_that_exists():
    effects = asset_root() / "audio" / "effects"
    assert [name for name in RUMBLES if not (effects / f"{name}.wav").is_file()] == []
