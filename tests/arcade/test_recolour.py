import colorsys

import numpy as np
import pytest

from cloverpit.graphics import textures
from cloverpit.graphics.recolour import Repaint, repaint_texture
from cloverpit.graphics.rect import Rect
from cloverpit.ui.charts import shares

GREEN_TO_BLUE = Repaint(old_hue=120, spread=40, new_hue=240)


def after(colour, repaint=GREEN_TO_BLUE):
    texture = textures.from_array(np.full((2, 2, 4), (*colour, 0.5)))
    repaint_texture(texture, repaint)
    *rgb, alpha = textures.to_array(texture)[0, 0]
    assert alpha == pytest.approx(0.5, abs=0.01)
    return rgb


@pytest.mark.parametrize("value", [0.2, 0.5, 0.9])
def test_paint_changes_its_hue_and_keeps_its_shade(value):
    blue = colorsys.hsv_to_rgb(240 / 360, 0.8, value)
    assert after(colorsys.hsv_to_rgb(120 / 360, 0.8, value)) == pytest.approx(blue, abs=0.035)


@pytest.mark.parametrize("other", [(0.8, 0.6, 0.2), (0.5, 0.5, 0.5), (0.7, 0.1, 0.1), (0, 0, 0)])
def test_brass_grey_red_and_black_are_left_alone(other):
    assert after(other) == pytest.approx(other, abs=0.005)


def test_a_band_round_red_reaches_both_sides_of_zero():
    for hue in (350, 10):
        red, green, blue = after(colorsys.hsv_to_rgb(hue / 360, 1, 1), Repaint(0, 20, 120))
        assert green > 0.9 and max(red, blue) < 0.15


def test_charts_turn_logarithmic_only_for_a_wide_range():
    assert shares([0, 5, 20]) == ([0, 0.25, 1], False)
    assert shares([]) == ([], False)
    heights, logarithmic = shares([0, 9, 999_999, 10**600])
    assert logarithmic and heights == pytest.approx([0, 1 / 600, 6 / 600, 1])


def test_an_emblem_keeps_its_colour():
    texture = textures.from_array(np.full((10, 20, 4), (0, 1, 0, 1)))
    repaint_texture(texture, GREEN_TO_BLUE._replace(spared=(Rect(0.5, 0, 1, 0.6),)))
    green = textures.to_array(texture)[..., 1] > 0.5
    assert green[3, 10:].all() and green[:6, 15].all()
    assert not (green[:, :10].any() or green[6:].any() or green[0, 10])
