"""Walking and leaning in the whole game, by keys and by a virtual pad's sticks."""

import math
from itertools import pairwise

import pytest

from cloverpit.app.walking import upright_fov
from cloverpit.core.catalogue import GAMES
from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.input.intents import Intent, KeyPressed, PointerPressed, PointerReleased
from cloverpit.input.mouse import MouseMode
from cloverpit.scene.pose import looking_at
from cloverpit.ui.screens.keys import KeysScreen
from tests.app.support import press, texts
from tests.input.virtual_pad import VirtualPad


@pytest.fixture
def hall(open_game):
    return open_game(seed="a test")


def key(game, name, down=True):
    """Panda3D reports a key twice: by its position, and by its meaning."""
    for kind in ("raw-", ""):
        game.base.messenger.send(kind + ("pressed" if down else "released"), [name])


def hold(game, name, seconds):
    """The camera's pose in each frame."""
    key(game, name)
    poses = []
    for _ in range(round(seconds * 30)):
        game.tick(1 / 30)
        poses.append(game.stage.camera.pose)
    key(game, name, down=False)
    settle(game)
    return poses


def face(game, name):
    layout, walker = game.stage.layout, game.walking.walker
    stand = (layout.stands | layout.gates)[name]
    walker.place(stand.to_hall((stand.pivot, -2, 0))[:2])
    walker.heading, walker.pitch = looking_at(walker.eye, (*stand.at, 1.3))[1:3]
    settle(game)


def test_a_walking_key_starts_a_walk_with_no_jump_and_esc_ends_it(hall):
    camera = hall.stage.camera
    opening = camera.pose
    press(hall, KeyPressed("arrow_right"))
    assert (hall.screens.screen.name, camera.pose) == ("menu", opening)
    poses = [opening, *hold(hall, "w", 1.5)]
    assert (hall.screens.screen.name, hall.devices.mouse.mode) == ("walking", MouseMode.LOOK)
    for before, after in pairwise(poses):
        assert math.dist(before.eye, after.eye) < 0.08
        assert abs(before.fov - after.fov) < 2
    assert camera.pose.eye[1] - opening.eye[1] == pytest.approx(3, abs=0.1)
    assert {"W A S D", "Walk", "Esc"} <= set(texts(hall))
    press(hall, KeyPressed("escape"))
    assert (hall.screens.screen.name, camera.pose) == ("menu", opening)
    assert hall.devices.mouse.mode is MouseMode.POINT


def test_whatever_is_looked_at_is_named_and_entered_and_left_on_foot(hall):
    hold(hall, "w", 0.1)
    layout = hall.stage.layout
    for name in [*layout.stands, *layout.gates]:
        face(hall, name)
        on_foot = hall.stage.camera.pose
        assert (GAMES[name].title if name in GAMES else "Prize counter").upper() in texts(hall)
        press(hall, Intent.CONFIRM)
        assert hall.devices.mouse.mode is not MouseMode.LOOK
        if name in GAMES:
            assert (hall.screens.game, hall.screens.in_menu) == (name, False)
            hall.screens.show_menu()
            settle(hall)
        else:
            assert hall.screens.screen.name == "prizes"
            press(hall, Intent.BACK)
        assert (hall.screens.screen.name, hall.stage.camera.pose) == ("walking", on_foot)
    press(hall, Intent.BACK)
    hall.screens.enter("pit")
    hall.screens.show_menu()
    assert hall.screens.screen.name == "menu"


def test_a_menu_over_a_walk_frees_the_mouse_stops_the_feet_and_shows_the_field_of_view(hall):
    hold(hall, "w", 0.1)
    press(hall, KeyPressed("p"))
    assert (hall.screens.screen.name, hall.devices.mouse.mode) == ("settings", MouseMode.POINT)
    assert len({hall.stage.camera.pose, *hold(hall, "w", 0.5)}) == 1
    hall.screens.change_settings(field_of_view=90)
    settle(hall)
    assert hall.stage.camera.pose.fov == pytest.approx(58.72, abs=0.01)  # at 16:9


def test_the_field_of_view_lies_along_the_longer_side_and_a_wide_window_sees_more():
    assert upright_fov(90, (720, 1280)) == pytest.approx(90)
    assert upright_fov(90, (800, 600)) == pytest.approx(73.74, abs=0.01)
    assert upright_fov(90, (2560, 1080)) == pytest.approx(upright_fov(90, (1920, 1080)))


def test_the_right_stick_starts_a_walk_and_two_sticks_steer_it(hall):
    pad, camera = VirtualPad(hall.devices.gamepads), hall.stage.camera

    def push(axis, to, seconds=1):
        before = camera.pose
        pad.move(axis, to)
        pass_time(hall, seconds)
        pad.move(axis, 0)
        settle(hall)
        return before, camera.pose

    before, after = push("left_x", 1, 0.1)
    assert (hall.screens.screen.focus, after) == ("play_pit", before)
    before, after = push("right_x", 1, 0.5)
    assert hall.screens.screen.name == "walking"
    assert {"LS", "RS", "B"} <= set(texts(hall))
    assert after.heading - before.heading == pytest.approx(-60, abs=1)
    before, after = push("left_y", -1)
    assert math.dist(before.eye, after.eye) == pytest.approx(2, abs=0.02)
    assert after.eye[0] > before.eye[0] + 1
    before, after = push("left_y", 0.15)  # a worn stick's rest
    assert after == before
    before, after = push("right_y", -1, 0.2)
    assert after.pitch - before.pitch == pytest.approx(14, abs=0.5)
    hall.screens.change_settings(inverted_look=True, look_speed=200)
    before, after = push("right_y", -1, 0.2)
    assert after.pitch - before.pitch == pytest.approx(-28, abs=1)


def test_walking_keys_are_rebound_apart_from_the_cabinets_and_kept(open_game, tmp_path):
    game = open_game(data_dir=tmp_path)
    game.screens.open(KeysScreen(game.screens))
    settle(game)
    game.screens.screen.focus = "key_walk_forward"
    press(game, Intent.CONFIRM, KeyPressed("o"))
    game = open_game(data_dir=tmp_path)
    hold(game, "w", 0.1)
    assert game.screens.screen.name == "menu"
    poses = hold(game, "o", 1)
    assert poses[-1].eye[1] > poses[0].eye[1] + 1.5
    assert game.screens.prompt(Intent.ODDS) == "O"


def test_reduced_motion_walks_turns_and_leans_in_cuts(hall):
    hall.screens.change_settings(reduced_motion=True)
    places = list(dict.fromkeys(pose.eye for pose in hold(hall, "w", 0.8)))
    assert list(map(math.dist, places, places[1:])) == pytest.approx([0.5, 0.5])
    assert {eye[2] for eye in places} == {1.62}
    start = hall.stage.camera.pose.heading
    assert {round(pose.heading - start) for pose in hold(hall, "arrow_left", 0.5)} == {15, 30}
    hall.screens.enter("pit")
    settle(hall)
    upright = hall.stage.camera.pose
    assert len(set(hold(hall, "e", 0.5)) - {upright}) == 1
    assert hall.stage.camera.pose == upright


def test_the_attract_modes_are_overheard_while_a_key_is_held_and_rest_afterwards(hall, monkeypatch):
    gains = []
    monkeypatch.setattr(
        "cloverpit.scene.sound._place", lambda _, __, heard: heard and gains.append(heard.gain)
    )
    key(hall, "s")  # into the wall, so that only the key shows that someone is there
    pass_time(hall, 22)
    gains.clear()
    pass_time(hall, 4)
    assert 0 < min(gains) <= max(gains) <= 0.5
    assert not hall.pacing.resting
    key(hall, "s", down=False)
    for _ in range(45 * 4):
        hall.tick(0.25)
    gains.clear()
    pass_time(hall, 4)
    assert (gains, hall.pacing.resting) == ([], True)


@pytest.mark.parametrize("name", GAMES)
def test_the_lever_is_picked_from_every_lean_and_the_view_comes_back_exactly(open_game, name):
    game = open_game(game=name, seed="a test")
    camera, pad = game.stage.camera, VirtualPad(game.devices.gamepads)
    game.tick(0)
    upright, lever = camera.pose, game.controller.view.lever
    for x, y in [(-1, 0), (1, 0), (0, -1), (0.7, -0.7), (-0.7, -0.7)]:
        pad.move("right_x", x)
        pad.move("right_y", y)
        pass_time(game, 0.8)
        assert math.dist(camera.pose.eye, upright.eye) > 0.25
        at = game.interface.hotspots()["lever"]
        assert lever.is_under(*at)
        assert not lever.is_under(at[0] + 90, at[1])
        pad.move("right_x", 0)
        pad.move("right_y", 0)
        settle(game)
        assert (camera.pose, camera.lean, camera.glance) == (upright, (0, 0), (0, 0))
    assert game.controller.moves == 0
    key(game, "e")
    settle(game)
    game.devices.send(PointerPressed(*game.interface.hotspots()["lever"]))
    game.devices.send(PointerReleased())
    pass_time(game, 0.6)
    assert game.controller.moves == 1


def test_a_stick_held_at_its_rim_turns_the_head_and_a_swing_across_starts_again(game):
    camera, pad = game.stage.camera, VirtualPad(game.devices.gamepads)
    pad.move("right_x", 1)
    pass_time(game, 3)
    assert (camera.lean, camera.glance) == ((1, 0), (-60, 0))
    pad.move("right_x", -1)
    pass_time(game, 0.9)
    assert (camera.lean, camera.glance) == ((-1, 0), (0, 0))


def test_leaning_stops_no_reel_and_a_minigame_has_none(open_game):
    game = open_game(game="bricks", seed="a test")
    game.devices.send(Intent.PULL)
    pass_time(game, 1)
    moves = game.controller.moves
    for name in "qezc":
        key(game, name)
        pass_time(game, 0.1)
        key(game, name, down=False)
    assert (game.controller.stopping, game.controller.moves) == (True, moves)
    scenarios_of("fruit")["catcher"](game)
    pass_time(game, 1)
    upright = game.stage.camera.pose
    key(game, "q")
    pass_time(game, 0.5)
    assert (game.stage.camera.pose, game.devices.mouse.mode) == (upright, MouseMode.POINT)
