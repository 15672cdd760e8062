"""What a field reports, and what comes of it. A tick is a millisecond since the game began."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.fruit.minigames.names import Fate, Game


@dataclass(frozen=True, slots=True)
class Settle:
    tick: int
    fruit: int  # its number in the schedule
    fate: Fate
    kind: Literal["settle"] = "settle"


@dataclass(frozen=True, slots=True)
class Clock:
    """Time has passed with nothing to score. It is saved, so that a reload cannot win it back."""

    tick: int
    kind: Literal["clock"] = "clock"


@dataclass(frozen=True, slots=True)
class EndMinigame:
    """The time is up, or the player has ended it early. The score is kept."""

    tick: int
    kind: Literal["end_minigame"] = "end_minigame"


MinigameAction: TypeAlias = Settle | Clock | EndMinigame


class Scored(NamedTuple):
    """`points` is what the fruit is worth. A loss takes the score no lower than 0."""

    fruit: int
    points: int
    score: int
    streak: int


class MinigameEnded(NamedTuple):
    game: Game
    score: int


MinigameEvent: TypeAlias = Scored | MinigameEnded
