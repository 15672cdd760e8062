"""The entries of config/descent.yaml."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from cloverpit.core.descent.effects import MAX_SLOTS, Effects, refuse_charm_effects
from cloverpit.core.descent.feats import Feat
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.schema import Id, Money, Name, PositiveMoney, Ratio, Rule
from cloverpit.core.store import MAX_OFFERS, Item
from cloverpit.core.symbols import COLUMNS, ROWS

MAX_FLOORS = 99  # endless ones included
MAX_LEVEL = 1_000_000

Rarity: TypeAlias = Literal["common", "uncommon", "rare"]
Trick: TypeAlias = Literal["nudge", "roll", "hold"]
SideCabinet: TypeAlias = Literal["fruit", "gems", "bricks"]
TRICKS: tuple[Trick, ...] = ("nudge", "roll", "hold")

Share = Annotated[Fixed, Ratio(0, 100)]
_Small = Annotated[int, Field(ge=0, le=100)]
_Some = Annotated[int, Field(ge=1, le=100)]


class Charm(Rule):
    name: Name
    family: Id
    rarity: Rarity
    effects: Annotated[Effects, Field(min_length=1)]
    level: Annotated[int, Field(ge=0, le=MAX_LEVEL)] = 0
    deed: Id | None = None
    feat: Id | None = None  # an achievement at another cabinet
    picture: Id | None = None


class Mark(Rule):
    """What one marked cell does for each winning group that it is in."""

    name: Name
    add: Money = 0
    factor: Annotated[Fixed, Ratio(0, 1000)] = ONE
    charges: _Small = 0
    picture: Id | None = None


class Decree(Rule):
    """A house rule or a stake."""

    name: Name
    effects: Effects = ()

    @model_validator(mode="after")
    def _is_no_charm(self) -> Self:
        refuse_charm_effects(self.effects)
        return self


class StartingMachine(Decree):
    blurb: Annotated[str, StringConstraints(max_length=120)] = ""
    deed: Id | None = None


class Floor(Rule):
    name: Name
    debt: PositiveMoney
    prices: Annotated[Fixed, Ratio(0, 1_000_000)]


class Deed(Rule):
    name: Name
    feat: Feat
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


class SideGame(Rule):
    spins: _Some
    par: PositiveMoney  # the score that earns the whole reward


class SideGoRules(Rule):
    chance: Annotated[Fixed, Ratio(0, 1)]
    reward: Share
    games: dict[SideCabinet, SideGame]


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

    def of(self, rarity: Rarity) -> RarityRules:
        return {"common": self.common, "uncommon": self.uncommon, "rare": self.rare}[rarity]


class Limits(Rule):
    """For one floor. Without them a lead buys a greater lead, and the first floors decide."""

    charms: _Small
    upgrades: _Small  # items that last for the run
    rerolls: _Small


class StoreRules(Rule):
    charm_offers: Annotated[int, Field(ge=0, le=MAX_OFFERS)]  # items fill the other shelves
    restock_spins: _Some
    rarities: Rarities
    reroll: PositiveMoney
    resale: Annotated[Fixed, Ratio(0, 1)]
    limits: Limits
    markup: Annotated[Fixed, Ratio(1, 10)]
    items: Annotated[dict[Id, Item], Field(max_length=200)]
