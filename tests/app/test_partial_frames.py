"""`low` draws only what has changed, and its picture is that of drawing everything."""

import numpy as np
import pytest
from panda3d.core import CallbackNode, PythonCallbackObject, ScissorAttrib

from cloverpit.core.catalogue import GAMES
from cloverpit.graphics import textures
from cloverpit.graphics.damage import Damage
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Sprites, add_light, show_over_all, sprite
from cloverpit.graphics.text import Label, Style
from cloverpit.graphics.tiles import COLUMNS, ROWS, Block, blocks, extent
from cloverpit.scene.room import Mood

SIZE = 1280, 720


def shown(game):
    shot = game.base.win.get_screenshot()
    return np.frombuffer(bytes(shot.get_ram_image()), np.uint8).reshape(SIZE[1], SIZE[0], -1)


def draw(game, whole=False):
    finished = game.renderers.draw(1)
    game.interface.layer.draw(whole)
    game.base.graphics_engine.render_frame()
    return finished


def sharpen(game):
    game.interface.root.hide()
    game.renderers.draw(0, at_once=True)
    game.base.graphics_engine.render_frame()
    while not draw(game):
        pass


def drawn_whole(game):
    """The frame after a dropped one is drawn whole. None if the still layer has begun again."""
    pose, speck = game.stage.camera.pose, sprite(game.stage.decals, textures.solid(), (0, 0, 0), 1)
    speck.set_pos(pose.ahead(0, 0, SIZE, 2))
    finished = game.renderers.draw(1)
    speck.remove_node()
    draw(game)
    return shown(game) if finished else None


def stale_pixels(picture, whole):
    return np.count_nonzero(picture[..., :3] != whole[..., :3])


@pytest.mark.parametrize("name", GAMES)
def test_no_pixel_is_stale_while_a_bot_plays(open_game, name):
    game = open_game(game=name, seed="patches")
    controller, compared = game.controller, 0
    sharpen(game)
    assert shown(game)[:, :200, :3].std(axis=(0, 1)).min() > 2  # the room is there
    for frame in range(32):
        if controller.settled and not controller.machine.state.is_over:
            controller.act(controller.bot.choose(controller.machine))
        game.tick(0.16)
        if draw(game) and frame % 2:
            patched, whole = shown(game), drawn_whole(game)
            if whole is not None:
                assert not stale_pixels(patched, whole)
                compared += 1
    assert compared >= 3


def test_every_kind_of_change_shows_in_the_next_frame(game):
    group = game.stage.piece("pit").decals.attach_new_node("group")
    group.set_pos(0, -0.3, 1.3)
    picture = textures.from_array(np.ones((3, 3, 4)))
    red = sprite(group, picture, (-0.3, 0, 0), 0.1, (1, 0, 0, 1))
    blue = sprite(group, textures.solid(), (0.3, 0, 0), 0.1, (0, 0, 1, 1))
    specks = Sprites(group, 2, textures.glow())
    label = Label(group, game.stage.typesetter, "one", Style(Face.TEXT, 0.1, (0, 1, 0, 1)))
    sign = sprite(group, textures.solid(), (0, 0, -0.3), 0.2, (1, 0, 1, 1))
    sign.set_billboard_point_eye()
    sign.set_h(80)
    reel = game.stage.root.find("**/=shading=reel")
    changes = {
        "place": lambda: red.set_x(0.26),
        "order": lambda: red.reparent_to(group),
        "pixels": lambda: picture.set_ram_image(bytes([99, 99, 99, 255] * 9)),
        "vertices": lambda: specks.place([(0, 0, 0.2), (-0.4, 0, 0.2)], 0.2, (1, 1, 1, 1)),
        "one quad": lambda: specks.place([(0, 0, 0.2), (-0.4, 0, -0.2)], 0.2, (1, 1, 1, 1)),
        "fewer quads": lambda: specks.place([(0, 0, 0.2)], 0.2, (1, 1, 1, 1)),
        "blend": lambda: add_light(specks.node),
        "text": lambda: label.write("a longer one"),
        "shorter text": lambda: label.write("x"),
        "instance": lambda: label.node.instance_under_node(group, "twin").set_z(0.3),
        "both instances": lambda: label.write("y"),
        "billboard": lambda: sign.set_sx(0.5),
        "shader input": lambda: reel.set_shader_input("smeared", 1.0),
        "inherited colour": lambda: group.set_alpha_scale(0.5),
        "hiding": group.hide,
        "showing": group.show,
        "stashing": blue.stash,
        "removing": group.remove_node,
    }
    sharpen(game)
    whole = shown(game)
    for kind, change in changes.items():
        change()
        draw(game)
        before, patched, whole = whole, shown(game), drawn_whole(game)
        assert stale_pixels(before, whole), f"{kind} changed nothing"
        assert not stale_pixels(patched, whole), kind


def test_the_picture_is_that_of_a_new_renderer_after_strips_tints_and_a_dropped_frame(game):
    sharpen(game)
    game.controller.view.ambience.mood = Mood.LOST
    for _ in range(16):
        game.tick(0.1)
        draw(game)
    while not draw(game):
        pass
    game.stage.piece("pit").solids.hide()
    game.renderers.draw(1)
    draw(game)
    kept = shown(game).astype(int)

    game.renderers.choose("medium")
    game.renderers.choose("low")
    while not game.renderers.draw(0, at_once=True):
        game.base.graphics_engine.render_frame()
    game.base.graphics_engine.render_frame()
    assert np.abs(kept - shown(game))[..., :3].max() <= 1


def test_tiles_are_damaged_until_a_frame_is_drawn(game):
    engine, damage = game.base.graphics_engine, Damage(game.stage.damage.frames)
    for tiles in (0b101, 0b11):
        game.base.win.set_active(False)
        damage.tiles = tiles
        engine.render_frame()
        assert damage.tiles == tiles
        game.base.win.set_active(True)
        engine.render_frame()
        assert not damage.tiles


def test_no_display_region_has_a_draw_callback(game):
    """After one, Panda3D loses track of a vertex attribute in about one game in ten."""
    sharpen(game)
    outputs = game.base.graphics_engine.get_windows()
    assert not [it for output in outputs for it in output.display_regions if it.draw_callback]


def test_a_change_to_the_interface_leaves_nothing_stale(game):
    sharpen(game)
    game.interface.root.show()
    money = game.interface.root.attach_new_node("money")
    money.set_attrib(ScissorAttrib.make(0, 1, 0, 1))  # as a sheet that scrolls has
    sprite(money, textures.solid(), (0, 0, 0), 600, (1, 0, 0, 0.3))
    label = Label(money, game.interface.kit.typesetter, "1", Style(Face.TEXT, 30, (1, 1, 1, 0.5)))
    changes = [
        lambda: money.set_pos(90, 0, -400),
        lambda: label.write("1,000,000"),
        lambda: money.set_pos(700, 0, -700),
        lambda: label.write("7"),
        money.remove_node,
    ]
    draw(game)
    whole = shown(game)
    for change in changes:
        change()
        draw(game)
        before, patched = whole, shown(game)
        draw(game, whole=True)
        whole = shown(game)
        assert stale_pixels(before, whole)
        assert not stale_pixels(patched, whole)
        draw(game)


def test_what_shows_over_all_is_not_painted_twice(game):
    """Two changes far apart have it drawn, and only the mask keeps it off the pixels between."""
    group = game.stage.piece("pit").decals.attach_new_node("group")
    group.set_pos(0, 0.5, 1.3)
    show_over_all(sprite(group, textures.solid(), (0, 0, 0), 2, (0, 0, 1, 0.3)))
    specks = [sprite(group, textures.solid(), (x, -1, x), 0.02) for x in (-0.2, 0.2)]
    sharpen(game)
    for speck in specks:
        speck.set_scale(0.03)
    draw(game)
    assert not stale_pixels(shown(game), drawn_whole(game))


def test_a_part_between_two_changes_is_not_drawn(game):
    group = game.stage.piece("pit").decals.attach_new_node("group")
    group.set_pos(0, -0.5, 1.3)
    specks = [sprite(group, textures.solid(), (x, 0, x), 0.02) for x in (-0.2, 0.2, 0)]
    watcher, culls = CallbackNode("watcher"), []
    watcher.set_bounds(specks[2].node().get_internal_bounds())
    watcher.set_cull_callback(PythonCallbackObject(lambda _: culls.append(1)))
    specks[2].attach_new_node(watcher)
    sharpen(game)
    for changed, expected in ((specks[:2], 0), (specks, 1)):
        culls.clear()
        for speck in changed:
            speck.set_scale(speck, 1.1)
        draw(game)
        assert len(culls) == expected


@pytest.mark.parametrize("share", [0.002, 0.02, 0.5, 1])
def test_blocks_cover_each_marked_tile_once_and_no_other(share):
    random = np.random.default_rng(1)
    for _ in range(20):
        marked, covered = random.random((ROWS, COLUMNS)) < share, np.zeros((ROWS, COLUMNS), int)
        tiles = sum(1 << int(at) for at in np.flatnonzero(marked))
        for left, bottom, right, top in blocks(tiles):
            covered[bottom:top, left:right] += 1
        assert (covered == marked).all()
        if tiles:
            rows, columns = marked.nonzero()
            assert extent(tiles) == (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)


def test_changes_far_apart_get_a_block_each():
    apart = Block(2, 1, 9, 3), Block(50, 10, 64, 20), Block(0, 30, 6, 36)
    assert blocks(apart[0].tiles | apart[1].tiles | apart[2].tiles) == apart
