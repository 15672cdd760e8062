"""The minigames' rules: one clock, schedule and score, and a scoring rule for each game.

Bullet moves the fruit elsewhere, and only reports where each one ended.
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
from cloverpit.core.fruit.minigames.names import TITLES, Fate, Fruit, Game
from cloverpit.core.fruit.minigames.rules import MinigameRules, describe
from cloverpit.core.fruit.minigames.state import MinigameState, begin

__all__ = [
    "TITLES",
    "Clock",
    "EndMinigame",
    "Fate",
    "Fruit",
    "Game",
    "Minigame",
    "MinigameAction",
    "MinigameEnded",
    "MinigameEvent",
    "MinigameRules",
    "MinigameState",
    "Scored",
    "Settle",
    "begin",
    "check_minigame",
    "describe",
]
