"""The events that actions produce, which the view animates."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.fruit.minigames import MinigameEvent, MinigameKind
from cloverpit.core.fruit.pays import Prize
from cloverpit.core.fruit.state import Ending


class BetSet(NamedTuple):
    bet: int


class Armed(NamedTuple):
    factor: int


class Held(NamedTuple):
    reels: tuple[int, ...]


class Staked(NamedTuple):
    bet: int
    factor: int
    money: int


class ReelStopped(NamedTuple):
    pin: int  # which reel, from the left; the trace uses this name
    number: int
    timed_out: bool


class Landed(NamedTuple):
    numbers: tuple[int, ...]
    bag: int | None  # None where each number names its own
    line: tuple[str, ...]
    held: tuple[int, ...]


class Offered(NamedTuple):
    hold: bool
    nudge: bool


class Nudged(NamedTuple):
    reel: int
    symbol: str


class Dealt(NamedTuple):
    """The line is final, and has been paid."""

    numbers: tuple[int, ...]
    line: tuple[str, ...]
    prize: Prize
    bet: int
    pay: int
    money: int


class TokenMoved(NamedTuple):
    start: int
    square: int


class MultiplierLost(NamedTuple):
    factor: int


class MinigameOpened(NamedTuple):
    game: MinigameKind


class Rewarded(NamedTuple):
    """`points` times `factor` has been added to `score`, and `credits` to `money`."""

    game: MinigameKind
    points: int
    factor: int
    credits: int
    multiplier_won: int | None
    score: int
    money: int


class GameOver(NamedTuple):
    ending: Ending


Event: TypeAlias = (
    BetSet
    | Armed
    | Held
    | Staked
    | ReelStopped
    | Landed
    | Offered
    | Nudged
    | Dealt
    | TokenMoved
    | MultiplierLost
    | MinigameOpened
    | MinigameEvent
    | Rewarded
    | GameOver
)
