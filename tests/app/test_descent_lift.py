"""Descent's cage, its floors and the ride between them."""

from itertools import groupby, product

import numpy as np
import pytest
from panda3d.core import Camera, GeomVertexReader, NodePath, PerspectiveLens

from cloverpit.core.descent.actions import PayDebt
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.descent.view.floor_themes import DAYLIGHT, theme_of
from cloverpit.input.intents import Intent
from cloverpit.mods.config import load_config
from tests.app.support import press, texts
from tests.app.test_bonus_round import enter_bonus_round, finish_round, offering_only

CAGE, SHAFT = "descent/cage", "descent/shaft"
ARCADE, CELLAR = "descent/arcade", "descent/cellar"
FLOORS = [*map(theme_of, range(1, 9)), DAYLIGHT]
ALL_ROUND = [(0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90)]


@pytest.fixture
def rich(open_game, mod):
    """A run that can pay every debt at once, and stops at no landing."""

    def start(floors=2):
        floor = "{name: Deep, debt: 10, prices: 1}"
        rules = f"floors: [{', '.join([floor] * floors)}]\nside_go: {{chance: 0}}"
        rules += "\nlanding: remove\nlift: remove\nfinale: remove"
        return open_game(load_config(mod(rules, "descent.yaml")), game="descent", seed="a seed")

    return start


def heights(game):
    """Of each model that stands in place of the hall."""
    return {name: game.stage.scenery[name].node.get_z() for name in game.stage.surroundings}


def scene(game):
    parts = game.controller.view.parts
    return heights(game), game.stage.light[CAGE], parts.sign.shown, game.controller.music


def ride(game):
    """Pays the debt, and returns the heights in each frame until the game settles."""
    assert game.controller.act(PayDebt())
    frames = []
    tick_until(game, lambda: frames.append(heights(game)) or game.settled)
    return frames


def share_of_void(game, *parts, eye_at=None):
    """Draws the surroundings black on white, in every direction from the player's eye."""
    camera, window, root = game.stage.camera, game.base.win, NodePath("silhouette")
    root.set_color((0, 0, 0, 1), 100)
    for node in (*parts, *(game.stage.scenery[name].node for name in game.stage.surroundings)):
        node.instance_to(root)
    regions = []
    for index, turn in enumerate(ALL_ROUND):
        lens = PerspectiveLens(90, 90)
        lens.set_near_far(0.1, 40)
        eye = root.attach_new_node(Camera("eye", lens))
        place = eye_at or game.stage.layout.stands["pit"].from_hall(camera.pose.eye)
        eye.set_pos_hpr(place, (*turn, 0))
        region = window.make_display_region(index / 6, (index + 1) / 6, 0, 0.3)
        region.set_sort(1000)
        region.set_camera(eye)
        region.set_clear_color((1, 1, 1, 1))
        region.set_clear_color_active(True)
        regions.append(region)
    window.set_active(True)
    window.get_engine().render_frame()
    pixels = [bytes(region.get_screenshot().get_ram_image_as("G")) for region in regions]
    for region in regions:
        window.remove_display_region(region)
    root.node().remove_all_children()
    return np.mean(np.frombuffer(b"".join(pixels), np.uint8) > 128)


def test_every_floor_is_closed_all_round(open_game):
    game = open_game(game="descent")
    for floor in FLOORS:
        game.controller.view.parts.lift.stop_at(floor)
        game.tick(0)
        assert share_of_void(game) < 1e-4, floor.scene
    game.stage.surround([CAGE], "pit")
    assert share_of_void(game) > 0.3, "the cage alone is open"


@pytest.mark.parametrize(("to", "down"), [(FLOORS[1], True), (DAYLIGHT, False)])
def test_no_void_shows_during_a_ride(open_game, to, down):
    game = open_game(game="descent")
    lift = game.controller.view.parts.lift
    lift.ride(to, 2.5, down)
    while lift.riding:
        game.tick(0.2)
        assert share_of_void(game) < 1e-4, heights(game)


def test_no_bar_can_come_between_the_eye_and_the_cabinets(open_game):
    game = open_game(game="descent")
    camera, points = game.stage.camera, [(-1.19, 0, 0.1), (1.47, 0.77, 2.4)]
    for camera.lean in product((-1, -0.5, 0, 0.5, 1), (-1, 1)):
        camera.update(0)
        points.append(camera.stand.from_hall(camera.pose.eye))
    low, high = np.min(points, axis=0) - 0.05, np.max(points, axis=0) + 0.05
    for mesh in game.stage.scenery[CAGE].node.find_all_matches("**/+GeomNode"):
        reader = GeomVertexReader(mesh.node().get_geom(0).get_vertex_data(), "vertex")
        while not reader.is_at_end():
            vertex = np.array(reader.get_data3())
            assert (vertex < low).any() or (vertex > high).any()


def test_the_floor_rises_away_and_the_next_comes_up_from_below(rich):
    frames = ride(rich())
    assert [set(names) for names, _ in groupby(frames, set)] == [
        {CAGE, ARCADE},
        {CAGE, ARCADE, SHAFT},
        {CAGE, CELLAR, SHAFT},
        {CAGE, CELLAR},
    ]
    for name in (ARCADE, SHAFT, CELLAR):
        path = [frame[name] for frame in frames if name in frame]
        assert path == sorted(path) and path[-1] - path[0] > 5
    assert frames[0] == {CAGE: 0, ARCADE: 0} and frames[-1] == {CAGE: 0, CELLAR: 0}


def test_the_last_ride_goes_up_to_daylight(rich):
    frames = ride(rich(floors=1))
    path = [frame[SHAFT] for frame in frames if SHAFT in frame]
    assert path == sorted(path, reverse=True) and path[0] > 4 and path[-1] < -6
    assert frames[-1] == {CAGE: 0, "descent/daylight": 0}


@pytest.mark.parametrize("skip_after", [None, 0.1, 2.6, 3.8])
def test_a_ride_ends_as_a_reset_does_whenever_it_is_skipped(rich, skip_after):
    game = rich()
    assert game.controller.act(PayDebt())
    if skip_after:
        pass_time(game, skip_after)
        assert game.controller.busy
        game.controller.view.skip()
    settle(game)
    played = scene(game)
    game.screens.show_menu()
    game.tick(0)
    game.screens.enter("descent")
    settle(game)
    assert played == scene(game) and played[0] == {CAGE: 0, CELLAR: 0}
    assert not any(name in game.stage.scenery for name in (ARCADE, SHAFT))


def test_with_reduced_motion_a_ride_is_a_cut(rich):
    game = rich()
    game.screens.change_settings(reduced_motion=True)
    frames = [frame for frame, _ in groupby(ride(game))]
    assert frames == [{CAGE: 0, ARCADE: 0}, {CAGE: 0, CELLAR: 0}]


def test_the_picture_comes_to_rest_while_a_ride_is_paused(rich):
    game = rich()
    assert game.controller.act(PayDebt())
    tick_until(game, lambda: heights(game)[ARCADE] > 1)
    game.screens.pause()
    game.tick(0.1)
    before = game.stage.disturbances
    pass_time(game, 1)
    assert game.stage.disturbances == before and SHAFT in heights(game)


def test_floors_that_a_mod_adds_repeat_the_lower_ones(rich):
    game = rich(floors=11)
    for _ in range(9):
        assert game.controller.act(PayDebt())
        game.controller.view.skip()
    settle(game)
    assert heights(game) == {CAGE: 0, "descent/rot": 0}


def test_the_welcome_is_in_the_cage_and_the_hall_comes_back(open_game):
    game = open_game()
    game.screens.enter("descent")
    game.tick(0)
    assert game.screens.screen.name == "welcome" and set(heights(game)) == {CAGE, ARCADE}
    assert not game.stage.camera.travelling
    game.screens.show_menu()
    game.tick(0)
    assert not heights(game) and CAGE not in game.stage.scenery


def test_a_bonus_round_is_played_in_the_hall(open_game, mod):
    game = open_game(offering_only(mod, "gems"), game="descent")
    enter_bonus_round(game)
    assert not heights(game)
    finish_round(game)
    press(game, Intent.CONFIRM)
    assert heights(game) == {CAGE: 0, CELLAR: 0}


def test_the_next_debt_moves_on_with_the_floor_during_the_ride(open_game, mod):
    floors = ", ".join(f"{{name: Deep, debt: {debt}, prices: 1}}" for debt in (10, 700, 900))
    rules = f"floors: [{floors}]\nside_go: {{chance: 0}}\nlanding: remove\nfinale: remove"
    game = open_game(load_config(mod(rules, "descent.yaml")), game="descent")
    game.controller.act(PayDebt())
    tick_until(game, lambda: game.controller.shown.state.floor == 2)
    game.tick(0)
    assert game.controller.busy and "The next debt is 900." in texts(game)
