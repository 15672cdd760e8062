"""What an effect can count, to scale with it (`per`) or as a condition (`when`)."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from cloverpit.core.paylines import SHORTEST_RUN
from cloverpit.core.schema import Id, Rule, RuleError
from cloverpit.core.symbols import COLUMNS

Shape: TypeAlias = Literal["row", "diagonal", "column", "figure"]
SHAPES: tuple[Shape, ...] = get_args(Shape)

# Known before the reels stop.
RunCount: TypeAlias = Literal[
    "level",
    "tricks",
    "rolls",
    "held_reels",
    "charges",
    "wins",
    "losses",
    "spins_used",
    "spins_left",
    "savings",
    "shortfall",
    "luck",
    "lines",
    "families",
    "kin",
    "empty_slots",
    "tools",
    "edits",
]
# Read off the strips. On loose reels they are all 0.
StripCount: TypeAlias = Literal["faces", "marked_faces", "stacks", "cut_faces", "added_faces"]
# Read from one charm's place in the case.
SlotCount: TypeAlias = Literal[
    "to_left",
    "to_right",
    "kin_beside",
    "strangers_beside",
    "commons_beside",
    "rares_beside",
    "played_beside",
    "levels_beside",
]
# Read off the whole window.
WindowCount: TypeAlias = Literal["groups", "symbols", "shapes", "cells", "marked_cells"]
# Read off one winning group.
GroupCount: TypeAlias = Literal["wilds", "extra_cells"]

STRIP_COUNTS = frozenset(get_args(StripCount))
SLOT_COUNTS = frozenset(get_args(SlotCount))
WINDOW_COUNTS = frozenset(get_args(WindowCount))
GROUP_COUNTS = frozenset(get_args(GroupCount))
TRICK_COUNTS = frozenset(("tricks", "rolls", "held_reels"))
MAX_COUNT = 1_000_000  # no count goes higher

_Length = Annotated[int, Field(ge=SHORTEST_RUN, le=COLUMNS)]
_Bound = Annotated[int, Field(ge=0, le=MAX_COUNT)]


class Filter(Rule):
    """Picks out winning groups. With no keys it takes them all."""

    symbol: Id | None = None
    shape: Shape | None = None
    line: Id | None = None
    mark: Id | None = None
    shortest: _Length = SHORTEST_RUN
    longest: _Length = COLUMNS

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if self.longest < self.shortest:
            raise RuleError(("longest",), f"expected at least {self.shortest}, as in `shortest`")
        return self


class Measure(Rule):
    count: Literal[RunCount, StripCount, SlotCount, WindowCount, GroupCount]
    of: Filter | None = None

    @model_validator(mode="after")
    def _filter_fits(self) -> Self:
        if self.count in ("cells", "faces"):
            if not (self.of and self.of.symbol and self.of == Filter(symbol=self.of.symbol)):
                raise RuleError(
                    ("count",), f"{self.count} needs `of` with a symbol, and nothing else"
                )
        elif self.of and self.count != "groups":
            raise RuleError(("of",), "only groups, cells and faces take `of`")
        return self

    @cached_property
    def key(self) -> str:
        """Its name among the counts of a run."""
        return f"faces {self.of.symbol}" if self.count == "faces" and self.of else self.count

    def key_for(self, holder: int | None) -> str:
        return f"{self.count} {holder}" if self.count in SLOT_COUNTS else self.key


class Per(Measure):
    most: Annotated[int, Field(ge=1, le=MAX_COUNT)] = MAX_COUNT


class When(Measure):
    at_least: _Bound = 0
    at_most: _Bound = MAX_COUNT

    @model_validator(mode="after")
    def _is_a_condition(self) -> Self:
        if self.at_most < self.at_least:
            raise RuleError(("at_most",), f"expected at least {self.at_least}, as in `at_least`")
        if (self.at_least, self.at_most) == (0, MAX_COUNT):
            raise RuleError(("count",), "expected at_least or at_most too")
        return self

    def holds(self, read: Callable[[Measure], int]) -> bool:
        return self.at_least <= read(self) <= self.at_most
