"""Bots for Fruit Fair."""

from cloverpit.games.fruit.bots.outlook import Habits
from cloverpit.games.fruit.bots.planner import Planner
from cloverpit.games.fruit.bots.simple import Greedy, Random
from cloverpit.games.fruit.bots.slot import FruitBot
from cloverpit.games.fruit.bots.stops import Hand

PRACTISED_HAND = Hand(130)  # a standard deviation of 53 ms
NO_HABITS = Habits()


def make_planner(seed: str, habits: Habits = NO_HABITS, hand: Hand = PRACTISED_HAND) -> FruitBot:
    return FruitBot(Planner(hand, habits), hand, "practised", seed)


def make_bot(name: str, seed: str) -> FruitBot:
    bots = {
        "random": lambda: FruitBot(Random(seed), Hand(2000), "random", seed),
        "greedy": lambda: FruitBot(Greedy(), Hand(200), "novice", seed),
        "planner": lambda: make_planner(seed),
    }
    return bots[name]()
