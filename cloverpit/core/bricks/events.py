"""What an action caused, in order. The view animates these."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.bricks.actions import Direction
from cloverpit.core.bricks.pays import Match


class BetSet(NamedTuple):
    bet: int


class Chosen(NamedTuple):
    modifier: str | None


class RepeatSet(NamedTuple):
    on: bool


class Armed(NamedTuple):
    hero: str | None


class Started(NamedTuple):
    bet: int


class Stopped(NamedTuple):
    reel: int
    tick: int
    figure: str


class Nudged(NamedTuple):
    reel: int
    direction: Direction


class Collected(NamedTuple):
    matches: tuple[Match, ...]
    pay: int
    nudges: int
    modifier: str | None
    bounty: int = 0


class Lent(NamedTuple):
    hero: str


class TollPaid(NamedTuple):
    due: int  # the purse may have held less


class SpedUp(NamedTuple):
    level: int


class GameOver(NamedTuple):
    score: int


Event: TypeAlias = (
    BetSet
    | Chosen
    | RepeatSet
    | Armed
    | Started
    | Stopped
    | Nudged
    | Collected
    | Lent
    | TollPaid
    | SpedUp
    | GameOver
)
