"""What happened, in order, for the cabinet to play."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.paylines import Group
from cloverpit.core.pit.state import Ending
from cloverpit.core.store import Bought, EffectEnded, Rerolled, Restocked
from cloverpit.core.symbols import Grid

__all__ = ["Bought", "EffectEnded", "Rerolled", "Restocked"]  # the store's events


class Spun(NamedTuple):
    """`money` is the money before, less `cost`, plus `pay` and `refund`."""

    grid: Grid
    groups: list[Group]
    cost: int  # 0 for a free spin
    pay: int  # the groups' sum after the spin-wide multipliers
    refund: int  # given back by loss protection
    money: int
    jackpot: bool


class RoundWon(NamedTuple):
    ending: Ending
    bonus: int = 0  # for the paid spins left; it comes on top of the last spin's `money`


class RoundStarted(NamedTuple):
    round: int


class GameOver(NamedTuple):
    ending: Ending


class CashedOut(NamedTuple):
    score: int


Event: TypeAlias = (
    Spun
    | Bought
    | EffectEnded
    | Rerolled
    | Restocked
    | RoundWon
    | RoundStarted
    | GameOver
    | CashedOut
)
