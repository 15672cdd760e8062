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
class Throw:
    """A ball, a ring or a coin has left a booth's rack."""

    tick: int
    kind: Literal["throw"] = "throw"


@dataclass(frozen=True, slots=True)
class Hit:
    """A thing was knocked off, ringed or pushed over the edge."""

    tick: int
    target: int  # the number of a lot or of a bottle, or `COIN`
    throw: int  # which throw did it, from 0
    kind: Literal["hit"] = "hit"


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


MinigameAction: TypeAlias = Settle | Throw | Hit | Clock | EndMinigame


class Scored(NamedTuple):
    """`points` is what the fruit is worth. A loss takes the score no lower than 0."""

    fruit: int  # or the target of a `Hit`
    points: int
    score: int
    streak: int


class MinigameEnded(NamedTuple):
    game: MinigameKind
    score: int


MinigameEvent: TypeAlias = Scored | MinigameEnded
