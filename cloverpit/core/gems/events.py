"""What happened, in order, for the cabinet to play."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import Arrow, Board, Cell, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match


class Pulled(NamedTuple):
    cost: int
    out: tuple[Gem, ...]
    board: Board


class Rolled(NamedTuple):
    arrow: Arrow
    shift: int
    board: Board


class Matched(NamedTuple):
    match: Match
    pay: int
    lamps: Lamps  # as this match leaves them


class AllLampsLit(NamedTuple):
    """They pay, and go dark."""

    credits: int


class TargetsPassed(NamedTuple):
    targets: int
    credits: int


class Refilled(NamedTuple):
    """The end of one step of a cascade."""

    gone: frozenset[Cell]
    board: Board


class BigWin(NamedTuple):
    """The turn is over, and the lamps go dark."""

    gem: Gem
    pay: int


class CascadeStopped(NamedTuple):
    """The turn is over, with matches still on the board."""

    steps: int


class GameOver(NamedTuple):
    score: int


Event: TypeAlias = (
    Pulled
    | Rolled
    | Matched
    | AllLampsLit
    | TargetsPassed
    | Refilled
    | BigWin
    | CascadeStopped
    | GameOver
)
