"""The model of a stage's `start`. What it leaves out is as in a new endless game."""

from typing import Annotated

from pydantic import Field

from cloverpit.core.schema import Count, Rule


class FruitStart(Rule):
    credits: Count | None = None
    level: Annotated[int, Field(ge=0, le=100)] = 0  # as if this many minigames had won a prize
