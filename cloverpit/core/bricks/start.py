"""The model of a stage's `start`. What it leaves out is as in a new endless game."""

from pydantic import Field

from cloverpit.core.schema import Count, Id, Rule


class StartingPoster(Rule):
    bounty: Count
    spins: Count


class BricksStart(Rule):
    coins: Count | None = None
    powers: tuple[Id, ...] = ()  # the heroes who have lent one
    board: dict[Id, StartingPoster] = Field({})  # by hero
