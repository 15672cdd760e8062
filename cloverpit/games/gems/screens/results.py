"""The end of a game of Gem Roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.text.numbers import money_text
from cloverpit.ui.figures import counted

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController


class GemsGameOverScreen(GameOverScreen["GemsController"]):
    def facts(self) -> list[Fact]:
        feats = self.controller.shown.state.feats
        return [
            Fact("Biggest match", counted(feats.biggest_match, "gem")),
            Fact("Longest cascade", counted(feats.longest_cascade, "step")),
            Fact("Big wins", money_text(feats.big_wins)),
        ]
