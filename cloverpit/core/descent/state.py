"""The whole state of a run. A run that is saved and loaded goes on just as it would have."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cloverpit.core.descent.parts import SideCabinet, Trick
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.store import Inventory, Offer


class Phase(StrEnum):
    READY = "ready"
    TRICKS = "tricks"  # the reels have stopped, and the pay is not yet counted
    DUE = "due"  # no spin is left
    AWAY = "away"  # at another cabinet, for a bonus round
    ESCAPED = "escaped"
    LOST = "lost"
    LEFT = "left"


_OVER = (Phase.LOST, Phase.LEFT)


class Held(NamedTuple):
    charm: str
    level: int = 0


@dataclass(slots=True)
class DescentState:
    seed: str
    stake: int
    machine: str
    pool: tuple[str, ...]  # the charms that the store may offer
    money: int
    drums: StoppedReels
    daily: str | None = None
    phase: Phase = Phase.READY
    floor: int = 1
    floors_cleared: int = 0
    house_rule: str | None = None

    # These start again on each floor.
    added_debt: int = 0
    spins_left: int = 0
    spins_used: int = 0
    charges: int = 0
    rerolls: int = 0
    side_go: SideCabinet | None = None  # on offer, or being played
    charms_bought: int = 0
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
    best_pay: int = 0
    score: int = 0  # all that the run has earned
    income: dict[str, int] = field(default_factory=dict)  # of each charm that it has held
    mark_income: dict[str, int] = field(default_factory=dict)  # what each one's marks have paid
    feats: dict[str, int] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return self.phase in _OVER

    def earn(self, amount: int) -> None:
        self.money += amount
        self.score += amount
