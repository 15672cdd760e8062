"""All that is saved of a minigame. What is in the air is not part of it."""

from dataclasses import dataclass, field

from cloverpit.core import rng
from cloverpit.core.fixed import Fixed
from cloverpit.core.fruit.minigames.names import MinigameKind
from cloverpit.core.fruit.minigames.rules import MinigameRules


@dataclass(slots=True)
class MinigameState:
    game: MinigameKind
    seed: str
    played: int  # minigames before this one in the run: it sets the draws
    tick: int = 0
    score: int = 0
    gains: int = 0  # fruit that gained points, and fruit that lost them
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    settled: list[int] = field(default_factory=list)  # fruit and lots that have scored
    is_over: bool = False
    duration: int | None = None  # in milliseconds; None is the rules' own
    speed: Fixed | None = None  # None leaves it to the rules, by the minigames played
    # At a booth:
    throws: list[int] = field(default_factory=list)  # the tick of each
    scored_throws: list[int] = field(default_factory=list)  # the numbers of those that gained
    ringed: list[int] = field(default_factory=list)  # bottles
    coins_won: int = 0

    def speed_under(self, rules: MinigameRules) -> Fixed:
        return rules.speed.after(self.played) if self.speed is None else self.speed


def begin(rules: MinigameRules, seed: str, played: int) -> MinigameState:
    """Any of the games, at full length. A caller that deals them makes the state itself."""
    (game,) = rng.pick(rules.games, rng.words(seed, "minigame", played, 1))
    return MinigameState(game, seed, played)
