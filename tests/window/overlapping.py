"""Checks of the draw thread, which only a real window has: python -m tests.window.overlapping."""

import time
from concurrent.futures import wait
from unittest.mock import patch

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, Shader, WindowProperties
from PIL import ImageGrab

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.app.launch import launch
from cloverpit.app.options import Options, Surface
from cloverpit.core.fruit.actions import Pull
from cloverpit.devtools.scripting import settle, start_scripted_run
from cloverpit.graphics import bloom_shaders, draw_thread, textures
from cloverpit.graphics.decoding import decode_ahead, in_background
from cloverpit.graphics.mesh import sprite
from cloverpit.paths import asset_root

SIZE = 640, 360


def waits_in(game, frames):
    """How often the game waits for the draw thread to finish a frame."""
    clock = ClockObject.get_global_clock()
    before = clock.frame_count
    with patch.object(draw_thread, "_wait_until_shown", wraps=draw_thread._wait_until_shown) as spy:
        for _ in range(frames):
            game.step()
    assert clock.frame_count - before == frames  # an empty frame would read the input again
    return spy.call_count


def on_screen(game):
    game.stage.damage.frames.wait()
    return np.asarray(ImageGrab.grab().convert("RGB"), int)


def come_to_rest(game):
    game.step()
    while game.sharpening:
        game.step()
    return on_screen(game)


def assert_nothing_is_stale(game):
    """Against the same moment, with every tile of the scene and of the interface painted again."""
    game.tick = lambda _: None
    mended = come_to_rest(game)
    speck = sprite(game.stage.decals, textures.solid(), (0, 0, 0), 9)
    speck.set_pos(game.stage.camera.pose.ahead(0, 0, SIZE, 1))
    speck.set_two_sided(True)
    game.interface.root.hide()
    game.step()
    assert np.count_nonzero((on_screen(game) != mended).any(axis=2)) > 0.9 * SIZE[0] * SIZE[1]
    speck.remove_node()
    game.interface.root.show()
    game.step()
    assert not np.count_nonzero(on_screen(game) != mended)
    del game.tick


def play(game, seconds):
    controller, until = game.controller, time.monotonic() + seconds
    while time.monotonic() < until:
        if controller.settled and not controller.machine.state.is_over:
            controller.act(controller.bot.choose(controller.machine))
        game.pacing.still_seconds = 0
        game.step()


def check_overlapped_frames_leave_nothing_stale(game):
    for name in ("pit", "gems"):
        start_scripted_run(game, name, "overlap")
        for _ in range(2):
            play(game, 1.5)
            assert waits_in(game, 10) == 0
            assert_nothing_is_stale(game)


def check_the_picture_after_a_zoom_is_that_of_a_new_renderer(game):
    """Which has kept nothing of earlier views, and takes its still layer whole."""
    for name in ("descent", "gems"):
        game.screens.show_menu()
        settle(game)
        come_to_rest(game)
        start_scripted_run(game, name, "overlap")
        play(game, 2)
        game.tick = lambda _: None
        kept = come_to_rest(game)
        for tier in ("medium", "low"):
            game.renderers.choose(tier)
        game.frozen = True
        differing = np.count_nonzero(np.abs(come_to_rest(game) - kept).max(axis=2) > 1)
        assert differing < 0.005 * SIZE[0] * SIZE[1]  # faces in one plane may swap their order
        game.frozen = False
        del game.tick


def check_frames_dropped_while_the_window_moves_are_made_up(game):
    """Each frame adds a dot, which no later one would paint again."""
    dots = game.interface.root.attach_new_node("dots")
    play(game, 0.5)
    game.stage.damage.frames.wait()
    game.base.win.request_properties(WindowProperties(origin=(40, 30)))
    for frame in range(6):
        sprite(dots, textures.solid(), (30 + 60 * frame, 0, -30), 20)
        game.step()
    assert_nothing_is_stale(game)
    dots.remove_node()


def check_each_frame_of_a_skill_stop_is_waited_for(game):
    start_scripted_run(game, "fruit", "overlap", [Pull()])
    assert game.controller.stopping
    while game.step() or game.sharpening:  # dropping the last cabinet's model waits too
        pass
    assert waits_in(game, 10) >= 10


def check_a_shader_that_does_not_compile_lowers_the_tier(game):
    vertex = "#version 120\nvoid main() { gl_Position = vec4(0.0); }"
    broken = Shader.make(Shader.SL_GLSL, vertex, "#version 120\nvoid main() { no such thing }")
    bloom_shaders.stars = lambda: broken
    game.renderers.choose("high")
    assert game.renderers.tier == "medium"


def open_beside_a_decoder(base, *args, open_it=ShowBase.openDefaultWindow, **options):
    """Starting the draw thread deadlocks, about one time in a hundred, if a texture is made."""
    decode_ahead([asset_root() / "textures" / "matcaps" / "chrome.png"])
    assert not wait([in_background(lambda: None)], timeout=2).done
    return open_it(base, *args, **options)


if __name__ == "__main__":
    ShowBase.openDefaultWindow = open_beside_a_decoder
    options = Options(quality="low", mute=True, size=SIZE, game="pit")
    with launch([], None, options, Surface.WINDOW) as arcade:
        assert draw_thread.has_draw_thread()
        for name, check in list(globals().items()):
            if name.startswith("check_"):
                check(arcade.game)
                print(name)
