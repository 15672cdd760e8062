"""The minigames' rules: one clock, schedule and score, and a scoring rule for each game.

The view's Bullet world moves things, and only reports each throw and where each thing ended.
"""

from cloverpit.core.fruit.minigames.actions import (
    Clock,
    EndMinigame,
    Hit,
    MinigameAction,
    MinigameEnded,
    MinigameEvent,
    Scored,
    Settle,
    Throw,
)
from cloverpit.core.fruit.minigames.consistency import check_minigame
from cloverpit.core.fruit.minigames.minigame import Minigame
from cloverpit.core.fruit.minigames.names import (
    BOOTHS,
    FIELD_GAMES,
    TITLES,
    Fate,
    Fruit,
    MinigameKind,
)
from cloverpit.core.fruit.minigames.rules import MinigameRules, describe
from cloverpit.core.fruit.minigames.state import MinigameState, begin

__all__ = [
    "BOOTHS",
    "FIELD_GAMES",
    "TITLES",
    "Clock",
    "EndMinigame",
    "Fate",
    "Fruit",
    "Hit",
    "Minigame",
    "MinigameAction",
    "MinigameEnded",
    "MinigameEvent",
    "MinigameKind",
    "MinigameRules",
    "MinigameState",
    "Scored",
    "Settle",
    "Throw",
    "begin",
    "check_minigame",
    "describe",
]
