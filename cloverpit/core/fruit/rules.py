"""The shape of config/fruit.yaml."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.fruit.minigames import MinigameRules
from cloverpit.core.fruit.start import FruitStart
from cloverpit.core.schema import Id, Name, Rule, RuleError
from cloverpit.core.stages.rules import MAX_STAGES, Stage

REELS = 3
NUMBERS = 4  # on a number reel; each has its own bag

Credits = Annotated[int, Field(ge=1, le=1_000_000)]
Factor = Annotated[int, Field(ge=2, le=9)]
Times = Annotated[int, Field(ge=1, le=1000)]
InBag = Annotated[int, Field(ge=0, le=50)]


class FruitSymbol(Rule):
    name: Name
    bags: Annotated[tuple[InBag, ...], Field(min_length=NUMBERS, max_length=NUMBERS)]
    pays: Times  # times the bet, for three
    pays_up_to: Times | None = None  # makes the pay a mystery, from `pays` to this
    refunds: bool = False  # one or two of it return the bet
    picture: Id | None = None

    @property
    def possible_pays(self) -> range:
        return range(self.pays, (self.pays_up_to or self.pays) + 1)

    @model_validator(mode="after")
    def _pays_rise(self) -> Self:
        if not self.possible_pays:
            raise RuleError(("pays_up_to",), f"must be at least `pays`, which is {self.pays}")
        return self


class ReelTiming(Rule):
    step_ms: Annotated[int, Field(ge=70, le=2000)]
    time_limit_ms: Annotated[int, Field(ge=1000, le=60_000)]

    def number_at(self, tick: int) -> int:
        """What a running number reel shows, `tick` milliseconds into the spin."""
        return tick // self.step_ms % NUMBERS


class Reward(Rule):
    points: Annotated[int, Field(ge=1, le=1_000_000)]
    credits: Annotated[int, Field(ge=0, le=1000)]
    multiplier: Factor


class FruitRules(Rule):
    symbols: Annotated[dict[Id, FruitSymbol], Field(min_length=3, max_length=8)]
    bag_copies: Annotated[int, Field(ge=1, le=10)]
    pins: ReelTiming
    starting_credits: Credits
    starting_multipliers: Annotated[tuple[Factor, ...], Field(max_length=20)]
    closing_spin: Annotated[int, Field(ge=1, le=1000)]
    rewards: Annotated[tuple[Reward, ...], Field(min_length=1, max_length=3)]
    minigames: MinigameRules
    stages: dict[Id, Stage[FruitStart]] = Field({}, max_length=MAX_STAGES)

    @property
    def factors(self) -> list[int]:
        """Every multiplier that can be held, smallest first."""
        return sorted({reward.multiplier for reward in self.rewards})

    def reward_for(self, points: int) -> Reward | None:
        return next((reward for reward in reversed(self.rewards) if points >= reward.points), None)

    def bag(self, number: int) -> tuple[str, ...]:
        """A full bag, sorted so that the order of the file cannot change a draw."""
        counts = ((name, self.symbols[name].bags[number]) for name in sorted(self.symbols))
        return tuple(name for name, count in counts for _ in range(count * self.bag_copies))

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for number in range(NUMBERS):
            if len(self.bag(number)) < REELS:
                raise RuleError(("symbols",), f"bag {number} must hold at least {REELS} symbols")
        for index, (lower, higher) in enumerate(pairwise(self.rewards), 1):
            if higher.points <= lower.points:
                raise RuleError(("rewards", index, "points"), f"must be above {lower.points}")
        for index, factor in enumerate(self.starting_multipliers):
            if factor not in self.factors:
                known = ", ".join(map(str, self.factors))
                message = f"must be one that a reward gives: {known}"
                raise RuleError(("starting_multipliers", index), message)
        return self
