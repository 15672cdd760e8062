"""Whole runs of Descent in the real window, from a new profile, with real clicks and keys.

    python -m tests.window.descent_tour won|lost [PICTURE_FOLDER]

A bot chooses each move on a copy of the run, and the window must agree with it after every one.
"""

import sys
import tempfile
import time
from pathlib import Path

from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import progress
from cloverpit.core.descent.setup import new_run
from cloverpit.games.descent.bots import make_bot
from cloverpit.mods.config import built_in_rules
from tests.app.descent_controls import controls_for, next_action
from tests.window.driver import Display, Player


def first_run(rules, seed):
    return DescentMachine(rules, new_run(rules, seed, progress(rules).setup()))


def find_run(rules, bot_name, won):
    """A seed with the wanted end, and the actions that lead there."""
    for number in range(200):
        seed, chosen = f"TOUR-{number}", []
        run, bot = first_run(rules, seed), make_bot(bot_name, seed)
        while not run.state.is_over:
            chosen.append(next_action(bot, run))
            run.apply(chosen[-1])
        if run.is_won == won:
            return seed, chosen
    raise LookupError("no seed ends that way")


def fastest(player):
    for _ in range(3):
        player.key("f")
        player.wait()


def play(player, run, chosen, after_click=lambda: None):
    for action in chosen:
        while player.ready["state"] == "win" and "next" in player.ready["hotspots"]:
            player.click("next")
            player.wait()
        for name in controls_for(action, run, lambda: player.ready["state"]):
            player.click(name)
            if name.startswith("hold_"):  # holding a reel changes nothing that the trace reports
                time.sleep(0.1)
                continue
            player.wait()
            after_click()
        run.apply(action)
        ready, state = player.ready, run.state
        seen = [ready[key] for key in ("money", "floor", "spins_left", "charges", "phase")]
        assert seen == [state.money, state.floor, state.spins_left, state.charges, state.phase], (
            action
        )
        assert ready["reels"] == [list(row) for row in state.drums.grid], action
    assert "Traceback" not in player.errors


def main(ending, pictures=None):
    rules, won, started = built_in_rules("descent"), ending == "won", time.monotonic()
    seed, chosen = find_run(rules, "planner" if won else "random", won)
    display, run, seen = Display(), first_run(rules, seed), set()

    def save_picture():
        name = "floor-{floor}-{state}-{phase}".format(**player.ready)
        if pictures and name not in seen:
            seen.add(name)
            player.picture().save(Path(pictures) / f"{ending}-{name}.png")

    with tempfile.TemporaryDirectory() as folder:
        try:
            player = Player(display, folder, "--mode", "descent", "--seed", seed)
            try:
                fastest(player)
                play(player, run, chosen, save_picture)
            finally:
                player.kill()
        finally:
            display.close()
    state, seconds = run.state, time.monotonic() - started
    print(
        f"{seed}: {len(chosen)} actions, {state.spins_played} spins, "
        f"{state.floors_cleared} floors paid, {player.ready['state']}, {seconds:.0f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
