"""The actions that a field reports, and their events. A tick is a millisecond of the minigame."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.fruit.minigames.names import Fate, MinigameKind


@dataclass(frozen=True, slots=True)
class Settle:
    tick: int
    fruit: int  # its number in the schedule
    fate: Fate
    kind: Literal["settle"] = "settle"


@dataclass(frozen=True, slots=True)
class Clock:
    """Time has passed with nothing scored. Saving it stops a reload from regaining the time."""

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
    game: MinigameKind
    score: int


MinigameEvent: TypeAlias = Scored | MinigameEnded
