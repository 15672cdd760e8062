"""What an action caused, in order. The view animates these."""

from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import Arrow, Board, Cell, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match
from cloverpit.core.gems.specials import Special, Specials


class Pulled(NamedTuple):
    cost: int
    out: tuple[Gem, ...]  # the colours that stay out of this turn
    bonus: int
    board: Board
    specials: Specials


class Rolled(NamedTuple):
    arrow: Arrow
    shift: int
    board: Board
    specials: Specials
    exact: bool


class Matched(NamedTuple):
    match: Match
    pay: int  # with the cascade's multiplier and the turn's bonus
    lamps: Lamps  # after this match
    halo: bool  # it held one, and so lit both lamps
    left: Special | None


class Blasted(NamedTuple):
    """A flare in the last match clears its row and column, but for other special gems."""

    flare: Cell
    gem: Gem
    cells: tuple[Cell, ...]
    pay: int


class ShiftEarned(NamedTuple):
    held: int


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
    specials: Specials


class BigWin(NamedTuple):
    """Four colours are out, so the board is all one colour. It ends the turn."""

    gem: Gem
    pay: int
    credits: int = 0


class CascadeStopped(NamedTuple):
    """A cascade has reached its limit. The turn ends, with matches still on the board."""

    steps: int


class GameOver(NamedTuple):
    score: int


Event: TypeAlias = (
    Pulled
    | Rolled
    | Matched
    | Blasted
    | ShiftEarned
    | AllLampsLit
    | TargetsPassed
    | Refilled
    | BigWin
    | CascadeStopped
    | GameOver
)
