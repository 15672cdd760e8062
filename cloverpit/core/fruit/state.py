"""The whole state of a run, as it is saved."""

from dataclasses import dataclass, field
from enum import StrEnum

from cloverpit.core.fruit.minigames import MinigameKind, MinigameState
from cloverpit.core.fruit.rules import NUMBERS, FruitRules

UNARMED = 1


class Phase(StrEnum):
    BETTING = "betting"  # or, with the token on the trail, choosing to collect or go on
    STOPPING = "stopping"  # the bet is taken, and number reels are running
    NUDGING = "nudging"  # the pictures have missed, but a nudge would make a pair
    MINIGAME = "minigame"
    GAME_OVER = "game_over"


class Ending(StrEnum):
    OUT_OF_CREDITS = "out_of_credits"
    CLOSING_TIME = "closing_time"


@dataclass(slots=True)
class RunCounters:
    """Figures for the history and achievements. No rule reads them."""

    perfect_spins: int = 0  # every number reel stopped on the best number
    triples: int = 0
    top_prizes: int = 0
    best_minigame: int = 0
    best_multiplied: int = 0
    best_streak: int = 0
    most_credits: int = 0
    holds_used: int = 0
    nudges_used: int = 0
    highest_square: int = 0
    summits: int = 0  # minigames played at the top of the trail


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
    bag: int | None = None  # the one that the last spin's closeness picked
    holds: int = 0  # in the bank; one leaves it at the pull
    held: list[int] = field(default_factory=list)  # the reels that the next spin keeps
    nudges: int = 0
    above: list[str] = field(default_factory=list)  # each reel's next picture, while nudging
    square: int = 0  # the token's
    dealt: list[MinigameKind] = field(default_factory=list)  # since their bag was last full
    last_game: MinigameKind | None = None
    level: int = 0  # minigames that have won a prize

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.GAME_OVER


def new_run(rules: FruitRules, seed: str) -> FruitState:
    state = FruitState(seed, rules.starting_credits, sorted(rules.starting_multipliers))
    state.holds = rules.holds.start if rules.holds else 0
    state.nudges = rules.nudges.start if rules.nudges else 0
    return state
