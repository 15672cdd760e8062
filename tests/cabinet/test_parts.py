import itertools
from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import NodePath

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.coins import MAX_COINS, CoinTray
from cloverpit.cabinet.parts.reel import Reel, Strip
from cloverpit.games.pit_cabinet.layout import load_pit_layout
from cloverpit.graphics import textures
from cloverpit.scene.motion import Accessibility
from cloverpit.scene.renderers.quality import SlowFrames

PATTERNS = [value for value in vars(lamp).values() if isinstance(value, lamp.Pattern)]


@pytest.mark.parametrize("fps", [4, 15, 144])
def test_a_reel_turns_and_stops_on_what_it_was_given(fps):
    strip = Strip({name: textures.star() for name in "abcd"})
    reel = Reel(NodePath("root"), strip, 0.3, 0.2, Accessibility())
    for index, column in enumerate(itertools.product("abcd", repeat=3)):
        reel.spin_to(column, 0.6 + index % 5 * 0.18)
        turned = []
        for _ in range(2 * fps):
            reel.update(1 / fps)
            turned.append(reel.node.get_p())
        assert reel.facing() == list(column)
        assert turned[-1] % 30 == pytest.approx(0, abs=1e-3)
        assert max(turned) - min(turned) > 200


def flashes_a_second(pattern, accessibility):
    bulbs = lamp.Bulbs(NodePath("root"), [(0, 0, 0)] * 4, 0.01, accessibility)
    bulbs.pattern, levels = pattern, []
    for _ in range(720):
        bulbs.update(1 / 120)
        levels.append(bulbs.levels()[0])
    settled = np.array(levels[240:])
    return np.count_nonzero(np.diff((settled > settled.mean() + 0.01).astype(int)) == 1) / 4


def test_no_bulb_flashes_more_than_three_times_a_second():
    assert 2 <= max(flashes_a_second(pattern, Accessibility()) for pattern in PATTERNS) <= 3
    steady = Accessibility(reduced_flashing=True)
    assert max(flashes_a_second(pattern, steady) for pattern in PATTERNS) == 0


def test_coins_land_in_the_tray_and_leave_no_body_behind():
    root, box, heard = NodePath("root"), load_pit_layout().pit.tray, []
    effects = SimpleNamespace(play=lambda name, **_: heard.append(name))
    tray = CoinTray(root, box, effects)
    physics = tray.physics
    bodies = physics.world.get_num_rigid_bodies()
    tray.pour(50)
    for _ in range(90):
        tray.update(1 / 15)
    places = np.array([coin.get_pos() for coin in root.get_children()])
    assert len(places) == MAX_COINS
    assert (places >= box.low).all()
    assert (places[:, 0] <= box.high[0]).all()
    assert np.median(places[:, 2]) < box.chute[2]
    assert len(heard) >= MAX_COINS
    tray.empty()
    assert physics.world.get_num_rigid_bodies() == bodies


def test_one_long_stall_is_not_a_slow_machine():
    watch = SlowFrames()
    assert not any(watch.too_slow(seconds) for seconds in [3.0] + [1 / 60] * 300)
