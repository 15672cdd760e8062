"""What happened, in order, for the cabinet to play."""

from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.descent.sources import Source
from cloverpit.core.store import Bought, EffectEnded, Restocked

__all__ = ["Bought", "EffectEnded", "Restocked"]  # the store's events


class Spun(NamedTuple):
    drums: StoppedReels
    spins_left: int


class Nudged(NamedTuple):
    reel: int
    step: int
    drums: StoppedReels
    charges: int


class Rolled(NamedTuple):
    row: int
    shift: int
    drums: StoppedReels
    charges: int


class Respun(NamedTuple):
    held: tuple[int, ...]
    drums: StoppedReels
    charges: int


class Counted(NamedTuple):
    pay: Pay
    money: int


class Bitten(NamedTuple):
    amount: int
    debt: int


FiredChange: TypeAlias = Literal["money", "debt", "charges", "spins", "level"]


class Fired(NamedTuple):
    source: Source
    what: FiredChange
    amount: int
    now: int


class Shattered(NamedTuple):
    slot: int
    charm: str


class Sold(NamedTuple):
    slot: int
    charm: str
    price: int
    money: int


class Moved(NamedTuple):
    slot: int
    to: int


class DebtDue(NamedTuple):
    debt: int
    short: int


class Settlement(NamedTuple):
    debt: int
    unused_spins: int
    reward: int
    interest: int
    carried_spins: int  # to the next floor


class DebtPaid(NamedTuple):
    floor: int
    settlement: Settlement
    money: int


class FloorReached(NamedTuple):
    floor: int
    debt: int
    house_rule: str | None


class BonusRoundOffered(NamedTuple):
    game: str
    reward: int  # at most


class BonusRoundEnded(NamedTuple):
    game: str
    score: int
    reward: int
    money: int


class Escaped(NamedTuple):
    pass


class GameOver(NamedTuple):
    floor: int
    short: int


class Left(NamedTuple):
    score: int


SpinEvent: TypeAlias = Spun | Nudged | Rolled | Respun | Counted | Bitten | Fired | Shattered
StoreEvent: TypeAlias = Bought | Sold | Moved | Restocked | EffectEnded
FloorEvent: TypeAlias = DebtDue | DebtPaid | FloorReached | Escaped | GameOver | Left
Event: TypeAlias = SpinEvent | StoreEvent | FloorEvent | BonusRoundOffered | BonusRoundEnded
