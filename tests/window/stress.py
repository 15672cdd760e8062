"""Rough handling. The tests run a little of it; for the full dose:

python -m tests.window.stress --kills 50 --minutes 20
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from cloverpit.core.catalogue import MACHINES
from cloverpit.core.pit.actions import Continue, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.storage.config import load_config
from tests.window.driver import Display, Player

SEED = "stress"
KEYS = ["space"] * 4 + [
    "Return",
    "Escape",
    "Up",
    "Down",
    "Left",
    "Right",
    "Tab",
    "Next",
    "s",
    "o",
    "h",
    "f",
    "p",
    "x",
]
LEADS_ELSEWHERE = ("pause", "menu", "play_descent", *MACHINES)
WAYS_TO_THE_PIT = ("cancel", "back", "menu", "pit", "pause")
SIZES = [(1280, 720), (800, 600), (700, 1100), (1600, 680), (1, 1), (333, 2), (500, 400)]


def uninterrupted_spins():
    """The grid and money of each spin of the run that only pulls and continues."""
    rules = load_config().pit
    machine, spins = PitMachine(rules, new_run(rules, SEED)), []
    while not machine.state.is_over:
        if machine.state.phase is Phase.WIN:
            machine.apply(Continue())
        else:
            spun = machine.apply(Pull())[0]
            spins.append(([list(row) for row in spun.grid], spun.money))
    return spins


def kill_and_resume(display, folder, kills, seed):
    """Returns the spins played. Each must be the one that the run would have had anyway."""
    chance, expected = random.Random(seed), uninterrupted_spins()
    at = played = 0
    for kill in range(kills + 1):
        player = Player(display, folder, "--machine", "pit", "--seed", SEED, "--mute")
        try:
            # A kill between the save and the trace leaves one spin kept but not yet told.
            if (
                at < len(expected)
                and (player.ready["reels"], player.ready["money"]) == expected[at]
            ) or (at == len(expected) - 1 and player.ready["money"] == 1000):
                at += 1
            at %= len(expected)  # after Game Over, the same seed starts again
            assert player.ready["money"] == (expected[at - 1][1] if at else 1000), (kill, at)
            if player.ready["state"] == "win":
                player.choose("continue", "playing")
            if chance.random() < 0.5:
                player.spin()
            if player.ready["state"] == "playing":
                player.click("lever")
            # Half of the kills are aimed at the moment when the lever trips and the run is saved.
            time.sleep(
                chance.uniform(0.18, 0.32) if chance.random() < 0.5 else chance.uniform(0, 2.5)
            )
        finally:
            player.kill()
        assert player.errors == ""
        for spin in player.events("spin"):
            assert (spin["grid"], spin["money"]) == expected[at], (kill, at)
            at, played = at + 1, played + 1
    return played


def random_input(display, folder, seconds, seed):
    """Clicks, drags, keys and resizes. Afterwards the way to Classic's lever must be open."""
    chance, counts, size = random.Random(seed), Counter(), SIZES[0]
    player = Player(display, folder, "--developer")
    deadline = time.monotonic() + seconds
    try:
        while time.monotonic() < deadline:
            if player.process.poll() is not None:
                assert (player.process.returncode, player.errors) == (0, ""), "only Quit may end it"
                counts.update(_seen(player))
                counts["quits"] += 1
                player, size = Player(display, folder, "--developer", "--quality", "low"), SIZES[0]
            size = _poke(player, chance, size)
            counts["inputs"] += 1
            time.sleep(chance.choice([0, 0, 0.02, 0.1, 0.1, 0.6]))
        if player.process.poll() is not None:
            assert (player.process.returncode, player.errors) == (0, "")
            player = Player(display, folder, "--quality", "low")
        _spin_from_anywhere(player)
        assert player.errors == ""
        counts.update(_seen(player))
    finally:
        player.kill()
    assert not list(Path(folder).glob("data/logs/*"))
    return counts


def _poke(player, chance, size):
    anywhere = chance.randrange(size[0]), chance.randrange(size[1])
    spots = player.events("ready")[-1]["hotspots"]
    roll = chance.random()
    if roll < 0.06 and (far := [name for name in spots if name in LEADS_ELSEWHERE]):
        player.point(*spots[chance.choice(far)], "click", 1)
    elif roll < 0.45:
        player.display.xdotool("key", chance.choice(KEYS))
    elif roll < 0.72 and spots:
        player.point(*chance.choice(list(spots.values())), "click", 1)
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


def _spin_from_anywhere(player):
    for size in ((1000, 700), (1280, 720)):
        player.resize(*size)
        player.wait()
    player.point(1, 1)
    for _ in range(16):
        spots = player.ready["hotspots"]
        if "lever" in spots and player.ready["game"] == "pit":
            player.spin()
            return
        if way_on := next((name for name in WAYS_TO_THE_PIT if name in spots), None):
            player.click(way_on)
        else:
            player.key("Escape")
        player.wait()
    raise AssertionError(f"stuck at {player.ready}")


def _seen(player):
    return [
        f"{event['game']} {event['state']}"
        if event["event"] == "ready" and event["game"]
        else event.get("state", event["event"])
        for event in player.events()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=0)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    screen = Display()
    try:
        if args.kills:
            spins = kill_and_resume(screen, tempfile.mkdtemp(), args.kills, args.seed)
            print(f"{args.kills} kills: all {spins} spins were the uninterrupted run's")
        if args.minutes:
            print(dict(random_input(screen, tempfile.mkdtemp(), args.minutes * 60, args.seed)))
    finally:
        screen.close()
