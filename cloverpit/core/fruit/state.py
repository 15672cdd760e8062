"""The whole state of a run, as it is saved."""

from dataclasses import dataclass, field
from enum import StrEnum

from cloverpit.core.fruit.minigames import MinigameState
from cloverpit.core.fruit.rules import NUMBERS, FruitRules

UNARMED = 1


class Phase(StrEnum):
    BETTING = "betting"
    STOPPING = "stopping"  # the bet is taken, and number reels are running
    MINIGAME = "minigame"
    GAME_OVER = "game_over"


class Ending(StrEnum):
    OUT_OF_CREDITS = "out_of_credits"
    CLOSING_TIME = "closing_time"


@dataclass(slots=True)
class RunCounters:
    """Figures for the history and achievements. No rule reads them."""

    perfect_spins: int = 0  # every number reel stopped on the highest number
    triples: int = 0
    top_prizes: int = 0
    best_minigame: int = 0
    best_multiplied: int = 0
    best_streak: int = 0
    most_credits: int = 0


@dataclass(slots=True)
class FruitState:
    seed: str
    money: int  # credits
    stock: list[int]  # the multipliers held
    phase: Phase = Phase.BETTING
    ending: Ending | None = None
    bet: int = 1
    armed: int = UNARMED  # it leaves the stock at the pull
    numbers: list[int] = field(default_factory=list)  # of the reels stopped, from the left
    tick: int = 0  # of the last stop
    line: list[str] = field(default_factory=list)  # the last spin's pictures
    drawn: list[int] = field(default_factory=lambda: [0] * NUMBERS)  # from each bag, ever
    minigame: MinigameState | None = None
    score: int = 0
    spins_played: int = 0
    minigames_played: int = 0
    best_pay: int = 0
    tally: RunCounters = field(default_factory=RunCounters)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.GAME_OVER


def new_run(rules: FruitRules, seed: str) -> FruitState:
    return FruitState(seed, rules.starting_credits, sorted(rules.starting_multipliers))
