"""All that is saved of a minigame. Fruit in the air is not part of it."""

from dataclasses import dataclass, field

from cloverpit.core import rng
from cloverpit.core.fruit.minigames.names import MinigameKind
from cloverpit.core.fruit.minigames.rules import MinigameRules


@dataclass(slots=True)
class MinigameState:
    game: MinigameKind
    seed: str
    played: int  # minigames before this one in the run: it sets the speed and the draws
    tick: int = 0
    score: int = 0
    gains: int = 0  # fruit that gained points, and fruit that lost them
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    settled: list[int] = field(default_factory=list)  # fruit that has already scored
    is_over: bool = False


def begin(rules: MinigameRules, seed: str, played: int) -> MinigameState:
    (game,) = rng.pick(list(MinigameKind), rng.words(seed, "minigame", played, 1))
    return MinigameState(game, seed, played)
