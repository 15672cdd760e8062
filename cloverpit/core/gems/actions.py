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


Action: TypeAlias = Pull | Roll
