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
class Pull:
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


SlotAction: TypeAlias = SetBet | Arm | Pull | StopReel | TimeOut
Action: TypeAlias = SlotAction | MinigameAction
