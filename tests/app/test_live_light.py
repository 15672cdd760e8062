"""The light that `medium` and `high` add, seen on plain cards put in front of a cabinet."""

import itertools
import math

import numpy as np
import pytest
from panda3d.core import CardMaker

from cloverpit.cabinet.parts import lamp
from cloverpit.devtools.scripting import pass_time
from cloverpit.scene.models import SHADING
from cloverpit.scene.renderers.lights import Lights
from cloverpit.scene.room import Mood
from tests.app.support import picture

GREY, BRASS = (0.5, 0.5, 0.5), (0.7, 0.5, 0.2)
BY_THE_REELS, UNDER_THE_MARQUEE = (0, -0.2, 1.3), (0.25, -0.12, 1.72)


@pytest.fixture
def game(open_game):
    """The cabinets' bodies and print are hidden, as they only slow these tests."""
    game = open_game(game="pit", seed="a test", quality="medium")
    for model in game.stage.scenery:
        model.node.stash()
    game.stage.piece("pit").decals.set_alpha_scale(0)
    return game


def put_card(game, at, surface, colour=GREY, half=0.06):
    maker = CardMaker("card")
    maker.set_frame(-half, half, -half, half)
    maker.set_color(*colour, 1)
    card = game.stage.piece("pit").solids.attach_new_node(maker.generate())
    card.set_pos(at)
    card.set_tag(SHADING, surface)
    return card


def seen_at(game, folder, point):
    drawn = picture(game, folder)
    return np.array(drawn.getpixel(tuple(map(round, game.stage.camera.pixel(point)))))


def test_a_reflection_crosses_brass_as_the_eye_moves_and_leaves_matte_paint_alone(game, tmp_path):
    below, camera, stand = (0, -0.2, 1.15), game.stage.camera, game.stage.camera.stand
    put_card(game, BY_THE_REELS, "metal", BRASS)
    put_card(game, below, "matte", BRASS)
    start, greens = camera.pose, []
    for degrees in (-30, -15, 0, 15):
        camera.update = lambda *_: None
        camera.pose = start.swung(stand.to_hall(BY_THE_REELS), degrees, 0)
        drawn = picture(game, tmp_path)
        greens.append([drawn.getpixel(camera.pixel(at))[1] for at in (BY_THE_REELS, below)])
    on_brass, on_paint = np.ptp(greens, axis=0)
    assert on_brass > 60
    assert on_paint < 12  # the brass's glow reaches it


def test_the_marquee_and_a_win_light_the_cabinet(game, tmp_path):
    for at in (UNDER_THE_MARQUEE, BY_THE_REELS):
        put_card(game, at, "matte")
    view = game.controller.view
    lit, calm = (seen_at(game, tmp_path, at) for at in (UNDER_THE_MARQUEE, BY_THE_REELS))
    view.cabinet.bulbs.pattern = lamp.DARK
    view.cabinet.bulbs.update(5)
    view.cabinet.bulbs.update = lambda _: None
    red, _, blue = lit - seen_at(game, tmp_path, UNDER_THE_MARQUEE)
    assert red > max(10, blue), "warm light from the bulbs"

    view.ambience.mood = Mood.CELEBRATING
    pass_time(game, 1)
    red, _, blue = seen_at(game, tmp_path, BY_THE_REELS) - calm
    assert red > max(20, blue + 20), "golden light from a win"


def test_only_high_casts_shadows(game, tmp_path):
    put_card(game, BY_THE_REELS, "matte")
    key = game.stage.root.find("**/key").get_pos(game.stage.piece("pit").solids)
    between = put_card(game, key * 0.3 + type(key)(*BY_THE_REELS) * 0.7, "matte", half=0.1)
    darkened = {}
    for quality in ("medium", "high"):
        game.screens.change_settings(quality=quality)
        between.hide()
        open_to_it = seen_at(game, tmp_path, BY_THE_REELS)
        between.show()
        darkened[quality] = (open_to_it - seen_at(game, tmp_path, BY_THE_REELS)).min()
    assert darkened["medium"] == 0
    assert darkened["high"] > 30


def colours_over(game, lights, frames):
    for _ in range(frames):
        game.tick(1 / 30)
        lights.update(1 / 30, at_once=False)
        yield np.array([tuple(light.node().color)[:3] for light in lights.node.children])


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_flashing_holds_the_lights_steady_in_a_win(open_game, reduced):
    game = open_game(game="pit")
    game.screens.change_settings(reduced_flashing=reduced)
    game.controller.view.ambience.mood = Mood.CELEBRATING
    game.controller.view.cabinet.bulbs.pattern = lamp.CHASE
    pass_time(game, 2)
    swing = np.ptp(list(colours_over(game, Lights(game.stage), 30)), axis=0)
    assert swing.max() == 0 if reduced else (swing[1:, 0] > 0.5).all()


def test_the_lights_are_out_when_they_move_to_another_cabinet(open_game):
    game = open_game(game="pit")
    lights = Lights(game.stage)
    lights.update(0, at_once=True)
    game.screens.show_menu()
    game.screens.walk_to("bricks")
    game.screens.start_run()
    frames = [(lights.node.get_pos().xy, seen[0, 0]) for seen in colours_over(game, lights, 40)]
    full = frames[-1][1]
    for (place, key), (next_place, next_key) in itertools.pairwise(frames):
        assert abs(next_key - key) < full / 4
        assert place == next_place or key == 0
    assert math.dist(frames[-1][0], game.stage.layout.stands["bricks"].at) < 1e-4
    assert frames[0][0] != frames[-1][0]
