"""The entries of config/descent.yaml."""

from functools import cached_property, reduce
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from cloverpit.core.descent.count_words import extra_charges
from cloverpit.core.descent.counters import RunCounter
from cloverpit.core.descent.counts import SLOT_COUNTS
from cloverpit.core.descent.effects import Effects
from cloverpit.core.descent.effects.base import MAX_LEVEL, MAX_SLOTS
from cloverpit.core.descent.effects.hand import Play
from cloverpit.core.descent.strips import MAX_FACES
from cloverpit.core.fixed import ONE, Fixed, decimal_message
from cloverpit.core.messages import Listed, Message, listed, msg
from cloverpit.core.schema import Id, Money, Name, PositiveMoney, Ratio, Rule, RuleError
from cloverpit.core.store import MAX_OFFERS, Item
from cloverpit.core.symbols import COLUMNS, ROWS

MAX_FLOORS = 99  # endless ones included

Rarity: TypeAlias = Literal["common", "uncommon", "rare", "legendary"]
Trick: TypeAlias = Literal["nudge", "roll", "hold"]
SideCabinet: TypeAlias = Literal["fruit", "gems", "bricks"]
# What the rules can switch on, and a machine can do without.
Feature: TypeAlias = Literal["strips", "tools", "lift", "landings", "bosses", "assessment"]
RARITIES: tuple[Rarity, ...] = ("common", "uncommon", "rare", "legendary")
TRICKS: tuple[Trick, ...] = ("nudge", "roll", "hold")

Share = Annotated[Fixed, Ratio(0, 100)]
_Small = Annotated[int, Field(ge=0, le=100)]
_Some = Annotated[int, Field(ge=1, le=100)]
_FEWEST_FACES = ROWS + 2  # the window, and a face above and below it
_Faces = Annotated[int, Field(ge=_FEWEST_FACES, le=MAX_FACES)]
_Strip = Annotated[tuple[Id, ...], Field(min_length=_FEWEST_FACES, max_length=MAX_FACES)]


class Charm(Rule):
    name: Name
    family: Id
    rarity: Rarity
    effects: Annotated[Effects, Field(min_length=1)]
    level: Annotated[int, Field(ge=0, le=MAX_LEVEL)] = 0
    deed: Id | None = None  # the goal that unlocks it
    feat: Id | None = None  # or the achievement at another cabinet that does
    picture: Id | None = None

    @model_validator(mode="after")
    def _is_played_one_way(self) -> Self:
        plays = [at for at, effect in enumerate(self.effects) if isinstance(effect, Play)]
        if len(plays) > 1:
            raise RuleError(("effects", plays[1], "kind"), "a charm can have only one `play`")
        return self

    @cached_property
    def play(self) -> Play | None:
        return next((effect for effect in self.effects if isinstance(effect, Play)), None)

    @cached_property
    def has_levels(self) -> bool:
        return any("level" in effect.reads for effect in self.effects)


class Mark(Rule):
    """What one marked cell does for each winning group that it is in."""

    name: Name
    add: Money = 0
    factor: Annotated[Fixed, Ratio(0, 1000)] = ONE
    charges: _Small = 0
    picture: Id | None = None

    def describe(self, name: Message) -> Message:
        gifts: list[Message | Listed] = []
        if self.add:
            gifts.append(msg("+{amount:money}", amount=self.add))
        if self.factor != ONE:
            gifts.append(msg("×{factor}", factor=decimal_message(self.factor)))
        if self.charges:
            gifts.append(extra_charges(self.charges))
        if not gifts:
            return msg("Each {mark:lower} symbol in a win gives nothing.", mark=name)
        both = reduce(lambda first, second: listed((first, second)), gifts)  # "a and b and c"
        return msg("Each {mark:lower} symbol in a win gives {gifts}.", mark=name, gifts=both)


class RuleChange(Rule):
    """A house rule, a stake or a modifier."""

    name: Name
    effects: Effects = ()

    @model_validator(mode="after")
    def _is_no_charm(self) -> Self:
        for at, effect in enumerate(self.effects):
            if effect.needs_charm or effect.reads & {"level", *SLOT_COUNTS}:
                raise RuleError(("effects", at, "kind"), "only a charm has a level or a neighbour")
        return self


class StartingMachine(RuleChange):
    """Or a challenge, which is a machine with a set build."""

    blurb: Annotated[str, StringConstraints(max_length=120)] = ""
    deed: Id | None = None
    without: Annotated[tuple[Feature, ...], Field(max_length=6)] = ()
    charms: Annotated[tuple[Id, ...], Field(max_length=MAX_SLOTS)] = ()
    tools: Annotated[tuple[Id, ...], Field(max_length=3)] = ()
    picture: Id | None = None
    # Each reel's symbols from the top, in place of a deal.
    strips: Annotated[tuple[_Strip, ...], Field(min_length=COLUMNS, max_length=COLUMNS)] | None = (
        None
    )


class Guide(Rule):
    """What the guided first floor gives, so that each lesson can be followed."""

    modifier: Id  # for that floor
    charm: Id  # on offer until one is bought
    tool: Id


class StripRules(Rule):
    faces: _Faces
    fewest: _Faces
    most: _Faces
    wilds: Annotated[int, Field(ge=0, le=MAX_FACES)]  # the most that edits can bring a strip to

    @model_validator(mode="after")
    def _are_in_order(self) -> Self:
        if not self.fewest <= self.faces <= self.most:
            raise RuleError(("faces",), f"expected {self.fewest} to {self.most}")
        return self


class Floor(Rule):
    name: Name
    debt: PositiveMoney
    prices: Annotated[Fixed, Ratio(0, 1_000_000)]


class Assessment(Rule):
    """A floor's debt is at least the most that so many `spins` in a row have paid in the run."""

    spins: _Some


class UnlockGoal(Rule):
    """Players and files call it a deed."""

    name: Name
    feat: RunCounter
    need: PositiveMoney


class RunRules(Rule):
    starting_money: Money
    spins: _Some
    most_spins: _Some
    slots: Annotated[int, Field(ge=1, le=MAX_SLOTS)]
    lines: Annotated[tuple[Id, ...], Field(min_length=1, max_length=20)]
    house_rule_every: _Some
    early_reward: Share
    carried_spins: Annotated[Fixed, Ratio(0, 1)]
    interest: Share
    interest_cap: Share
    endless_growth: Annotated[Fixed, Ratio(1, 100)]
    retrigger_cap: Annotated[int, Field(ge=1, le=10)]


class TrickRules(Rule):
    charges: _Small
    most_charges: _Small
    per_spin: Annotated[int, Field(ge=0, le=4)]
    nudge_cost: _Some
    roll_cost: _Some
    hold_cost: _Some


class BonusGame(Rule):
    spins: _Some
    par: PositiveMoney  # the score that earns the whole reward


class BonusRoundRules(Rule):
    chance: Annotated[Fixed, Ratio(0, 1)]
    reward: Share
    games: dict[SideCabinet, BonusGame]


class Hazard(Rule):
    symbol: Id
    bites_at: Annotated[int, Field(ge=1, le=ROWS * COLUMNS)]
    bite: Share


class RarityRules(Rule):
    weight: _Some
    price: Money


class Rarities(Rule):
    common: RarityRules
    uncommon: RarityRules
    rare: RarityRules
    legendary: RarityRules | None = None  # as rare, if it is left out

    def of(self, rarity: Rarity) -> RarityRules:
        listed: RarityRules | None = getattr(self, rarity)
        return listed or self.rare


class Limits(Rule):
    """Purchases on one floor. Where one is left out, only the rising price limits them."""

    charms: _Small | None = None
    upgrades: _Small | None = None  # items that last for the run
    rerolls: _Small | None = None


class StoreRules(Rule):
    charm_offers: Annotated[int, Field(ge=0, le=MAX_OFFERS)]  # then tools, and then items
    restock_spins: _Some
    rarities: Rarities
    reroll: PositiveMoney
    resale: Annotated[Fixed, Ratio(0, 1)]
    limits: Limits = Field(default_factory=Limits)
    markup: Annotated[Fixed, Ratio(1, 10)]
    items: Annotated[dict[Id, Item], Field(max_length=200)]
