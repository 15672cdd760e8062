"""Kills the game again and again, and checks that its run goes on as if nothing had happened."""

import random
import time

from cloverpit.core.pit.actions import Continue, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.mods.config import load_config
from tests.window.driver import Player

SEED = "stress"


def uninterrupted_spins():
    """Of the run that only pulls and continues: each spin's grid, and the money after it."""
    rules = load_config().game("pit").rules
    machine, spins = PitMachine(rules, new_run(rules, SEED)), []
    while not machine.state.is_over:
        if machine.state.phase is Phase.WIN:
            machine.apply(Continue())
        else:
            spun = machine.apply(Pull())[0]
            spins.append(([list(row) for row in spun.grid], machine.state.money))
    return spins


def kill_and_resume(display, folder, kills, seed):
    """Returns the spins played. Each must be the one that the run would have had anyway."""
    chance, expected = random.Random(seed), uninterrupted_spins()
    at = played = 0
    for kill in range(kills + 1):
        player = Player(display, folder, "--machine", "pit", "--seed", SEED, "--mute")
        try:
            # A kill between the save and the trace leaves one spin saved but not traced.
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
        bonuses = {bonus["money"]: bonus["pay"] for bonus in player.events("bonus")}
        for spin in player.events("spin"):
            grid, money = expected[at]
            bonus = bonuses.get(money, 0)
            assert (spin["grid"], spin["money"] + bonus) == (grid, money), (kill, at)
            at, played = at + 1, played + 1
    return played
