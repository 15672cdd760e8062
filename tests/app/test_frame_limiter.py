"""The frame cap, against a model of a screen with vsync and a sleep that overshoots."""

import itertools
import math
import random

import pytest

from cloverpit.app.pacing import FrameLimiter

SEEDS = range(10)
OVERSHOOTS = [0.0002, 0.002, 0.008]  # seconds, at most


def running_deadline():
    limiter = FrameLimiter()
    return lambda started, now, step: limiter.wait(now, step)


def rest_of_each_step():
    """The baseline: sleep for what is left of this frame's step."""
    return lambda started, now, step: max(0, step - (now - started))


def shown_at(method, hertz, steps, overshoot, seed, stall_at=None):
    """When each frame goes up. A flip waits for the next refresh; with no `hertz`, it does not."""
    chance, wait = random.Random(seed), method()
    now, times = chance.random(), []
    for frame, step in enumerate(steps):
        started = now
        now += chance.uniform(0.003, 0.012) + (frame == stall_at)
        now = math.ceil(now * hertz) / hertz if hertz else now
        times.append(now)
        now += chance.uniform(0, 0.0005)  # the flip returns a little after the refresh
        if sleep := wait(started, now, step):
            now += sleep + chance.uniform(0, overshoot)
    return times


def gaps(times):
    return [later - earlier for earlier, later in itertools.pairwise(times)]


def dropped(times, hertz):
    return sum(round(gap * hertz) - 1 for gap in gaps(times))


def dropped_a_minute(method, hertz, overshoot):
    minutes = [shown_at(method, hertz, [1 / 60] * 3600, overshoot, seed) for seed in SEEDS]
    return sum(dropped(times, hertz) for times in minutes) / len(minutes)


@pytest.mark.parametrize("hertz", [59.94, 60, 60.05])
@pytest.mark.parametrize("overshoot", OVERSHOOTS)
def test_a_cap_of_60_drops_no_frame_on_a_60_hz_screen(hertz, overshoot):
    assert dropped_a_minute(rest_of_each_step, hertz, overshoot) > 10
    assert dropped_a_minute(running_deadline, hertz, overshoot) == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_nor_on_waking_from_a_rest(seed):
    times = shown_at(running_deadline, 60, [1 / 30] * 100 + [1 / 60] * 600, 0.002, seed)
    assert dropped(times[100:], 60) == 0


@pytest.mark.parametrize(("hertz", "cap"), [(None, 30), (None, 60), (60, 30), (144, 60)])
@pytest.mark.parametrize("overshoot", OVERSHOOTS)
def test_a_cap_below_the_screens_rate_is_met_on_average(hertz, cap, overshoot):
    times = shown_at(running_deadline, hertz, [1 / cap] * 60 * cap, overshoot, seed=1)
    assert len(times) / (times[-1] - times[0]) == pytest.approx(cap, rel=0.005)


def test_a_stall_is_not_made_up_with_a_burst():
    times = shown_at(running_deadline, None, [1 / 30] * 200, 0.002, seed=1, stall_at=100)
    assert sum(times[100] < time <= times[100] + 1 for time in times) <= 31


def test_with_no_cap_it_never_sleeps():
    limiter = FrameLimiter()
    assert [limiter.wait(now, 0) for now in (5, 5.001, 5.002)] == [0, 0, 0]
