import numpy as np
import pytest
from panda3d.core import Shader
from PIL import Image

from cloverpit.devtools.gallery import Gallery
from cloverpit.devtools.soak import soak
from cloverpit.games.pit.part_demos import PARTS
from cloverpit.games.pit.scenarios import SCENARIOS
from cloverpit.graphics import shaders
from cloverpit.graphics.text import Face, Style, Typesetter
from cloverpit.input.intents import Intent
from cloverpit.scene.renderers.quality import Tier
from tests.app.support import picture, press, texts
from tests.window.reel_reader import symbols_in


def test_every_tier_draws_the_paid_grid_and_can_be_left_again(game, tmp_path):
    press(game, Intent.PULL)
    grid = [list(row) for row in game.session.save_slot("pit").machine.state.grid]
    buffers = game.base.graphics_engine.get_num_windows()
    for quality in ("high", "medium", "low"):
        game.screens.change_settings(quality=quality)
        drawn = picture(game, tmp_path)
        assert game.renderers.tier == quality
        assert symbols_in(drawn, game.interface.hotspots()) == grid
        red, green, _ = np.asarray(drawn, float)[300:520, 402:424].mean(axis=(0, 1))
        assert green > max(red, 35), "the cabinet's left column is green enamel"
    assert game.base.graphics_engine.get_num_windows() == buffers


def test_a_shader_that_does_not_compile_means_the_next_tier_down(open_game, monkeypatch, tmp_path):
    vertex = "#version 120\nvoid main() { gl_Position = vec4(0.0); }"
    broken = Shader.make(Shader.SL_GLSL, vertex, "#version 120\nvoid main() { no such thing }")
    monkeypatch.setattr(shaders, "blur", lambda: broken)
    game = open_game(quality="high")
    assert game.renderers.tier is Tier.MEDIUM
    assert any("cannot draw high" in text for text in texts(game))
    assert np.asarray(picture(game, tmp_path))[100:400, 600:900].mean() > 40


@pytest.mark.parametrize("part", PARTS)
def test_the_gallery_shows_each_part_alone(game, tmp_path, part):
    Gallery(game).save(part, tmp_path / "part.png")
    pixels = np.asarray(Image.open(tmp_path / "part.png"), float)
    assert pixels[:, :60].std(axis=(0, 1)).max() < 3
    assert pixels[:, 300:980].max() > 150


def test_nothing_piles_up_over_many_spins(game):
    counts = soak(game, 60)
    assert len({(count["nodes"], count["tasks"], count["bodies"]) for count in counts[1:]}) == 1


def test_high_shows_the_same_scene_as_low_after_the_camera_has_moved(open_game, tmp_path):
    def store_after_a_win(quality):
        game = open_game(quality=quality)
        SCENARIOS["big_win"](game)
        picture(game, tmp_path)
        SCENARIOS["store"](game)
        return np.asarray(picture(game, tmp_path).convert("L").reduce(40), float)[:, 7:19].ravel()

    assert np.corrcoef(store_after_a_win("high"), store_after_a_win("low"))[0, 1] > 0.8


def test_dragging_the_window_through_every_size_makes_only_a_few_fonts(base):
    style = Style(Face.TEXT, 17, (1, 1, 1, 1))
    fonts = [Typesetter(percent / 100).font(style) for percent in range(50, 201)]
    assert len({font.this for font in fonts}) <= 2 * 8 + 1  # two octaves
    assert fonts[50].get_pixels_per_unit() == pytest.approx(34, rel=0.05)
