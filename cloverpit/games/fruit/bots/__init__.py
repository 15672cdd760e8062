"""Bots for Fruit Fair."""

from cloverpit.games.fruit.bots.bots import HABITS, FruitBot


def make_bot(name: str, seed: str) -> FruitBot:
    return FruitBot(HABITS[name], seed)
