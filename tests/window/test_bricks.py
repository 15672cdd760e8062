"""Brick Heroes in the real window. tests/window/bricks_tour.py plays the rest."""

import time

from cloverpit.session import Session
from tests.games.bricks.pixels import nearest_figure
from tests.games.bricks.support import RULES
from tests.window.bricks_tour import collect, stop_on
from tests.window.holding import COMMAND, held_still


def test_stops_are_judged_on_the_picture_in_the_window_and_a_held_key_is_one_press(
    launch, config, tmp_path
):
    session = Session(config, tmp_path / "data")
    session.update_settings(frame_cap=15)
    session.close()
    player = launch("--machine", "bricks", "--quality", "low", command=COMMAND)
    with held_still(player):  # X sends a repeat as a release and a press, to be read together
        player.display.xdotool("keydown", "s")
        time.sleep(1)  # the key repeats after two thirds of this
        player.display.xdotool("keyup", "s")
    player.wait(modifier="fast")  # each further press would have stepped on through the store
    player.click("fast")
    player.wait(modifier=None)
    player.point(1, 1)  # where a click meets no button

    player.key("space")
    player.wait(phase="spinning")
    for reel, press in enumerate([("key", "space"), ("click", 1), ("key", "Return")]):
        seen, stop = stop_on(player, reel, "astronaut", press)
        late_ms = ((seen - RULES.reels[reel].index("astronaut") + 4) % 8 - 4) * 1000 / 3
        assert stop["figure"] == nearest_figure(seen, reel) == "astronaut"
        assert abs(stop["late_ms"] - late_ms) < 15  # a frame is 67 ms

    assert player.wait(phase="nudging")["reels"] == ["astronaut"] * 3
    assert collect(player)["money"] == 24 - 4 + 12
    assert not player.errors
