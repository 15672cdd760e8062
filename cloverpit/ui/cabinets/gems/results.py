"""The end of a game of Gem Roll."""

from cloverpit.core.money import money_text
from cloverpit.ui.cabinets.gems.table import GemsTable
from cloverpit.ui.figures import counted
from cloverpit.ui.screens.results import Fact, GameOverScreen


class GemsGameOverScreen(GameOverScreen[GemsTable]):
    def facts(self) -> list[Fact]:
        feats = self.table.shown.state.feats
        return [
            Fact("Biggest match", counted(feats.biggest_match, "gem")),
            Fact("Longest cascade", counted(feats.longest_cascade, "step")),
            Fact("Big wins", money_text(feats.big_wins)),
        ]
