"""The best stars of each stage, read from the history."""

from collections.abc import Mapping

from cloverpit.core.lifetime import Lifetime
from cloverpit.core.stages.ruleset import best_stars
from cloverpit.mods.config import Config
from cloverpit.storage.history import History


class Stars:
    """Practice earns none. Those earned under a mod are seen only under that mod."""

    def __init__(self, config: Config, histories: Mapping[str, History]) -> None:
        self._config = config
        self._histories = histories

    @property
    def games(self) -> list[str]:
        """Those that have stages."""
        return list(self._histories)

    def by_stage(self, game: str) -> dict[str, int]:
        """A stage with none is left out."""
        totals, mod = self._histories[game].totals, self._config.mod_of(game)
        return best_stars(Lifetime.joined(*map(totals.lifetime, {"", mod})).bests)

    def unmodded(self, game: str) -> dict[str, int]:
        """As `by_stage`, but only those that pay tickets."""
        return best_stars(self._histories[game].totals.lifetime().bests)

    def at(self, game: str) -> int:
        """All of one cabinet's. A game without stages has 0."""
        return sum(self.by_stage(game).values()) if game in self._histories else 0

    @property
    def total(self) -> int:
        return sum(map(self.at, self._histories))

    def most_at(self, game: str) -> int:
        """How many there are to earn. It reads the cabinet's rules, if nothing has yet."""
        return sum(len(stage.goals) for stage in self._config.game(game).rules.stages.values())
