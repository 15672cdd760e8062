import numpy as np
import pytest
from panda3d.core import Shader
from PIL import Image

from cloverpit.devtools.gallery import Gallery
from cloverpit.devtools.soak import soak
from cloverpit.games.pit.part_demos import PARTS
from cloverpit.graphics import bloom_shaders, shaders
from cloverpit.graphics.buffers import Buffer, NoBufferError
from cloverpit.graphics.fonts import Face, font_at
from cloverpit.graphics.recolour import Repaint
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Style, Typesetter
from cloverpit.input.intents import Intent
from cloverpit.scene.renderers.baked import BakedRenderer
from cloverpit.scene.renderers.chooser import RendererChooser
from cloverpit.scene.renderers.quality import Tier, TierMemory
from cloverpit.scene.stage import ASLEEP
from tests.app.support import picture, press, texts
from tests.window.reel_reader import symbols_in


def held(game):
    """All that a renderer could leave behind."""
    base, root = game.base, game.stage.root
    base.graphics_engine.open_windows()  # a new buffer is not listed until then
    return (
        sorted(output.name for output in base.graphics_engine.windows),
        base.win.get_num_display_regions(),
        sorted(task.name for task in base.task_mgr.getAllTasks()),
        sorted(child.name for child in root.children),
        game.stage.decals.get_num_children(),
        str(root.get_state()),
    )


def cabinet_in(game, drawn):
    """The lower part of its face, in hue, saturation and value."""
    face = game.stage.camera.pixels(Rect(-0.55, 0.8, 0.55, 1.2))
    return np.asarray(drawn.crop(face).convert("HSV"), float)


def test_every_tier_draws_the_paid_grid_in_rich_colours(game, tmp_path):
    press(game, Intent.PULL)
    grid = [list(row) for row in game.session.save_slot("pit").machine.state.grid]
    on_low = cabinet_in(game, picture(game, tmp_path))
    lit = on_low[..., 2] > 60  # near black, saturation means nothing
    detail = {}
    for quality in ("high", "medium"):
        game.screens.change_settings(quality=quality)
        drawn = picture(game, tmp_path)
        assert game.renderers.tier == quality
        assert symbols_in(drawn, game.interface.hotspots()) == grid
        _, saturation, value = cabinet_in(game, drawn)[lit].mean(0) / on_low[lit].mean(0)
        assert saturation > 0.9
        assert 0.85 < value < 1.25
        wall = np.asarray(drawn.convert("L"), float)[20:300, 1200:]
        detail[quality] = np.square(np.diff(wall)).mean()
    assert detail["high"] < detail["medium"] / 2, "the room is out of focus on high"


def test_a_finish_and_a_dimmed_light_show_on_medium(open_game, tmp_path):
    game = open_game(game="pit", quality="medium")
    game.stage.furnish((), {"pit": Repaint(old_hue=145, spread=50, new_hue=220)})
    hue, _, value = np.moveaxis(cabinet_in(game, picture(game, tmp_path)), 2, 0)
    green, blue = ((abs(hue * 360 / 255 - degrees) < 25).sum() for degrees in (145, 220))
    assert blue > 3 * green
    game.lighting.update = lambda _: None
    game.stage.dim("pit", ASLEEP, 60)
    assert cabinet_in(game, picture(game, tmp_path))[..., 2].mean() < 0.4 * value.mean()


def test_changing_tier_leaves_nothing_behind(game, tmp_path):
    for _ in range(2):  # by the second, the interface has its buffer
        before = np.asarray(picture(game, tmp_path), int)
    at_first = held(game)
    for _ in range(3):
        for quality in ("high", "baseline", "medium", "low"):
            game.renderers.choose(quality)
            assert game.renderers.tier == quality
            game.renderers.draw(0)
    assert np.array_equal(np.asarray(picture(game, tmp_path), int), before)
    assert held(game) == at_first


def test_the_baseline_draws_the_cabinet_with_its_pictures(game, tmp_path):
    game.renderers.choose(Tier.BASELINE)
    assert cabinet_in(game, picture(game, tmp_path))[..., 1].mean() > 50


@pytest.mark.parametrize(("name", "tier"), [("stars", Tier.MEDIUM), ("finish", Tier.LOW)])
def test_a_shader_that_does_not_compile_means_the_next_tier_down(
    open_game, monkeypatch, tmp_path, name, tier
):
    vertex = "#version 120\nvoid main() { gl_Position = vec4(0.0); }"
    broken = Shader.make(Shader.SL_GLSL, vertex, "#version 120\nvoid main() { no such thing }")
    monkeypatch.setattr(bloom_shaders, name, lambda: broken)
    game = open_game(game="pit", quality="high")
    assert game.renderers.tier is tier
    assert any("cannot draw" in text for text in texts(game))
    assert cabinet_in(game, picture(game, tmp_path))[..., 2].mean() > 40


def test_a_shader_in_use_can_be_listed_for_trial_several_times(game, monkeypatch, tmp_path):
    before = picture(game, tmp_path)
    monkeypatch.setattr(BakedRenderer, "shaders", lambda _: [shaders.flat()] * 4)
    game.renderers.close()
    game.renderers = RendererChooser(
        game.stage, game.base.task_mgr, "low", TierMemory(game.session)
    )
    assert cabinet_in(game, picture(game, tmp_path))[..., 2].mean() == pytest.approx(
        cabinet_in(game, before)[..., 2].mean(), abs=3
    )


@pytest.mark.parametrize(("refused", "tier"), [("shadows", Tier.MEDIUM), ("bloom", Tier.LOW)])
def test_a_buffer_that_is_refused_means_the_next_tier_down(game, monkeypatch, refused, tier):
    game.renderers.choose(tier)
    expected, make = held(game), Buffer.__init__

    def refusing(buffer, window, name, *args, **options):
        if name == refused:
            raise NoBufferError(name)
        make(buffer, window, name, *args, **options)

    monkeypatch.setattr(Buffer, "__init__", refusing)
    game.renderers.choose(Tier.HIGH)
    assert game.renderers.tier is tier
    assert "cannot draw high" in game.renderers.notices[0]
    assert held(game) == expected


@pytest.mark.parametrize("part", PARTS)
def test_the_gallery_shows_each_part_alone(game, tmp_path, part):
    Gallery(game).save(part, tmp_path / "part.png")
    pixels = np.asarray(Image.open(tmp_path / "part.png"), float)
    assert pixels[:, :60].std(axis=(0, 1)).max() < 3
    assert pixels[:, 300:980].max() > 150


def test_nothing_piles_up_over_many_spins(game):
    counts = soak(game, 60)
    assert len({(count["nodes"], count["tasks"], count["bodies"]) for count in counts[1:]}) == 1


def test_dragging_the_window_through_every_size_makes_only_a_few_fonts(base):
    style = Style(Face.TEXT, 17, (1, 1, 1, 1))
    sizes = [Typesetter(percent / 100).pixels(style) for percent in range(50, 201)]
    fonts = [font_at(style.face.path(), pixels) for pixels in sizes]
    assert len({font.this for font in fonts}) <= 2 * 8 + 1  # two octaves
    assert fonts[50].get_pixels_per_unit() == pytest.approx(34, rel=0.05)
