"""Bots for Brick Heroes."""

from collections.abc import Callable

from cloverpit.games.bricks.bots.bots import GreedyBot, RandomBot
from cloverpit.games.bricks.bots.planner import PlannerBot

_BOTS: dict[str, Callable[[str], RandomBot | GreedyBot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "planner": PlannerBot,
}


def make_bot(name: str, seed: str) -> RandomBot | GreedyBot:
    """`seed` is for the bot's own random choices, and does not affect the reels."""
    return _BOTS[name](seed)
