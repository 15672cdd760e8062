"""What a player can do. A seed, a setup and a list of these are a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True)
class Pull:
    kind: Literal["pull"] = "pull"


@dataclass(frozen=True, slots=True)
class Nudge:
    reel: int
    step: int  # 1 moves the symbols down, and -1 up
    kind: Literal["nudge"] = "nudge"


@dataclass(frozen=True, slots=True)
class Roll:
    row: int
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Hold:
    reels: tuple[int, ...]  # those that stay; the others spin again
    kind: Literal["hold"] = "hold"


@dataclass(frozen=True, slots=True)
class Collect:
    kind: Literal["collect"] = "collect"


@dataclass(frozen=True, slots=True)
class Buy:
    slot: int
    kind: Literal["buy"] = "buy"


@dataclass(frozen=True, slots=True)
class Sell:
    slot: int
    kind: Literal["sell"] = "sell"


@dataclass(frozen=True, slots=True)
class Move:
    slot: int
    to: int
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Reroll:
    kind: Literal["reroll"] = "reroll"


@dataclass(frozen=True, slots=True)
class PayDebt:
    kind: Literal["pay_debt"] = "pay_debt"


@dataclass(frozen=True, slots=True)
class GiveUp:
    kind: Literal["give_up"] = "give_up"


@dataclass(frozen=True, slots=True)
class AcceptBonusRound:
    kind: Literal["accept_side_go"] = "accept_side_go"


@dataclass(frozen=True, slots=True)
class DeclineBonusRound:
    kind: Literal["decline_side_go"] = "decline_side_go"


@dataclass(frozen=True, slots=True)
class FinishBonusRound:
    score: int
    kind: Literal["finish_side_go"] = "finish_side_go"


@dataclass(frozen=True, slots=True)
class GoOn:
    kind: Literal["go_on"] = "go_on"


@dataclass(frozen=True, slots=True)
class Leave:
    kind: Literal["leave"] = "leave"


TrickAction: TypeAlias = Nudge | Roll | Hold
StoreAction: TypeAlias = Buy | Sell | Move | Reroll
SideGoAction: TypeAlias = AcceptBonusRound | DeclineBonusRound | FinishBonusRound
FloorAction: TypeAlias = PayDebt | GiveUp | GoOn | Leave
Action: TypeAlias = Pull | TrickAction | Collect | StoreAction | SideGoAction | FloorAction
