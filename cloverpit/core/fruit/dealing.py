"""Which minigame comes next, for how long and how fast."""

from collections.abc import Sequence

from cloverpit.core import rng
from cloverpit.core.fixed import Fixed
from cloverpit.core.fruit.minigames import MinigameKind, MinigameState, begin
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import FruitState


def speed_of(rules: FruitRules, state: FruitState) -> Fixed:
    return rules.minigames.speed.after(state.level if rules.dealing else state.minigames_played)


def next_minigame(rules: FruitRules, state: FruitState, square: int) -> MinigameState:
    """The one that collecting on `square` would open. It changes nothing, so it can be shown."""
    minigame = begin(rules.minigames, state.seed, state.minigames_played)
    if rules.trail and square < rules.trail.top:
        minigame.duration = rules.round_at(square)
    if rules.dealing:
        games = rules.games_at(square)
        fresh = [game for game in games if game not in state.dealt]
        others = [game for game in games if game is not state.last_game]
        draws = rng.words(state.seed, "minigame", state.minigames_played, 1)
        (minigame.game,) = rng.pick(_without(fresh, state.last_game) or others or games, draws)
        minigame.speed = speed_of(rules, state)
    return minigame


def take_from_bag(rules: FruitRules, state: FruitState, game: MinigameKind) -> None:
    if not rules.dealing:
        return
    state.last_game = game
    state.dealt = [*_without(state.dealt, game), game]
    if set(rules.games_at(1)) <= set(state.dealt):
        state.dealt = []


def _without(games: Sequence[MinigameKind], barred: MinigameKind | None) -> list[MinigameKind]:
    return [game for game in games if game is not barred]
