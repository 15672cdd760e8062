"""The model of config/gems.yaml."""

from math import isqrt
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.gems.board import ARROWS, SIDE, Arrow, Gem
from cloverpit.core.gems.matching import MIN_MATCH_SIZE, Match
from cloverpit.core.gems.specials import Setting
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
Size = Annotated[int, Field(ge=MIN_MATCH_SIZE, le=SIDE * SIDE)]  # gems
_FOUR = Field(min_length=4, max_length=4)  # with none to three colours out

_MAX_SHIFTS = 99


class Credits(Rule):
    start: Count
    pull: Count
    all_lamps: Reward
    big_win: Reward = 0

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


class Cascades(Rule):
    """Each step multiplies by one more than the last."""

    most: Annotated[tuple[Count, ...], _FOUR]


class ExactShifts(Rule):
    size: Size  # of the smallest match that earns one
    start: Annotated[int, Field(ge=0, le=_MAX_SHIFTS)]
    most: Annotated[int, Field(ge=1, le=_MAX_SHIFTS)]
    per_turn: Annotated[int, Field(ge=0, le=_MAX_SHIFTS)]  # that can be earned
    lights_pair: bool  # its largest match lights both lamps

    @model_validator(mode="after")
    def _can_be_held(self) -> Self:
        if self.start > self.most:
            raise RuleError(("start",), f"expected at most {self.most}, as no more can be held")
        return self


class SpecialGems(Rule):
    """The smallest match that leaves each. One that could leave either leaves a halo."""

    flare: Size | None = None
    halo: Size | None = None
    blast: Reward  # for each gem that a flare clears, times `scoring.gem`


class GemsRules(Rule):
    credits: Credits
    targets: Targets
    scoring: Scoring
    shapes: dict[str, Name]
    spare_roll: Annotated[int, Field(ge=0, le=1000)] = 0  # percent added to the next turn
    cascades: Cascades | None = None
    exact_shifts: ExactShifts | None = None
    specials: SpecialGems | None = None
    # A turn's mean score, in units of `scoring.gem`.
    forecast: Annotated[tuple[Reward, ...], _FOUR] | None = None
    colours: dict[Gem, Annotated[int, Field(ge=0, le=100)]] = Field(
        {}
    )  # each multiplies its matches
    jammed: tuple[Arrow, ...] = ()
    stages: dict[Id, Stage[GemsStart]] = Field({}, max_length=MAX_STAGES)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """Those that a pull lights."""
        return tuple(arrow for arrow in ARROWS if arrow not in self.jammed)

    @property
    def most_shifts(self) -> int:
        return self.exact_shifts.most if self.exact_shifts else 0

    @property
    def shift_lights_pair(self) -> bool:
        return self.exact_shifts is not None and self.exact_shifts.lights_pair

    @property
    def blast_pay(self) -> int:
        return self.specials.blast * self.scoring.gem if self.specials else 0

    def pay(self, match: Match) -> int:
        return self.scoring.pay(match.size) * self.colours.get(match.gem, 1)

    def most_factor(self, colours_out: int) -> int:
        return self.cascades.most[colours_out] if self.cascades else 1

    def factor(self, step: int, colours_out: int) -> int:
        """The multiplier at this step of a cascade, counting from 1."""
        return min(step, self.most_factor(colours_out))

    def earns_shift(self, size: int, held: int, earned: int) -> bool:
        """`earned` is how many this turn has already."""
        shifts = self.exact_shifts
        return bool(
            shifts and size >= shifts.size and held < shifts.most and earned < shifts.per_turn
        )

    def setting_left_by(self, size: int) -> Setting | None:
        if specials := self.specials:
            for setting, least in ((Setting.HALO, specials.halo), (Setting.FLARE, specials.flare)):
                if least and size >= least:
                    return setting
        return None

    @model_validator(mode="after")
    def _can_roll(self) -> Self:
        if not self.arrows:
            raise RuleError(("jammed",), "expected at least one arrow to be left free")
        return self

    @model_validator(mode="after")
    def _names_every_shape(self) -> Self:
        for shape in self.shapes:
            if shape not in SHAPES:
                raise RuleError(("shapes", shape), f"expected one of {', '.join(SHAPES)}")
        if unnamed := [shape for shape in SHAPES if shape not in self.shapes]:
            raise RuleError(("shapes",), f"expected a name for {', '.join(unnamed)}")
        return self
