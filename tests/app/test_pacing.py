import pytest

from cloverpit.app.pacing import LongTicks, Pacing


def frames_drawn(pacing, seconds, **happening):
    drawn = 0
    while seconds > 0:
        seconds -= pacing.step_seconds
        pacing.note(pacing.step_seconds, **{"had_input": False, "lively": False, **happening})
        drawn += pacing.is_time_to_draw()
    return drawn


def test_left_alone_it_draws_less_and_less_and_wakes_at_once():
    pacing = Pacing(frame_cap=60)
    assert frames_drawn(pacing, 2) == pytest.approx(120, abs=1)
    frames_drawn(pacing, 2)
    assert 15 < frames_drawn(pacing, 5) <= 25
    frames_drawn(pacing, 10)
    assert frames_drawn(pacing, 10) <= 10
    assert frames_drawn(pacing, 1, had_input=True) >= 59


def test_a_long_animation_is_drawn_in_full():
    assert frames_drawn(Pacing(frame_cap=30), 60, lively=True) == pytest.approx(1800, abs=1)


def test_minimised_it_draws_nothing():
    assert frames_drawn(Pacing(minimised=True), 5, lively=True) == 0


def test_a_tick_is_long_only_if_it_is_unusual_for_the_computer():
    quick, slow = LongTicks(), LongTicks()
    assert not any(quick.is_long(seconds) for seconds in [0.001] * 100 + [0.008])
    assert quick.is_long(0.03)
    verdicts = [slow.is_long(0.03) for _ in range(100)]
    assert not any(verdicts[20:])
    assert slow.is_long(0.1)
