"""The model of config/bricks.yaml."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.bricks.start import BricksStart
from cloverpit.core.fixed import ONE, Fixed, scale
from cloverpit.core.schema import Id, Name, Ratio, Rule, RuleError
from cloverpit.core.stages.rules import MAX_STAGES, Stage

# The cabinet has a picture for each of these, so a mod can change them but not add to them.
FIGURES = ("astronaut", "knight", "pirate", "ninja", "cowboy", "robot", "wizard", "karate")
MODIFIERS = ("fast", "slow", "crazy", "golden", "three_rows")
REELS = 3
PARTS = len(FIGURES)

Coins = Annotated[int, Field(ge=0, le=1_000_000)]
Speed = Annotated[Fixed, Ratio(0.5, 300)]
Factor = Annotated[Fixed, Ratio(0.1, 3)]
Strip = Annotated[list[Id], Field(min_length=PARTS, max_length=PARTS)]


class Figure(Rule):
    name: Name
    value: Annotated[Fixed, Ratio(0.01, 10_000)]


class Strips(Rule):
    heads: Strip
    bodies: Strip
    legs: Strip


class Bets(Rule):
    starting_coins: Annotated[int, Field(ge=1, le=1_000_000)]
    top_bet: Annotated[int, Field(ge=1, le=100)]
    most_coins: Annotated[int, Field(ge=1, le=1_000_000)] | None = None

    def coins_kept(self, held: int, pay: int) -> int:
        """How much of a win fits in the purse. All of it counts as score."""
        return pay if self.most_coins is None else max(0, min(pay, self.most_coins - held))


class Nudges(Rule):
    most: Annotated[int, Field(ge=0, le=5)]
    cost: Coins
    share: Annotated[Fixed, Ratio(0, 1)]


class Speeds(Rule):
    start: Speed
    growth: Annotated[Fixed, Ratio(1.01, 4)]
    level_score: Annotated[int, Field(ge=1, le=1_000_000)]
    top: Speed
    run_up_ms: Annotated[int, Field(ge=100, le=3000)]

    @cached_property
    def by_level(self) -> tuple[Fixed, ...]:
        speeds = [self.start]
        while speeds[-1] < self.top:
            speeds.append(min(self.top, scale(speeds[-1], self.growth)))
        return tuple(speeds)

    def level(self, score: int) -> int:
        """The speed level, counted from 0."""
        return min(score // self.level_score, len(self.by_level) - 1)

    def at(self, score: int) -> Fixed:
        """The speed at this score, in parts a second."""
        return self.by_level[self.level(score)]


class Modifier(Rule):
    name: Name
    cost: Coins
    speeds: Annotated[tuple[Factor, ...], Field(min_length=1, max_length=6)] = (ONE,)
    bonus: Annotated[Fixed, Ratio(0, 10)] = 0
    pairs_win: bool = False
    side_columns_win: bool = False


NO_MODIFIER = Modifier(name="No modifier", cost=0)


class BricksRules(Rule):
    figures: dict[Id, Figure]
    strips: Strips
    bets: Bets
    nudges: Nudges
    speed: Speeds
    store: dict[Id, Modifier]
    stages: dict[Id, Stage[BricksStart]] = Field({}, max_length=MAX_STAGES)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        _expect_each(("figures",), self.figures, FIGURES)
        _expect_each(("store",), self.store, MODIFIERS)
        for name, strip in self.strips:
            _expect_each(("strips", name), strip, FIGURES)
        if self.bets.most_coins and self.bets.most_coins < self.bets.starting_coins:
            raise RuleError(("bets", "most_coins"), "expected at least the starting coins, or null")
        if self.speed.top < self.speed.start:
            raise RuleError(("speed", "top"), "expected at least the starting speed")
        if self.nudges.most * self.nudges.share > ONE:
            message = f"{self.nudges.most} nudges would take more than the whole win"
            raise RuleError(("nudges", "share"), message)
        return self

    @cached_property
    def reels(self) -> tuple[tuple[str, ...], ...]:
        """The strips, from the top down."""
        return tuple(tuple(strip) for _, strip in self.strips)

    @cached_property
    def ranked(self) -> list[str]:
        """The figures, the best paid first."""
        return sorted(FIGURES, key=lambda figure: -self.figures[figure].value)

    def modifier(self, name: str | None) -> Modifier:
        return self.store[name] if name else NO_MODIFIER


def _expect_each(path: tuple[str, ...], given: Collection[str], wanted: tuple[str, ...]) -> None:
    if sorted(given) != sorted(wanted):
        raise RuleError(path, f"expected each of these once, and no other: {', '.join(wanted)}")
