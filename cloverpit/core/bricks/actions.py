"""What a player can do. A seed and a list of these replay a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Direction: TypeAlias = Literal["left", "right"]
# A reel that slides left brings the next part of its strip to the middle.
STEPS: dict[Direction, int] = {"left": 1, "right": -1}


@dataclass(frozen=True, slots=True)
class SetBet:
    bet: int
    kind: Literal["bet"] = "bet"


@dataclass(frozen=True, slots=True)
class Choose:
    """Take a modifier for the next spin, or with None put it back."""

    modifier: str | None
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True, slots=True)
class SetRepeat:
    """While it is on, each spin's modifier is bought again for the next."""

    on: bool
    kind: Literal["repeat"] = "repeat"


@dataclass(frozen=True, slots=True)
class Arm:
    """Use this hero's power in the next spin, or with None keep it for later."""

    hero: str | None
    kind: Literal["arm"] = "arm"


@dataclass(frozen=True, slots=True)
class Pull:
    kind: Literal["pull"] = "pull"


@dataclass(frozen=True, slots=True)
class Stop:
    """Stop the next reel where it was `tick` milliseconds into the spin."""

    tick: int
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True, slots=True)
class Nudge:
    reel: int
    direction: Direction
    kind: Literal["nudge"] = "nudge"


@dataclass(frozen=True, slots=True)
class Collect:
    kind: Literal["collect"] = "collect"


Action: TypeAlias = SetBet | Choose | SetRepeat | Arm | Pull | Stop | Nudge | Collect
