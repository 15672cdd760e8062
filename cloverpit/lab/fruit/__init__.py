"""Bots for Fruit Fair."""

from cloverpit.lab.fruit.bots import HABITS, FruitBot


def make_bot(name: str, seed: str) -> FruitBot:
    return FruitBot(HABITS[name], seed)
