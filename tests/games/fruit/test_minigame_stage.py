import pytest

from cloverpit.games.fruit.view.minigame_stage import CURTAIN_SECONDS, Slide


def test_a_slide_turns_back_from_where_it_is():
    slide = Slide()
    slide.move(in_view=True)
    slide.tween.update(0.25 * CURTAIN_SECONDS)
    slide.move(in_view=True)
    assert slide.position == pytest.approx(0.25)
    slide.move(in_view=False)
    assert slide.position == pytest.approx(0.25)
    slide.tween.update(0.3 * CURTAIN_SECONDS)
    assert slide.position == 0
