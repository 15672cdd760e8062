"""What a player can do. A seed and a list of these replay a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cloverpit.core.gems.board import Arrow


@dataclass(frozen=True, slots=True)
class Pull:
    kind: Literal["pull"] = "pull"


@dataclass(frozen=True, slots=True)
class Roll:
    arrow: Arrow
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Shift:
    """A roll by a distance that the player chooses. It spends an exact shift, and the arrow."""

    arrow: Arrow
    by: int
    kind: Literal["shift"] = "shift"


Action: TypeAlias = Pull | Roll | Shift
