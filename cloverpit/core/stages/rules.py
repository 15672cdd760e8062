"""The model of one entry under a cabinet's `stages`."""

from collections.abc import Mapping
from typing import Annotated, Generic, Self, TypeAlias, TypeVar

from pydantic import Field, JsonValue, WithJsonSchema, model_validator

from cloverpit.core.schema import Id, Name, PositiveMoney, Rule, RuleError, Sentence

StartT = TypeVar("StartT", bound=Rule)

MAX_STAGES = 200
MAX_SPINS = 200
MAX_STARS = 3


class AtMost(Rule):
    at_most: Annotated[int, Field(ge=0, le=10**60)]


# Figures of the run by name, each with the least that it must reach or the most that it may.
Goal: TypeAlias = Annotated[dict[Id, PositiveMoney | AtMost], Field(min_length=1, max_length=3)]
# Any part of the cabinet's rules. `mods.shapes` gives it their shape, which no model can.
Twist: TypeAlias = Annotated[
    dict[str, JsonValue], WithJsonSchema({"type": "object", "properties": {}})
]


class Stage(Rule, Generic[StartT]):
    name: Name
    text: Sentence
    goal: Goal  # the first star
    stars: Annotated[tuple[Goal, ...], Field(max_length=MAX_STARS - 1)] = ()
    limit: Annotated[dict[Id, PositiveMoney], Field(min_length=1, max_length=3)]
    seed: Name | None = None  # makes every try draw the same
    start: StartT | None = None
    twist: Twist = Field({})

    @property
    def goals(self) -> tuple[Goal, ...]:
        """One for each star."""
        return (self.goal, *self.stars)

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if "spins" not in self.limit:
            raise RuleError(("limit",), "expected spins too, so that the stage always ends")
        if self.limit["spins"] > MAX_SPINS:
            raise RuleError(("limit", "spins"), f"expected at most {MAX_SPINS}")
        return self


def is_met(goal: Goal, figures: Mapping[str, int]) -> bool:
    return not (is_lost(goal, figures) or shortfall(goal, figures))


def is_lost(goal: Goal, figures: Mapping[str, int]) -> bool:
    return any(
        isinstance(need, AtMost) and figures[figure] > need.at_most for figure, need in goal.items()
    )


def shortfall(goal: Goal, figures: Mapping[str, int]) -> dict[str, int]:
    """How much more of each figure it takes."""
    return {
        figure: need - figures[figure]
        for figure, need in goal.items()
        if isinstance(need, int) and need > figures[figure]
    }
