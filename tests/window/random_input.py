"""Clicks, drags, keys and resizes at random, a stint at each game in turn."""

import random
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

from cloverpit.core.catalogue import GAMES
from tests.window.driver import PATIENCE, Player

KEYS = [*["space"] * 6, "Return", "Escape", "Up", "Down", "Left", "Right", "Tab", "Next"]
KEYS += "sohfpdwxaqez"
SIZES = [(1280, 720), (800, 600), (700, 1100), (1600, 680), (1, 1), (333, 2), (500, 400)]
WAYS_BACK = ("cancel", "back", "end_side_go", "menu", "pause")
LEAVES = ("quit", "open_folder")  # they lead out of the game
STINT_SECONDS = 30
ANSWER_SECONDS = 5


def random_input(display, folder, seconds, seed):
    """Counts what was seen. After each stint, the way to the next game must be open."""
    chance, counts, places = random.Random(seed), Counter(), cycle([None, *GAMES])
    player = Player(display, folder, "--developer")

    def go_to(game, until=None):
        nonlocal player
        try:
            _walk_to(player, game, until)
        except AssertionError:
            if player.process.poll() != 0:  # only Quit may end it
                raise
            assert _errors_of(player) == []
            counts.update([*_seen(player), "quits"])
            player = Player(display, folder, "--developer", "--quality", "low")
            _walk_to(player, game, until)

    deadline = time.monotonic() + seconds
    try:
        while (left := deadline - time.monotonic()) > 0:
            go_to(next(places))
            counts["inputs"] += _stint(player, chance, min(left, STINT_SECONDS))
        go_to("pit", until="lever")
        player.spin()
        assert _errors_of(player) == []
        counts.update(_seen(player))
    finally:
        player.kill()
    assert not list(Path(folder).glob("data/logs/crash-*"))
    return counts


def _stint(player, chance, seconds):
    """Returns the number of inputs."""
    inputs, size, deadline = 0, SIZES[0], time.monotonic() + seconds
    while time.monotonic() < deadline and player.process.poll() is None:
        size = _poke(player, chance, size)
        inputs += 1
        time.sleep(chance.choice([0, 0, 0.02, 0.1, 0.1, 0.6]))
    return inputs


def _poke(player, chance, size):
    anywhere = chance.randrange(size[0]), chance.randrange(size[1])
    spots = player.events("ready")[-1]["hotspots"]
    roll = chance.random()
    if roll < 0.45:
        player.display.xdotool("key", chance.choice(KEYS))
    elif roll < 0.72:
        player.point(
            *chance.choice([at for name, at in spots.items() if name not in LEAVES] or [anywhere]),
            "click",
            1,
        )
    elif roll < 0.88:
        player.point(*anywhere, "click", chance.choice([1, 1, 1, 3, 4, 5]))
    elif roll < 0.97:
        start = spots.get("lever", anywhere)
        player.point(
            *start,
            "mousedown",
            1,
            "mousemove_relative",
            0,
            chance.randrange(200),
            "sleep",
            0.1,
            "mouseup",
            1,
        )
    else:
        size = chance.choice(SIZES)
        player.resize(*size)
    return size


def _walk_to(player, game, until):
    """To a run of `game`, or to the hall if that is None. Failing to get there is being stuck."""
    for size in ((900, 700), SIZES[0]):
        player.resize(*size)
        settled = player.wait_at_most(ANSWER_SECONDS)
    deadline = time.monotonic() + 2 * PATIENCE
    while time.monotonic() < deadline:
        spots = settled["hotspots"] if settled else {}
        there = settled and settled["game"] == game
        if there and (until in spots if until else settled["state"] != "lobby"):
            return
        ways = (f"play_{game}", "continue", *["start"] * bool(there), *WAYS_BACK)
        if way := next((name for name in ways if name in spots), None):
            player.click(way)
        else:
            player.key("Escape")  # a game against the clock never settles until it is paused
        settled = player.wait_at_most(ANSWER_SECONDS)
    raise AssertionError(f"stuck on the way to {game}, at {player.events()[-3:]}")


def _seen(player):
    return [
        f"{event['game']} {event['state']}"
        if event["event"] == "ready" and event["game"]
        else event.get("state", event["event"])
        for event in player.events()
    ]


def _errors_of(player):
    """A notice is printed too, such as that a run waits under other mods."""
    notices = {f"cloverpit: {event['text']}" for event in player.events("notice")}
    return [line for line in player.errors.splitlines() if line not in notices]
