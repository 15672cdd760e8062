"""A screen with a row of tabs."""

from collections.abc import Hashable, Sequence

from cloverpit.core.catalogue import GAMES, Entry
from cloverpit.ui.host import Screen
from cloverpit.ui.widgets import Column


class TabbedScreen(Screen):
    first_focus: str | None = "tab_0"
    tab = 0

    def contents(self) -> Hashable:
        return self.tab

    def add_tabs(self, body: Column, names: Sequence[str]) -> None:
        body.tabs(names, self.tab, self._turn_to)

    def add_game_tabs(self, body: Column) -> Entry | None:
        """The whole arcade, and then each game. Gives the game whose tab is open."""
        games = [None, *GAMES.values()]
        self.add_tabs(body, [game.title if game else "Arcade" for game in games])
        return games[self.tab]

    def _turn_to(self, tab: int) -> None:
        self.tab, self.scrolled = tab, 0.0
