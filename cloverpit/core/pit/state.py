"""The whole state of a run. Saving it and loading it again changes nothing that follows."""

from dataclasses import dataclass, field
from enum import StrEnum

from cloverpit.core import store
from cloverpit.core.difficulty import Adaptation, Dials
from cloverpit.core.pit.director import History
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.store import Inventory, Offer
from cloverpit.core.symbols import Grid


class Phase(StrEnum):
    PLAYING = "playing"
    WIN = "win"
    GAME_OVER = "game_over"
    CASHED_OUT = "cashed_out"


_OVER = (Phase.GAME_OVER, Phase.CASHED_OUT)


class Ending(StrEnum):
    """Why a round ended."""

    GOAL = "goal"
    JACKPOT = "jackpot"
    OUT_OF_SPINS = "out_of_spins"
    OUT_OF_MONEY = "out_of_money"


class Forced(StrEnum):
    WIN = "win"
    LOSS = "loss"


@dataclass(slots=True)
class PitState:
    seed: str
    adaptation: Adaptation
    money: int
    goal: int
    spins_left: int
    dials: Dials
    offers: list[Offer]
    phase: Phase = Phase.PLAYING
    ending: Ending | None = None
    round: int = 0
    rounds_cleared: int = 0
    free_spins: int = 0
    spins_played: int = 0
    inventory: Inventory = field(default_factory=Inventory)
    history: History = field(default_factory=History)
    grid: Grid | None = None
    last_pay: int = 0
    best_pay: int = 0
    # The dials before the machine last turned them, and the item that it then put on offer.
    earlier_dials: Dials | None = None
    helped_with: str | None = None
    forced: Forced | None = None
    commands_used: int = 0
    rerolls: int = 0  # since the last restock
    bonuses: int = 0  # all that unused spins have earned

    @property
    def bankroll(self) -> int:
        """The money without bonuses. The director goes by this, so a quick win is pure gain."""
        return max(0, self.money - self.bonuses)

    @property
    def is_over(self) -> bool:
        return self.phase in _OVER

    @property
    def score(self) -> int:
        return self.money if self.phase is Phase.CASHED_OUT else 0


def new_run(rules: PitRules, seed: str, adaptation: Adaptation = Adaptation.RULES) -> PitState:
    economy = rules.economy
    return PitState(
        seed=seed,
        adaptation=adaptation,
        money=economy.starting_money,
        goal=economy.goal_for(0, economy.starting_money),
        spins_left=economy.paid_spins(0),
        dials=rules.adaptation.starting_dials(),
        offers=store.stock(rules.store, seed, 0, ()),
    )
