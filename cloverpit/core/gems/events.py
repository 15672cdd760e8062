"""What an action caused, in order. The view animates these."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import Arrow, Board, Cell, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match


class Pulled(NamedTuple):
    cost: int
    out: tuple[Gem, ...]  # the colours that stay out of this turn
    board: Board


class Rolled(NamedTuple):
    arrow: Arrow
    shift: int
    board: Board


class Matched(NamedTuple):
    match: Match
    pay: int
    lamps: Lamps  # after this match


class AllLampsLit(NamedTuple):
    """All ten lamps are lit, so they pay and go dark."""

    credits: int


class TargetsPassed(NamedTuple):
    targets: int
    credits: int


class Refilled(NamedTuple):
    """One step of a cascade has ended: the matched gems are gone, and new ones have fallen in."""

    gone: frozenset[Cell]
    board: Board


class BigWin(NamedTuple):
    """Four colours are out, so the board is all one colour. It ends the turn."""

    gem: Gem
    pay: int


class CascadeStopped(NamedTuple):
    """A cascade has reached its limit. The turn ends, with matches still on the board."""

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
