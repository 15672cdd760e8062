"""The minigames' rules: one clock, schedule and score, and a scoring rule for each game.

The view's Bullet field moves the fruit, and only reports where each one ended.
"""

from cloverpit.core.fruit.minigames.actions import (
    Clock,
    EndMinigame,
    MinigameAction,
    MinigameEnded,
    MinigameEvent,
    Scored,
    Settle,
)
from cloverpit.core.fruit.minigames.minigame import Minigame, check_minigame
from cloverpit.core.fruit.minigames.names import TITLES, Fate, Fruit, MinigameKind
from cloverpit.core.fruit.minigames.rules import MinigameRules, describe
from cloverpit.core.fruit.minigames.state import MinigameState, begin

__all__ = [
    "TITLES",
    "Clock",
    "EndMinigame",
    "Fate",
    "Fruit",
    "Minigame",
    "MinigameAction",
    "MinigameEnded",
    "MinigameEvent",
    "MinigameKind",
    "MinigameRules",
    "MinigameState",
    "Scored",
    "Settle",
    "begin",
    "check_minigame",
    "describe",
]
