"""What `low` keeps between frames never shows as a difference in the picture."""

import numpy as np
import pytest

from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.scene.room import Mood
from tests.app.support import picture


def next_frame(game):
    """With the game frozen, as an array of RGB."""
    game.frozen = True
    game.step()
    game.frozen = False
    shot = game.base.win.get_screenshot()
    rows = np.frombuffer(bytes(shot.get_ram_image_as("RGB")), np.uint8)
    return rows.reshape(shot.get_y_size(), -1, 3)[::-1].astype(int)


def at_rest(game, folder):
    picture(game, folder)
    return next_frame(game)


def test_glows_do_not_pile_up_from_frame_to_frame(game, tmp_path):
    first = at_rest(game, tmp_path)
    for _ in range(6):  # by the last, the interface is drawn from its picture too
        last = next_frame(game)
    assert np.abs(last - first).max() <= 3


def test_the_lever_has_a_red_ball_and_leaves_no_trail(game, tmp_path):
    x, y = map(round, game.controller.spot("lever").centre)
    red, green, blue = at_rest(game, tmp_path)[y, x]
    assert red > 150 > max(green, blue)
    game.controller.grab(x, y)
    game.controller.drag(x, y + 170)
    pass_time(game, 0.5)
    assert next_frame(game)[y - 15, x, 0] < red - 60


def test_the_picture_in_motion_is_close_to_the_one_at_rest(game, tmp_path):
    resting = at_rest(game, tmp_path)
    game.stage.disturb()
    game.renderers.draw(0)
    game.base.graphics_engine.render_frame()
    shot = game.base.win.get_screenshot()
    moving = np.frombuffer(bytes(shot.get_ram_image_as("RGB")), np.uint8).reshape(resting.shape)
    blocks = (moving[::-1] - resting).reshape(45, 16, 80, 16, 3).mean(axis=(1, 3))
    assert 0 < np.abs(blocks).mean() < 3


def test_a_change_to_a_kept_interface_shows_in_the_next_frame(game, tmp_path):
    for _ in range(6):
        before = next_frame(game)
    game.interface.messages.say("Something has happened")
    assert (np.abs(next_frame(game) - before).max(axis=2) > 60).sum() > 500


def test_the_rooms_mood_tints_the_room_and_not_the_cabinet(game, tmp_path):
    before = at_rest(game, tmp_path)
    game.controller.view.ambience.mood = Mood.LOST
    settle(game)
    pass_time(game, 1)
    after = at_rest(game, tmp_path)
    x, y = map(round, game.stage.camera.pixel((0.25, 0, 0.87)))  # green enamel
    wall, enamel = np.s_[20:200, 20:300, 0], np.s_[y - 20 : y + 20, x - 3 : x + 3, 1]
    assert 0.3 < after[wall].mean() / before[wall].mean() < 0.42
    assert np.array_equal(after[enamel], before[enamel])


def test_a_hurried_frame_leaves_the_sharpening_for_later(game):
    def frames_to_sharpen(hurried):
        game.stage.disturb()
        for frame in range(100):
            game.stage.hurried = frame in hurried
            finished = game.renderers.draw(1)
            game.base.graphics_engine.render_frame()
            if finished:
                return frame
        pytest.fail("it never came to rest")

    game.renderers.draw(0, at_once=True)  # every model is now read
    assert frames_to_sharpen(hurried={3, 4, 9}) == frames_to_sharpen(hurried=()) + 3
    game.stage.hurried = True
    assert game.renderers.draw(1)  # a sharp picture stays so, or the trace would be `ready` again
