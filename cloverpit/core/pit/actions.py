"""What a player can do. A seed and a list of these are a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cloverpit.core.difficulty import Adaptation


@dataclass(frozen=True, slots=True)
class Pull:
    kind: Literal["pull"] = "pull"


@dataclass(frozen=True, slots=True)
class Buy:
    slot: int
    kind: Literal["buy"] = "buy"


@dataclass(frozen=True, slots=True)
class Reroll:
    kind: Literal["reroll"] = "reroll"


@dataclass(frozen=True, slots=True)
class Continue:
    kind: Literal["continue"] = "continue"


@dataclass(frozen=True, slots=True)
class CashOut:
    kind: Literal["cash_out"] = "cash_out"


@dataclass(frozen=True, slots=True)
class SetAdaptation:
    adaptation: Adaptation
    kind: Literal["set_adaptation"] = "set_adaptation"


@dataclass(frozen=True, slots=True)
class RunCommand:
    command: str
    kind: Literal["command"] = "command"


Action: TypeAlias = Pull | Buy | Reroll | Continue | CashOut | SetAdaptation | RunCommand
