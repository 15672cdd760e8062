"""How far a player has come toward each achievement."""

from collections.abc import Mapping

from cloverpit.core.arcade.rules import Achievement, Figures
from cloverpit.core.lifetime import Lifetime


def progress_toward(
    achievement: Achievement, finished: Mapping[str, Lifetime], in_play: Mapping[str, Figures]
) -> int:
    """Both mappings are by game, and `finished` has every game."""
    figure = achievement.figure
    games = [achievement.game] if achievement.game else finished
    now = {game: in_play.get(game, {}).get(figure, 0) for game in games}
    if achievement.over == "run":
        return max(max(now[game], finished[game].bests.get(figure, 0)) for game in games)
    sums = [now[game] + finished[game].sums.get(figure, 0) for game in games]
    return sum(sums) if achievement.over == "lifetime" else sum(total > 0 for total in sums)
