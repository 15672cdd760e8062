"""The whole of config/arcade.yaml."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core.catalogue import GAMES, machines
from cloverpit.core.schema import Count, Id, Name, PositiveMoney, Rule, RuleError, Sentence

Tickets = Annotated[int, Field(ge=0, le=1_000_000)]
Percent = Annotated[int, Field(ge=0, le=300)]
# A run's figures by name: score, spins, best_pay, rounds_cleared, and each game's own counters.
Figures: TypeAlias = Mapping[str, int]


class TicketRate(Rule):
    """A finished run pays `each` tickets for every `per` of a figure, up to `most`."""

    per: Annotated[dict[Id, PositiveMoney], Field(max_length=20)]
    each: Tickets = 1
    most: Tickets

    def tickets_for(self, run: Figures) -> int:
        steps = sum(run.get(figure, 0) // per for figure, per in self.per.items())
        return min(self.most, steps * self.each)


class Achievement(Rule):
    name: Name
    text: Sentence
    game: Id | None = None  # None counts every game
    figure: Id
    # The best single run, the sum of all runs, or the number of games in which it is above 0.
    over: Literal["run", "lifetime", "games"] = "run"
    goal: PositiveMoney
    tickets: Tickets


class Paint(Rule):
    """The hues of a cabinet that a finish replaces, in degrees."""

    hue: Annotated[int, Field(ge=0, le=360)]
    spread: Annotated[int, Field(ge=1, le=180)]


class Finish(Rule):
    kind: Literal["finish"]
    name: Name
    price: Count
    cabinet: Id
    hue: Annotated[int, Field(ge=0, le=360)]
    saturation: Percent = 100
    brightness: Percent = 100


class Tune(Rule):
    kind: Literal["tune"]
    name: Name
    price: Count
    track: Literal["bossa", "boogie", "nocturne"]


class Decoration(Rule):
    kind: Literal["decoration"]
    name: Name
    price: Count


class Toy(Rule):
    """One from the counter's shelves, which then stands in the hall."""

    kind: Literal["toy"]
    name: Name
    price: Count


Prize: TypeAlias = Finish | Tune | Decoration | Toy
Metres = Annotated[float, Field(ge=-20, le=20)]
AttractionId: TypeAlias = Literal[
    "fairy_lights", "footlights", "balloons", "airship", "searchlights", "fireworks"
]


class Attraction(Rule):
    """It comes to the hall once the player has this many stars from stages."""

    name: Name
    stars: Count


class Secret(Rule):
    """Something in the hall that a walker can find, once."""

    name: Name  # its prompt
    text: Sentence
    at: tuple[Metres, Metres, Metres]  # east, north and up
    tickets: Tickets = 0
    prize: Id | None = None  # a mod may have removed it


class ArcadeRules(Rule):
    tickets: dict[Id, TicketRate]
    star_tickets: Tickets = 0
    achievements: Annotated[dict[Id, Achievement], Field(max_length=200)]
    paints: dict[Id, Paint]
    prizes: Annotated[
        dict[Id, Annotated[Prize, Field(discriminator="kind")]], Field(max_length=120)
    ]
    # By game: the score that each of its bots usually makes.
    par: dict[Id, dict[Literal["random", "greedy", "planner"], PositiveMoney]]
    attractions: dict[AttractionId, Attraction]
    secrets: Annotated[dict[Id, Secret], Field(max_length=50)]

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        games = f"expected one of the games: {', '.join(GAMES)}"
        for game in self.tickets.keys() - GAMES.keys():
            raise RuleError(("tickets", game), games)
        for game in self.par.keys() - GAMES.keys():
            raise RuleError(("par", game), games)
        for name, achievement in self.achievements.items():
            if achievement.game not in (None, *GAMES):
                raise RuleError(("achievements", name, "game"), games)
        for cabinet in self.paints.keys() - set(machines()):
            raise RuleError(("paints", cabinet), f"expected one of: {', '.join(machines())}")
        for name, prize in self.prizes.items():
            if isinstance(prize, Finish) and prize.cabinet not in self.paints:
                message = f"expected one of the paints: {', '.join(self.paints)}"
                raise RuleError(("prizes", name, "cabinet"), message)
        return self


def describe(rules: ArcadeRules) -> list[str]:
    rewards = sum(achievement.tickets for achievement in rules.achievements.values())
    prices = sum(prize.price for prize in rules.prizes.values())
    return [
        f"{len(rules.achievements)} achievements, worth {rewards:,} tickets",
        f"{len(rules.prizes)} prizes, costing {prices:,} tickets",
    ]
