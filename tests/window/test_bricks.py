"""Brick Heroes in the real window. tests/window/bricks_tour.py plays the rest."""

import math
import time

from cloverpit.session import Session
from tests.bricks.eyes import nearest_figure
from tests.bricks.support import RULES
from tests.window.bricks_tour import collect, stop_on


def test_stops_are_judged_on_the_picture_in_the_window_and_a_held_key_is_one_press(
    launch, config, tmp_path
):
    session = Session(config, tmp_path / "data")
    session.update_settings(frame_cap=15)
    session.close()
    player = launch("--machine", "bricks", "--quality", "low")
    player.display.xdotool("keydown", "space")
    player.wait(phase="spinning")
    time.sleep(1)  # the key repeats after two thirds of this
    player.display.xdotool("keyup", "space")
    assert player.events("stop") == []

    presses, errors = [("key", "space"), ("click", 1), ("key", "Return")], []
    for reel, press in enumerate(presses):
        seen, stop = stop_on(player, reel, "astronaut", press)
        late_ms = ((seen - RULES.reels[reel].index("astronaut") + 4) % 8 - 4) * 1000 / 3
        as_seen = stop["figure"] == nearest_figure(seen, reel)
        errors.append(abs(stop["late_ms"] - late_ms) if as_seen else math.inf)
    # A frame is 67 ms. The game may be caught in the instant of changing frames, but not twice.
    assert sorted(errors)[1] < 15

    won = player.wait(phase="nudging")["reels"] == ["astronaut"] * 3
    assert won == (math.inf not in errors)
    assert collect(player)["money"] == 24 - 4 + 16 * won
    assert not player.errors
