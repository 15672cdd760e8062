"""The shape of config/fruit.yaml."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.fruit.features import NUMBERS as NUMBERS
from cloverpit.core.fruit.features import REELS as REELS
from cloverpit.core.fruit.features import Allowance, Betting, Closeness, Dealing, Trail
from cloverpit.core.fruit.minigames import MinigameKind, MinigameRules
from cloverpit.core.fruit.start import FruitStart
from cloverpit.core.schema import Id, Name, Rule, RuleError
from cloverpit.core.stages.rules import MAX_STAGES, Stage

_POINTS_STEP = 5  # a short round's prizes are rounded to this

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
    # Each reel runs this many numbers behind the one on its left, so that mashing is not close.
    lag: Annotated[int, Field(ge=0, lt=NUMBERS)] = 0

    def number_at(self, tick: int, reel: int) -> int:
        """What a running number reel shows, `tick` milliseconds into the spin."""
        return (tick // self.step_ms - reel * self.lag) % NUMBERS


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
    closeness: Closeness | None = None
    betting: Betting | None = None
    holds: Allowance | None = None
    nudges: Allowance | None = None
    trail: Trail | None = None
    dealing: Dealing | None = None
    stages: dict[Id, Stage[FruitStart]] = Field({}, max_length=MAX_STAGES)

    @property
    def factors(self) -> list[int]:
        """Every multiplier that can be held, smallest first."""
        return sorted({reward.multiplier for reward in self.rewards})

    def most_bet(self, money: int) -> int:
        return min(money, self.betting.most) if self.betting else money

    def times_at(self, square: int) -> int:
        return self.trail.squares[square - 1] if self.trail and square else 1

    def round_at(self, square: int) -> int:
        """The milliseconds that a minigame lasts, if it is collected on that square."""
        whole = self.minigames.duration
        return min(whole, self.trail.round) if self.trail and square < self.trail.top else whole

    def games_at(self, square: int) -> list[MinigameKind]:
        playable, dealing = self.minigames.games, self.dealing
        if dealing and self.trail and square == self.trail.top:
            return [game for game in playable if game in dealing.at_top]
        return [game for game in playable if game in ((dealing and dealing.games) or playable)]

    def rewards_at(self, square: int) -> tuple[Reward, ...]:
        """A short round's prizes need fewer points, in proportion."""
        length, whole = self.round_at(square), self.minigames.duration
        if length == whole:
            return self.rewards
        steps = (round(reward.points * length / whole / _POINTS_STEP) for reward in self.rewards)
        return tuple(
            reward.model_copy(update={"points": max(1, step * _POINTS_STEP)})
            for reward, step in zip(self.rewards, steps, strict=True)
        )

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
        for key in ("games", "at_top") if self.dealing else ():
            for index, game in enumerate(getattr(self.dealing, key) or ()):
                if game not in self.minigames.games:
                    raise RuleError(("dealing", key, index), "must be a game under `minigames`")
        return self
