"""The end of a game of Gem Roll."""

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.core.money import money_text
from cloverpit.games.gems.screens.table import GemsController
from cloverpit.ui.figures import counted


class GemsGameOverScreen(GameOverScreen[GemsController]):
    def facts(self) -> list[Fact]:
        feats = self.controller.shown.state.feats
        return [
            Fact("Biggest match", counted(feats.biggest_match, "gem")),
            Fact("Longest cascade", counted(feats.longest_cascade, "step")),
            Fact("Big wins", money_text(feats.big_wins)),
        ]
