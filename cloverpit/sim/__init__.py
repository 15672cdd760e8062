"""Bots, simulation and training. They drive the same rules as the window, and never load it."""

from importlib import import_module

from cloverpit.core.machine import Bot


def make_bot(game_id: str, name: str, seed: str) -> Bot:
    """`seed` is for the bot's own whims. It has no bearing on the game's draws."""
    bot: Bot = import_module(f"cloverpit.sim.{game_id}").make_bot(name, seed)
    return bot
