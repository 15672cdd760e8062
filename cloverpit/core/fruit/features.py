"""The parts of config/fruit.yaml that can be left out. Each switches on one mechanic."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.fixed import Fixed
from cloverpit.core.fruit.minigames import MinigameKind
from cloverpit.core.fruit.minigames.rules import Duration
from cloverpit.core.schema import Ratio, Rule, RuleError

REELS = 3
NUMBERS = 4  # on a number reel, and as many bags
WORST_BAG, BEST_BAG = 0, NUMBERS - 1
MAX_SQUARES = 8  # the cabinet has room for no more
MAX_BANKED = 4

Number = Annotated[int, Field(ge=0, lt=NUMBERS)]
Banked = Annotated[int, Field(ge=0, le=MAX_BANKED)]
Steps = Annotated[int, Field(ge=1, le=MAX_SQUARES)]
Games = Annotated[tuple[MinigameKind, ...], Field(min_length=1, max_length=len(MinigameKind))]


class Closeness(Rule):
    """All the pictures of a spin come from one bag, picked by how close its numbers are."""

    best: Number  # three of it pick the best bag

    def bag_for(self, numbers: Sequence[int]) -> int:
        if all(number == self.best for number in numbers):
            return BEST_BAG
        return max(WORST_BAG, BEST_BAG - 1 - (max(numbers) - min(numbers)))


class Betting(Rule):
    """The bet multiplies a minigame's score."""

    most: Annotated[int, Field(ge=1, le=1000)]


class Allowance(Rule):
    """Holds or nudges, which a spin may offer and the player may keep for later."""

    start: Banked
    most: Annotated[Banked, Field(ge=1)]
    chances: Annotated[  # of an offer, for each bag
        tuple[Annotated[Fixed, Ratio(0, 1)], ...], Field(min_length=NUMBERS, max_length=NUMBERS)
    ]

    @model_validator(mode="after")
    def _start_fits(self) -> Self:
        if self.start > self.most:
            raise RuleError(("start",), f"must be at most `most`, which is {self.most}")
        return self


class Trail(Rule):
    """Squares count from 1. A token on square 0 is off the trail."""

    squares: Annotated[  # what each multiplies a minigame's score by
        tuple[Annotated[int, Field(ge=1, le=99)], ...], Field(min_length=2, max_length=MAX_SQUARES)
    ]
    pair: Steps
    triple: Steps
    slip: Steps | None = None  # the squares that a miss costs; by default all of them
    round: Duration  # of a minigame below the top

    @property
    def top(self) -> int:
        return len(self.squares)

    def after(self, square: int, alike: int) -> int:
        """Where a line with `alike` equal pictures takes the token."""
        if alike == 1:
            return max(0, square - (self.slip or square))
        return min(self.top, square + (self.triple if alike == REELS else self.pair))


class Dealing(Rule):
    """Minigames come from a bag, and only one that wins a prize makes the next faster."""

    games: Games | None = None  # by default, all that `minigames` has
    at_top: Games  # those that fill a whole minute
