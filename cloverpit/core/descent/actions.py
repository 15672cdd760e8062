"""What a player can do. A seed, a setup and a list of these are a whole run."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cloverpit.core.descent.reels import Place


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


@dataclass(frozen=True, slots=True)
class UseTool:
    slot: int
    places: tuple[Place, ...] = ()  # one for each of the tool's picks
    kind: Literal["use_tool"] = "use_tool"


@dataclass(frozen=True, slots=True)
class DropTool:
    slot: int
    kind: Literal["drop_tool"] = "drop_tool"


@dataclass(frozen=True, slots=True)
class PlayCharm:
    slot: int
    places: tuple[Place, ...] = ()
    kind: Literal["play_charm"] = "play_charm"


@dataclass(frozen=True, slots=True)
class Bribe:
    kind: Literal["bribe"] = "bribe"


@dataclass(frozen=True, slots=True)
class EnterDoor:
    door: int
    kind: Literal["enter_door"] = "enter_door"


@dataclass(frozen=True, slots=True)
class Choose:
    choice: int
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True, slots=True)
class LeaveRoom:
    kind: Literal["leave_room"] = "leave_room"


@dataclass(frozen=True, slots=True)
class Descend:
    kind: Literal["descend"] = "descend"


@dataclass(frozen=True, slots=True)
class SkipGuide:
    kind: Literal["skip_guide"] = "skip_guide"


@dataclass(frozen=True, slots=True)
class Give:
    ware: str  # a charm or a tool
    kind: Literal["give"] = "give"


TrickAction: TypeAlias = Nudge | Roll | Hold
StoreAction: TypeAlias = Buy | Sell | Move | Reroll
SideGoAction: TypeAlias = AcceptBonusRound | DeclineBonusRound | FinishBonusRound
HandAction: TypeAlias = UseTool | DropTool | PlayCharm
LandingAction: TypeAlias = EnterDoor | Choose | LeaveRoom | Descend
FloorAction: TypeAlias = PayDebt | Bribe | GiveUp | GoOn | Leave | SkipGuide
SpinAction: TypeAlias = Pull | TrickAction | Collect
Action: TypeAlias = (
    SpinAction | HandAction | StoreAction | SideGoAction | LandingAction | FloorAction | Give
)
