"""What happened, in order, for the cabinet to play."""

from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import Place, StoppedReels
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Door, Intent, Running
from cloverpit.core.descent.strips import Strips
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
    amount: int  # negative for what is taken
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
    boss: str | None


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


class ToolUsed(NamedTuple):
    slot: int
    tool: str


class ToolFound(NamedTuple):
    source: Source
    tool: str


class ToolLost(NamedTuple):
    slot: int
    tool: str


class CharmPlayed(NamedTuple):
    slot: int
    charm: str
    charges: int


class Edited(NamedTuple):
    source: Source
    places: tuple[Place, ...]  # on the strips as they were
    before: Strips
    after: Strips
    drums: StoppedReels


class WindowChanged(NamedTuple):
    source: Source
    drums: StoppedReels


class ModifierBegan(NamedTuple):
    source: Source
    running: Running


class ModifierEnded(NamedTuple):
    modifier: str


class MoveShown(NamedTuple):
    intent: Intent


class MoveAnswered(NamedTuple):
    intent: Intent
    by: Literal["spin", "bribe", "ward"]
    money: int


class MoveMade(NamedTuple):
    """The events of its changes follow."""

    intent: Intent


class Hexed(NamedTuple):
    hex: Hex


class HexesLifted(NamedTuple):
    pass


class PhaseBegan(NamedTuple):
    """Of the finale, once the phase before it is paid."""

    phase: int
    boss: str
    paid: int
    debt: int
    spins_left: int


class LeftBehind(NamedTuple):
    """Money that the lift cannot carry, or that the Collector sweeps up. It becomes score."""

    amount: int
    money: int


class LandingReached(NamedTuple):
    floor: int  # the one above
    doors: tuple[Door, ...]


class DoorEntered(NamedTuple):
    at: int
    door: Door
    money: int


class Chosen(NamedTuple):
    event: str
    choice: int
    won: bool | None  # None where there was no gamble
    money: int


class RoomLeft(NamedTuple):
    pass


SpinEvent: TypeAlias = Spun | Nudged | Rolled | Respun | Counted | Bitten | Fired | Shattered
HandEvent: TypeAlias = ToolUsed | ToolFound | ToolLost | CharmPlayed
ChangeEvent: TypeAlias = Edited | WindowChanged | ModifierBegan | ModifierEnded
BossEvent: TypeAlias = MoveShown | MoveAnswered | MoveMade | Hexed | HexesLifted | PhaseBegan
StoreEvent: TypeAlias = Bought | Sold | Moved | Restocked | EffectEnded
LandingEvent: TypeAlias = LandingReached | DoorEntered | Chosen | RoomLeft | LeftBehind
FloorEvent: TypeAlias = DebtDue | DebtPaid | FloorReached | Escaped | GameOver | Left
BonusEvent: TypeAlias = BonusRoundOffered | BonusRoundEnded
Event: TypeAlias = (
    SpinEvent
    | HandEvent
    | ChangeEvent
    | BossEvent
    | StoreEvent
    | LandingEvent
    | FloorEvent
    | BonusEvent
)
