"""The model of config/gems.yaml."""

from math import isqrt
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.gems.board import SIDE
from cloverpit.core.gems.matching import MIN_MATCH_SIZE
from cloverpit.core.gems.start import GemsStart
from cloverpit.core.schema import Count, Id, Name, Rule, RuleError
from cloverpit.core.stages.rules import MAX_STAGES, Stage

SHAPES = tuple(
    f"{short}x{long}"
    for short in range(1, SIDE + 1)
    for long in range(short, SIDE + 1)
    if short * long >= MIN_MATCH_SIZE
)

Reward = Annotated[int, Field(ge=0, le=1_000_000)]


class Credits(Rule):
    start: Count
    pull: Count
    all_lamps: Reward

    @model_validator(mode="after")
    def _can_pull(self) -> Self:
        if self.start < self.pull:
            raise RuleError(("start",), f"expected at least {self.pull}, the cost of a pull")
        return self


class Targets(Rule):
    first: Count
    widening: Count
    credits: Reward

    def after(self, passed: int) -> int:
        """The score to reach, once this many targets have been passed."""
        return (passed + 1) * self.first + self.widening * passed * (passed + 1) // 2

    def passed_by(self, score: int) -> int:
        """How many targets a score has passed. A formula, as one pay may pass very many."""
        slope = 2 * self.first - self.widening
        return (isqrt(slope**2 + 8 * self.widening * score) - slope) // (2 * self.widening)


class Scoring(Rule):
    gem: Count
    big_win: Annotated[int, Field(ge=1, le=10**12)]
    longest_cascade: Annotated[int, Field(ge=1, le=500)]

    def pay(self, size: int) -> int:
        return self.gem * (size - MIN_MATCH_SIZE + 1) * size


class GemsRules(Rule):
    credits: Credits
    targets: Targets
    scoring: Scoring
    shapes: dict[str, Name]
    stages: dict[Id, Stage[GemsStart]] = Field({}, max_length=MAX_STAGES)

    @model_validator(mode="after")
    def _names_every_shape(self) -> Self:
        for shape in self.shapes:
            if shape not in SHAPES:
                raise RuleError(("shapes", shape), f"expected one of {', '.join(SHAPES)}")
        if unnamed := [shape for shape in SHAPES if shape not in self.shapes]:
            raise RuleError(("shapes",), f"expected a name for {', '.join(unnamed)}")
        return self
