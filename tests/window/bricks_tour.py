"""Plays Brick Heroes in the real window, by eye: python -m tests.window.bricks_tour [FOLDER].

It wins with each modifier, wins with a nudge, and loses the run. FOLDER gets pictures.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from tests.games.bricks.pixels import parts_apart, reel_position
from tests.games.bricks.support import RULES
from tests.window.driver import PATIENCE, Display, Player
from tests.window.holding import COMMAND, held_still


def stop_on(player, reel, figure, press=("key", "space")):
    """Gives where the reel was seen to be, and the `stop` event. See `holding` for the player."""
    deadline = time.monotonic() + PATIENCE
    player.forget()
    while time.monotonic() < deadline:
        with held_still(player):
            seen = reel_position(player.picture(), player.ready["hotspots"], reel)
            wanted = RULES.reels[reel].index(figure)
            if aimed := seen is not None and parts_apart(seen, wanted + 0.15) < 0.3:
                player.display.xdotool(*press)
                break
        time.sleep(0.04)
    assert aimed, f"the {figure} was never seen on reel {reel}"
    stop = player.wait("stop")
    assert stop["reel"] == reel
    return seen, stop


def spin(player, *figures):
    player.click("lever")
    player.wait(phase="spinning")
    stops = [stop_on(player, reel, figure) for reel, figure in enumerate(figures)]
    assert player.wait(phase="nudging")["reels"] == list(figures)
    return stops


def collect(player):
    player.key("space")
    collected = player.wait("collect")
    player.wait()
    return collected


def tour(player, snap):
    def report(title, collected, pay):
        assert collected["pay"] == pay, collected
        print(f"{title:12}", json.dumps(collected))
        snap(title)

    spin(player, *["knight"] * 3)
    report("win", collect(player), 10)
    spin(player, "wizard", "astronaut", "astronaut")
    snap("nudge")
    player.choose(player.ready["suggested"], "playing")
    report("nudged", collect(player), 9)
    for modifier, figures, pay in (
        ("fast", "astronaut astronaut astronaut", 18),
        ("three_rows", "wizard wizard wizard", 23),
        ("crazy", "robot robot robot", 9),
        ("golden", "ninja cowboy ninja", 7),
        ("slow", "pirate pirate pirate", 8),
    ):
        assert player.choose(modifier, "playing")["modifier"] == modifier
        spin(player, *figures.split())
        report(modifier, collect(player), pay)

    while player.ready["state"] != "game_over":
        if player.ready["money"] >= 10:
            player.choose("slow", "playing")
        player.key("space")
        for _ in range(3):
            player.wait(phase="spinning")
            player.key("space")
        player.wait(phase="nudging")
        collect(player)
    snap("game_over")
    print("game over   ", json.dumps({name: player.ready[name] for name in ("money", "score")}))
    assert player.choose("restart", "playing")["money"] == 24


def _untwisted(folder):
    """A mod, as `stop_on` reads the middle column, which a shutter would hide."""
    mod = Path(folder) / "untwisted"
    mod.mkdir()
    (mod / "bricks.yaml").write_text("twists: null")
    return str(mod)


def main():
    display = Display()
    with tempfile.TemporaryDirectory() as folder:
        pictures = Path(sys.argv[1] if len(sys.argv) > 1 else folder)
        pictures.mkdir(parents=True, exist_ok=True)
        flags = "--machine", "bricks", "--quality", "low", "--config", _untwisted(folder)
        player = Player(display, folder, *flags, command=COMMAND)
        try:
            tour(player, lambda name: player.picture().save(pictures / f"{name}.png"))
            assert not player.errors, player.errors
        finally:
            player.kill()
            display.close()


if __name__ == "__main__":
    main()
