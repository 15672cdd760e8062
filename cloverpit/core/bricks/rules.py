"""The model of config/bricks.yaml."""

from collections.abc import Collection
from functools import cached_property
from itertools import product
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core.bricks.start import BricksStart
from cloverpit.core.fixed import ONE, Fixed, scale
from cloverpit.core.schema import Id, Name, Ratio, Rule, RuleError
from cloverpit.core.stages.rules import MAX_STAGES, Stage

# The cabinet has a picture for each of these, so a mod can change them but not add to them.
FIGURES = ("astronaut", "knight", "pirate", "ninja", "cowboy", "robot", "wizard", "karate")
MODIFIERS = ("fast", "slow", "crazy", "golden", "three_rows")
ReelName: TypeAlias = Literal["heads", "bodies", "legs"]
REEL_NAMES: tuple[ReelName, ...] = ("heads", "bodies", "legs")
REELS = len(REEL_NAMES)
MAX_POSTERS = 3
PARTS = len(FIGURES)

Coins = Annotated[int, Field(ge=0, le=1_000_000)]
Speed = Annotated[Fixed, Ratio(0.5, 300)]
Factor = Annotated[Fixed, Ratio(0.1, 3)]
Growth = Annotated[Fixed, Ratio(1.01, 4)]
Spins = Annotated[int, Field(ge=1, le=99)]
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


class Easing(Rule):
    """Slower growth from some speed on, so that a late stop can still be aimed."""

    above: Speed
    growth: Growth


class Speeds(Rule):
    start: Speed
    growth: Growth
    level_score: Annotated[int, Field(ge=1, le=1_000_000)]
    top: Speed
    run_up_ms: Annotated[int, Field(ge=100, le=3000)]
    easing: Easing | None = None

    @cached_property
    def by_level(self) -> tuple[Fixed, ...]:
        speeds = [self.start]
        while speeds[-1] < self.top:
            growth = self.growth
            if self.easing and speeds[-1] >= self.easing.above:
                growth = min(growth, self.easing.growth)
            speeds.append(min(self.top, scale(speeds[-1], growth)))
        return tuple(speeds)

    def level(self, score: int) -> int:
        """The speed level, counted from 0."""
        return min(score // self.level_score, len(self.by_level) - 1)

    def at(self, score: int) -> Fixed:
        """The speed at this score, in parts a second."""
        return self.by_level[self.level(score)]


class Effects(Rule):
    """What a modifier or a power does to one spin."""

    speeds: Annotated[tuple[Factor, ...], Field(min_length=1, max_length=6)] = (ONE,)
    bonus: Annotated[Fixed, Ratio(0, 10)] = 0
    bounty_bonus: Annotated[Fixed, Ratio(0, 10)] = 0
    toll_cut: Annotated[Fixed, Ratio(0, 0.9)] = 0
    pairs_win: bool = False
    side_columns_win: bool = False
    free_nudges: bool = False
    no_nudges: bool = False
    no_twist: bool = False
    keeps_poster: bool = False

    def joined(self, other: "Effects") -> "Effects":
        """Speeds multiply and bonuses add. Of anything else, the stronger counts."""
        both = {
            name: max(getattr(self, name), getattr(other, name)) for name in Effects.model_fields
        }
        both["speeds"] = tuple(scale(*pair) for pair in product(self.speeds, other.speeds))
        both["bonus"] = self.bonus + other.bonus
        both["bounty_bonus"] = self.bounty_bonus + other.bounty_bonus
        return Effects.model_construct(**both)


class Modifier(Effects):
    name: Name
    cost: Coins


NO_MODIFIER = Modifier(name="No modifier", cost=0)


class Power(Effects):
    name: Name


class Wanted(Rule):
    """The board. Each new poster draws a hero, one of `bounties` and one of `spins`."""

    posters: Annotated[int, Field(ge=1, le=MAX_POSTERS)]
    bounties: Annotated[tuple[Annotated[int, Field(ge=1, le=1000)], ...], Field(min_length=1)]
    spins: Annotated[tuple[Spins, ...], Field(min_length=1)]
    rise: Annotated[int, Field(ge=-100, le=100)] = 0  # of a bounty, for each spin that it is left
    pair_share: Annotated[Fixed, Ratio(0, 1)] = ONE  # of the bounty, for two parts of the three
    heroes: tuple[Id, ...] = FIGURES


class Twist(Rule):
    """A change to the task of stopping the reels."""

    reverse: tuple[ReelName, ...] = ()
    shutter: tuple[ReelName, ...] = ()
    order: tuple[ReelName, ...] = REEL_NAMES

    @model_validator(mode="after")
    def _stops_each_reel(self) -> Self:
        _expect_each(("order",), self.order, REEL_NAMES)
        return self


NO_TWIST = Twist.model_construct()


def reel_numbers(names: tuple[ReelName, ...]) -> list[int]:
    return [REEL_NAMES.index(name) for name in names]


class Twists(Rule):
    each: Literal["level", "spin"] = "level"
    cycle: Annotated[tuple[Twist, ...], Field(min_length=1)]


class Toll(Rule):
    every: Spins
    first: Coins
    rise: Coins

    def next_after(self, spins: int) -> tuple[int, int]:
        """How many more spins end with the next toll, and how much it is."""
        paid, since = divmod(spins, self.every)
        return self.every - since, self.first + paid * self.rise


class BricksRules(Rule):
    figures: dict[Id, Figure]
    strips: Strips
    bets: Bets
    nudges: Nudges
    speed: Speeds
    store: dict[Id, Modifier]
    sold_out: tuple[Id, ...] = ()
    wanted: Wanted | None = None
    powers: dict[Id, Power] | None = None  # by the hero who lends it
    twists: Twists | None = None
    toll: Toll | None = None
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

    @model_validator(mode="after")
    def _names_what_exists(self) -> Self:
        expect_among(("sold_out",), self.sold_out, MODIFIERS)
        expect_among(("powers",), self.hero_powers, FIGURES)
        if self.wanted:
            expect_among(("wanted", "heroes"), self.wanted.heroes, FIGURES)
            if len(self.wanted.heroes) < self.wanted.posters:
                raise RuleError(("wanted", "heroes"), "expected a hero for each poster")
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

    @property
    def hero_powers(self) -> dict[str, Power]:
        return self.powers or {}

    def effects(self, modifier: str | None, power: str | None) -> Effects:
        """`power` is the hero who lent it."""
        return self._joined[modifier, power] if power else self.modifier(modifier)

    @cached_property
    def _joined(self) -> dict[tuple[str | None, str], Effects]:
        return {
            (name, hero): self.modifier(name).joined(power)
            for name in (None, *MODIFIERS)
            for hero, power in self.hero_powers.items()
        }


def _expect_each(path: tuple[str, ...], given: Collection[str], wanted: tuple[str, ...]) -> None:
    if sorted(given) != sorted(wanted):
        raise RuleError(path, f"expected each of these once, and no other: {', '.join(wanted)}")


def expect_among(path: tuple[str, ...], given: Collection[str], known: Collection[str]) -> None:
    if len({*given} & {*known}) < len(given):
        raise RuleError(
            path, f"expected only these, each once at most: {', '.join(known) or 'none'}"
        )
