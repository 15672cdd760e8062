"""The entries of config/descent.yaml for tools, bosses, landings and their events."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from cloverpit.core.descent.changes import BossChanges, EventChanges, HandChanges
from cloverpit.core.descent.counts import GROUP_COUNTS, SLOT_COUNTS, When
from cloverpit.core.descent.parts import Rarities, Rarity, Share
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.schema import Id, Name, Ratio, Rule, RuleError
from cloverpit.core.store import MAX_OFFERS

MAX_POCKET = 5
MAX_DOORS = 3  # besides one for a prize

# The sides of a build that the Collector can play against.
Trait: TypeAlias = Literal["charm", "symbol", "line", "tricks", "stacks", "pocket"]
DoorKind: TypeAlias = Literal["dealer", "workshop", "event", "side_go", "hard", "prize"]

_Blurb = Annotated[str, StringConstraints(max_length=200)]
_Small = Annotated[int, Field(ge=0, le=100)]
_Offers = Annotated[int, Field(ge=1, le=MAX_OFFERS)]
_Markup = Annotated[Fixed, Ratio(1, 10)]


class Tool(Rule):
    name: Name
    rarity: Rarity
    does: HandChanges
    picture: Id | None = None


class PocketRules(Rule):
    size: Annotated[int, Field(ge=1, le=MAX_POCKET)]
    offers: Annotated[int, Field(ge=0, le=MAX_OFFERS)]  # of tools, in a floor's store
    rarities: Rarities
    markup: _Markup


class Move(Rule):
    name: Name
    does: BossChanges
    answer: When  # a spin that meets this stops the move
    against: Trait | None = None

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.answer.count in GROUP_COUNTS | SLOT_COUNTS | {"level"}:
            raise RuleError(("answer", "count"), "expected a count of the run or of the window")
        return self


class Boss(Rule):
    name: Name
    blurb: _Blurb = ""
    every: Annotated[int, Field(ge=1, le=30)]  # spins
    bribe: Share | None = None  # of the debt, to call off one move
    moves: Annotated[tuple[Move, ...], Field(min_length=1, max_length=8)]
    picture: Id | None = None

    @property
    def needs_strips(self) -> bool:
        return all(any(change.needs_strips for change in move.does) for move in self.moves)


class FinalePhase(Rule):
    boss: Id
    share: Annotated[Fixed, Ratio(0.01, 100)]  # of the floor's debt
    spins: _Small = 0  # given as it begins
    charges: _Small = 0


class Finale(Rule):
    earliest: Annotated[int, Field(ge=1, le=20)]  # a run with fewer floors has no finale
    spin_cap: Annotated[Fixed, Ratio(0.01, 100)]  # of a phase's debt, that one spin can bring
    phases: Annotated[tuple[FinalePhase, ...], Field(min_length=1, max_length=5)]


class Choice(Rule):
    """It costs, does, and then gambles, in that order."""

    name: Name
    cost: Share = 0
    does: EventChanges = ()
    chance: Annotated[Fixed, Ratio(0, 1)] = ONE
    wins: EventChanges = ()
    loses: EventChanges = ()

    @model_validator(mode="after")
    def _is_a_trade(self) -> Self:
        if not (self.does or self.wins or self.loses):
            raise RuleError(("name",), "expected does, wins or loses too")
        if (self.chance == ONE) == bool(self.wins or self.loses):
            raise RuleError(("chance",), "a chance below 1 goes with wins or loses")
        return self


class LandingEvent(Rule):
    name: Name
    blurb: _Blurb = ""
    choices: Annotated[tuple[Choice, ...], Field(min_length=1, max_length=3)]
    picture: Id | None = None


class Stall(Rule):
    offers: _Offers
    free: Annotated[int, Field(ge=0, le=MAX_OFFERS)] = 0  # the first wares taken cost nothing
    prices: Annotated[Fixed, Ratio(0, 100)] = ONE
    rare_weight: Annotated[int, Field(ge=1, le=100)] = 1  # multiplies the chance of a rare ware


class DoorWeights(Rule):
    dealer: _Small
    workshop: _Small
    event: _Small
    hard: _Small

    def by_kind(self) -> dict[DoorKind, int]:
        return {
            "dealer": self.dealer,
            "workshop": self.workshop,
            "event": self.event,
            "hard": self.hard,
        }


class LandingRules(Rule):
    third_door: Annotated[Fixed, Ratio(0, 1)]  # its chance
    doors: DoorWeights
    toll: Share  # of the debt just paid, for a second door; it doubles for a third
    dealer: Stall
    workshop: Stall
    prize_offers: _Offers


class LiftRules(Rule):
    carries: Share  # of the next debt
