"""The player's actions. A seed and a list of them replay a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cloverpit.core.fruit.minigames import MinigameAction


@dataclass(frozen=True, slots=True)
class SetBet:
    bet: int
    kind: Literal["set_bet"] = "set_bet"


@dataclass(frozen=True, slots=True)
class Arm:
    """A factor of 1 arms nothing."""

    factor: int
    kind: Literal["arm"] = "arm"


@dataclass(frozen=True, slots=True)
class Hold:
    """Keeps that reel's picture, and its match, through the next spin. None lets them go."""

    reel: int | None
    kind: Literal["hold"] = "hold"


@dataclass(frozen=True, slots=True)
class Pull:
    """With the token on the trail, this goes on."""

    kind: Literal["pull"] = "pull"


@dataclass(frozen=True, slots=True)
class StopReel:
    """Stops the leftmost running number reel, `tick` milliseconds into the spin."""

    tick: int
    kind: Literal["stop_pin"] = "stop_pin"


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The time limit has passed: every running reel stops on 0."""

    kind: Literal["time_out"] = "time_out"


@dataclass(frozen=True, slots=True)
class Nudge:
    """Brings down the picture above that reel."""

    reel: int
    kind: Literal["nudge"] = "nudge"


@dataclass(frozen=True, slots=True)
class Stand:
    """Takes the line as it is, and keeps the nudge."""

    kind: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True)
class Collect:
    """Plays the minigame of the token's square."""

    kind: Literal["collect"] = "collect"


SlotAction: TypeAlias = SetBet | Arm | Hold | Pull | StopReel | TimeOut | Nudge | Stand | Collect
Action: TypeAlias = SlotAction | MinigameAction
