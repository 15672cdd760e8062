"""How far a player has come toward each achievement."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from cloverpit.core.arcade.rules import Achievement, Figures


class Progress:
    """The best and the sum of every figure, in each game. It grows one finished run at a time."""

    def __init__(self) -> None:
        self._bests: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._sums: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, game: str, run: Figures) -> None:
        self._bests[game] |= Counter(run)
        self._sums[game].update(run)

    def toward(self, achievement: Achievement, in_play: Mapping[str, Figures]) -> int:
        """`in_play` has the unfinished runs, by game."""
        figure = achievement.figure
        games = [achievement.game] if achievement.game else {*self._sums, *in_play}
        now = {game: in_play.get(game, {}).get(figure, 0) for game in games}
        if achievement.over == "run":
            return max((max(now[game], self._bests[game][figure]) for game in games), default=0)
        sums = [now[game] + self._sums[game][figure] for game in games]
        return sum(sums) if achievement.over == "lifetime" else sum(total > 0 for total in sums)
