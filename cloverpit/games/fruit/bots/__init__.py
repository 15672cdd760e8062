"""Bots for Fruit Fair."""

from cloverpit.games.fruit.bots.slot import STRATEGIES, FruitBot


def make_bot(name: str, seed: str) -> FruitBot:
    return FruitBot(STRATEGIES[name], seed)
