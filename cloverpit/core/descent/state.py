"""The whole state of a run. A run that is saved and loaded goes on just as it would have."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.changes.base import Target
from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.encounters import DoorKind
from cloverpit.core.descent.parts import SideCabinet, Trick
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.descent.strips import Strips
from cloverpit.core.store import Inventory, Offer


class Phase(StrEnum):
    READY = "ready"
    TRICKS = "tricks"  # the reels have stopped, and the pay is not yet counted
    DUE = "due"  # no spin is left
    AWAY = "away"  # at another cabinet, for a bonus round
    LANDING = "landing"  # the debt is paid, and the doors wait
    STALL = "stall"  # behind a door, with wares
    EVENT = "event"  # behind a door, with a choice
    ESCAPED = "escaped"
    LOST = "lost"
    LEFT = "left"


_OVER = (Phase.LOST, Phase.LEFT)


class Held(NamedTuple):
    charm: str
    level: int = 0
    uses: int = 0  # by hand, on this floor


class Running(NamedTuple):
    """A modifier that is in force, or will be. With no limit, it lasts for the run."""

    modifier: str
    first_floor: int
    last_floor: int | None
    spins: int | None

    def holds_on(self, floor: int) -> bool:
        return self.first_floor <= floor <= (self.last_floor or floor)


class Intent(NamedTuple):
    """The move that a boss has shown. An answered one leaves the boss idle for its spins."""

    move: int
    targets: tuple[Target, ...]  # one for each of its changes
    spins: int  # until it is made
    is_answered: bool = False


class Door(NamedTuple):
    kind: DoorKind
    subject: str = ""  # an event, a house rule or a cabinet
    wares: tuple[str, ...] = ()
    is_used: bool = False


class TrailPoint(NamedTuple):
    """How things stood after one spin."""

    floor: int
    pay: int
    money: int
    debt: int


StallKind: TypeAlias = Literal["dealer", "workshop", "gift"]


@dataclass(slots=True)
class DescentState:
    seed: str
    stake: int
    machine: str
    pool: tuple[str, ...]  # the charms that the store may offer
    money: int
    drums: StoppedReels
    daily: str | None = None
    began_guided: bool = False
    is_guided: bool = False  # until the first debt is paid, or the guide is skipped
    phase: Phase = Phase.READY
    floor: int = 1
    floors_cleared: int = 0
    house_rule: str | None = None
    strips: Strips | None = None  # loose reels have none
    pocket: list[str] = field(default_factory=list)  # tools and timed items
    modifiers: list[Running] = field(default_factory=list)
    draws: int = 0  # the place in the random stream of changes

    boss: str | None = None
    intent: Intent | None = None
    moves_shown: tuple[int, ...] = ()
    hexes: tuple[Hex, ...] = ()
    finale_phase: int = 0

    next_boss: str | None = None  # announced a floor ahead
    hard_rule: str | None = None  # from taking a hard door until its prize is laid out

    doors: list[Door] = field(default_factory=list)
    room: int | None = None  # the door that the player is behind
    stall: StallKind | None = None
    free_picks: int = 0
    events_met: tuple[str, ...] = ()

    # These start again on each floor.
    assessed: int = 0  # the least that the floor's listed debt can be
    added_debt: int = 0
    spins_left: int = 0
    spins_used: int = 0
    charges: int = 0
    rerolls: int = 0
    side_go: SideCabinet | None = None  # on offer, or being played
    charms_bought: int = 0
    tools_bought: int = 0
    upgrades_bought: int = 0  # items that last for the run
    # Charms with a lasting cost that have been held for a spin. Version 1 did not record them.
    lasting: tuple[str, ...] = field(default=(), compare=False)

    # The spin under way.
    tricks: list[Trick] = field(default_factory=list)
    held_reels: int = 0

    shelf: list[Held] = field(default_factory=list)
    inventory: Inventory = field(default_factory=Inventory)
    offers: list[Offer] = field(default_factory=list)
    stocks: int = 0

    wins: int = 0  # in a row
    losses: int = 0
    spins_played: int = 0
    last_pay: Pay | None = None
    best_stretch: int = 0  # the most that an assessment's spins in a row have paid
    used_commands: bool = False  # of the developer panel
    trail: tuple[TrailPoint, ...] = field(default=(), compare=False)  # version 1 had none
    best_pay: int = 0
    score: int = 0  # all that the run has earned
    # Statistics, which a replay's check leaves out: by charm, by a charm's marks, and so on.
    income: dict[str, int] = field(default_factory=dict, compare=False)
    mark_income: dict[str, int] = field(default_factory=dict, compare=False)
    symbol_income: dict[str, int] = field(default_factory=dict, compare=False)
    line_income: dict[str, int] = field(default_factory=dict, compare=False)
    opened_covered: int = field(default=0, compare=False)  # floors after the first
    tools_used: tuple[str, ...] = field(default=(), compare=False)
    bosses_met: tuple[str, ...] = field(default=(), compare=False)
    feats: dict[str, int] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return self.phase in _OVER

    def copy(self) -> "DescentState":
        """Much quicker than a deep copy. Only the inventory has nested parts that change."""
        parts: dict[str, Any] = {name: getattr(self, name) for name in _FIELDS}
        parts |= {name: part.copy() for name, part in parts.items() if type(part) in (list, dict)}
        parts["inventory"] = Inventory(self.inventory.owned.copy(), self.inventory.running.copy())
        return DescentState(**parts)

    def earn(self, amount: int) -> None:
        self.money += amount
        self.score += amount

    def forget_purchases(self) -> None:
        self.rerolls = self.charms_bought = self.upgrades_bought = self.tools_bought = 0

    def back_to_landing(self) -> None:
        self.phase, self.room, self.stall, self.side_go = Phase.LANDING, None, None, None
        self.offers, self.free_picks = [], 0


_FIELDS = [one.name for one in fields(DescentState)]
