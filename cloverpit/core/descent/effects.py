"""The closed vocabulary of charms, house rules, stakes and starting machines.

An effect does one of three things: it changes the pay as it is counted, it stands and changes
the machine, or it waits for a trigger.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core import effects as classic
from cloverpit.core.descent.counts import GROUP_COUNTS, WINDOW_COUNTS, Filter, Gated
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.schema import Id, PositiveMoney, Ratio, Rule, RuleError
from cloverpit.core.symbols import COLUMNS

MAX_SLOTS = 8
MAX_COMPOUNDING = 15  # times that one `multiply` can apply

Stat: TypeAlias = Literal[
    "spins", "charges", "slots", "purchases", "nudge_cost", "roll_cost", "hold_cost", "free_tricks"
]
RateName: TypeAlias = Literal["debt", "prices", "interest", "interest_cap", "early_reward", "bite"]
Trigger: TypeAlias = Literal[
    "spin", "win", "loss", "bite", "floor", "payment", "shortfall", "purchase", "sale"
]
SPIN_TRIGGERS = frozenset(("spin", "win", "loss", "bite"))

Chance = Annotated[Fixed, Ratio(0.0001, 1)]
Ids = Annotated[tuple[Id, ...], Field(min_length=1, max_length=20)]

_NEEDS_EACH = "is counted in one group, so it needs a pay effect with `each`"


class _Paying(Gated):
    """Acts on `each` winning group that the filter takes, or else on the spin's sum."""

    each: Filter | None = None

    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        if self.each:
            self.refuse_counts(WINDOW_COUNTS, "is counted over the window, so leave `each` out")
        else:
            self.refuse_counts(GROUP_COUNTS, _NEEDS_EACH)
        return self


class Add(_Paying):
    kind: Literal["add"]
    amount: PositiveMoney


class Percent(_Paying):
    kind: Literal["percent"]
    amount: Annotated[Fixed, Ratio(-1, 1000)]


class Multiply(_Paying):
    """With `per`, it compounds."""

    kind: Literal["multiply"]
    factor: Annotated[Fixed, Ratio(0, 1000)]


class Ramp(_Paying):
    """One multiplier, which starts at 1 and rises by `step` for each thing counted."""

    kind: Literal["ramp"]
    step: Annotated[Fixed, Ratio(0.0001, 1000)]


class Repeat(_Paying):
    """The group pays again, and counts again as a group."""

    kind: Literal["repeat"]
    each: Filter
    again: Annotated[int, Field(ge=1, le=10)] = 1


class _Steering(Gated):
    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        later = WINDOW_COUNTS | GROUP_COUNTS | {"luck"}
        self.refuse_counts(later, "is not known before the reels are drawn")
        return self


class SymbolBonus(classic.SymbolBonus, _Steering):
    pass


class Luck(classic.Luck, _Steering):
    pass


class Convert(Rule):
    kind: Literal["convert"]
    symbol: Id
    into: Id
    share: Chance = ONE


class PutMark(Rule):
    kind: Literal["mark"]
    mark: Id
    chance: Chance
    symbol: Id | None = None


class Tame(Rule):
    kind: Literal["tame"]


class Open(Rule):
    kind: Literal["open"]
    lines: Ids


class Shut(Rule):
    kind: Literal["shut"]
    lines: Ids


class Jam(Rule):
    kind: Literal["jam"]
    reels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=COLUMNS)], ...],
        Field(min_length=1, max_length=COLUMNS - 1),
    ]


class Adjust(Rule):
    kind: Literal["adjust"]
    stat: Stat
    by: Annotated[int, Field(ge=-100, le=100)]


class Rate(Rule):
    kind: Literal["rate"]
    of: RateName
    amount: Annotated[Fixed, Ratio(-1, 100)]


class Echo(Rule):
    kind: Literal["echo"]
    side: Literal["left", "right"]


class Mute(Rule):
    kind: Literal["mute"]
    slot: Annotated[int, Field(ge=1, le=MAX_SLOTS)]


class _Triggered(Gated):
    trigger: Trigger

    @model_validator(mode="after")
    def _counts_are_known(self) -> Self:
        self.refuse_counts(GROUP_COUNTS, _NEEDS_EACH)
        if self.trigger not in SPIN_TRIGGERS:
            self.refuse_counts(WINDOW_COUNTS, "needs a trigger of spin, win, loss or bite")
        return self


class Gain(_Triggered):
    kind: Literal["gain"]
    what: Literal["money", "debt"]
    share: Annotated[Fixed, Ratio(0.0001, 100)]  # of the floor's listed debt


class Grant(_Triggered):
    kind: Literal["grant"]
    what: Literal["charges", "spins"]
    amount: Annotated[int, Field(ge=1, le=100)]


class Grow(_Triggered):
    kind: Literal["grow"]
    by: Annotated[int, Field(ge=-1000, le=1000)] = 1


class Reset(_Triggered):
    kind: Literal["reset"]


class Shatter(_Triggered):
    kind: Literal["shatter"]


PayEffect: TypeAlias = Add | Percent | Multiply | Ramp | Repeat
Reaction: TypeAlias = Gain | Grant | Grow | Reset | Shatter
ReelEffect: TypeAlias = SymbolBonus | Luck | Convert | PutMark | Tame
RuleEffect: TypeAlias = classic.PayUpgrade | Open | Shut | Jam | Adjust | Rate | Echo | Mute
Effect = Annotated[PayEffect | Reaction | ReelEffect | RuleEffect, Field(discriminator="kind")]
Effects = Annotated[tuple[Effect, ...], Field(max_length=5)]

# The order in which a sum is worked out.
PAY_STAGES = {"add": 0, "percent": 1, "multiply": 2, "ramp": 2, "repeat": 3}
REACTIONS = frozenset(("gain", "grant", "grow", "reset", "shatter"))


def refuse_charm_effects(effects: Effects) -> None:
    """Only a charm has a level and a place on the shelf."""
    for at, effect in enumerate(effects):
        counts_level = isinstance(effect, Gated) and "level" in effect.reads
        if counts_level or isinstance(effect, Grow | Reset | Shatter | Echo):
            raise RuleError(("effects", at, "kind"), "only a charm has a level or a neighbour")
