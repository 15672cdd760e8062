"""A screen with a row of tabs."""

from collections.abc import Hashable, Sequence

from cloverpit.core.catalogue import GAMES, GameInfo
from cloverpit.input.intents import DIRECTIONS, Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.screen import Screen
from cloverpit.ui.widgets import Column


class TabbedScreen(Screen):
    first_focus: str | None = "tab_0"
    tab = 0
    _tabs = 1

    def contents(self) -> Hashable:
        return self.tab

    def add_tabs(self, body: Column, names: Sequence[str]) -> None:
        self._tabs = len(names)
        body.tabs(names, self.tab, self._turn_to)

    def add_game_tabs(self, body: Column) -> GameInfo | None:
        """A tab for the whole arcade, then one for each game. Returns the open tab's game."""
        games = [None, *GAMES.values()]
        self.add_tabs(body, [render(game.name) if game else tr("Arcade") for game in games])
        return games[self.tab]

    def take_intent(self, intent: Intent) -> bool:
        """Left and right turn the tabs, wherever the focus is."""
        if intent not in (Intent.LEFT, Intent.RIGHT):
            return super().take_intent(intent)
        self._turn_to((self.tab + DIRECTIONS[intent][0]) % self._tabs)
        self.focus = f"tab_{self.tab}"
        self.context.sound("ui_move")
        return True

    def _turn_to(self, tab: int) -> None:
        self.tab, self.scrolled = tab, 0.0
