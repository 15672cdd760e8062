import pytest
from panda3d.core import NodePath
from PIL import Image

from cloverpit.cabinet.parts.prop import Prop
from cloverpit.graphics import textures
from cloverpit.graphics.textures import Pictures


def meshes(prop):
    return sorted(node.name for node in prop.node.find_all_matches("**/+GeomNode"))


def showing(name, pictures=None, depth=1):
    prop = Prop(NodePath("shelf"), pictures or Pictures({}), depth)
    prop.show(name)
    return prop


def test_it_shows_one_model_at_a_time_and_a_mystery_for_an_unknown_name():
    prop = showing("anvil")
    assert meshes(prop) == ["anvil"]
    prop.show("no_such_picture")
    assert meshes(prop) == ["mystery"]
    prop.show(None)
    assert meshes(prop) == []


@pytest.mark.parametrize("name", ["brick", "crystal_ball", "cherry"])
def test_it_stands_on_its_origin_and_fits_the_depth_of_its_shelf(name):
    low, high = showing(name, depth=0.3).node.get_tight_bounds()
    assert low.z == pytest.approx(0, abs=0.03)
    assert high.y - low.y == pytest.approx(0.3, abs=0.001)


@pytest.mark.parametrize("name", ["anvil", "of_my_own"])
def test_a_mods_picture_is_framed_even_where_we_have_a_model_of_that_name(tmp_path, name):
    picture = Image.new("RGBA", (40, 40))
    picture.paste((10, 20, 200, 255), (0, 0, 20, 40))
    picture.save(tmp_path / "own.png")
    prop = showing(name, Pictures({name: tmp_path / "own.png"}))
    assert meshes(prop) == ["face", "frame"]
    face = textures.to_bytes(prop.node.find("**/face").get_shader_input("picture").get_texture())
    assert face[50, 10].tolist() == [10, 20, 200, 255]
    assert face[50, -10].tolist() == [250, 238, 208, 255]


def test_a_badge_and_a_borrowed_symbol_are_framed():
    pictures = Pictures({})
    pictures.badge(["cherry_tree"])
    for name in ("cherry_tree", "horseshoe", "bricks/slow"):
        assert meshes(showing(name, pictures)) == ["face", "frame"]


@pytest.mark.parametrize(("small", "sides"), [(False, [384, 384, 144]), (True, [192, 192, 144])])
def test_a_small_screen_halves_only_the_large_pictures(small, sides):
    pictures = Pictures({}, small)
    pictures.badge(["no_picture"])
    assert [pictures(name).get_x_size() for name in ("cherry", "no_picture", "anvil")] == sides
