"""From anywhere that a player can stand, every pixel shows a face of some model."""

import random

import numpy as np

from cloverpit.graphics.buffers import Buffer
from cloverpit.scene.floor import Floor
from cloverpit.scene.masks import MOVING, STILL
from cloverpit.scene.pose import Pose
from cloverpit.scene.renderers.shading import Eye

SIZE = (240, 135)
CRACKS = 2  # pixels that may fall between two triangles


def holes(game, poses):
    """For each pose that has any, the pixels that show nothing, in reduced or in full detail."""
    stage, engine, found = game.stage, game.base.graphics_engine, {}
    stage.scenery.detail([model.name for model in stage.scenery], wait=True)
    for output in engine.get_windows():
        output.set_active(False)
    for mask in (MOVING, STILL):
        eye, buffer = Eye(stage.root, mask).shade_baked(), Buffer(stage.window, "look", -9, SIZE)
        buffer.region(0, eye.node, clear=True).set_clear_color((1, 0, 1, 1))
        for pose in poses:
            eye.place(pose, SIZE)
            engine.render_frame()
            engine.extract_texture_data(buffer.colour, stage.window.get_gsg())
            pixels = np.frombuffer(bytes(buffer.colour.get_ram_image_as("RGBA")), np.uint8)
            count = (pixels.reshape(-1, 4) == (255, 0, 255, 255)).all(axis=1).sum()
            if count > CRACKS:
                found[pose] = count
        buffer.close()
        eye.close()
    return found


def test_the_hall_has_no_void_from_40_places(open_game):
    game, dice = open_game(), random.Random(16)
    layout = game.stage.layout
    floor, spots = Floor(layout.bounds, layout.obstacles), [layout.eye[:2]]
    while len(spots) < 40:
        spots.append(floor.slide(spots[-1], dice.uniform(-5, 5), dice.uniform(-5, 5)))
    poses = [Pose((*spot, 1.62), dice.uniform(0, 360), dice.uniform(-35, 35), 70) for spot in spots]
    assert holes(game, poses) == {}


def test_a_missing_room_counts_as_a_void(open_game):
    game = open_game()
    game.stage.scenery.remove("hall")
    assert holes(game, [Pose(game.stage.layout.eye, 0, 0, 70)])
