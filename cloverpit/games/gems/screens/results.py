"""The game-over screen. It adds Gem Roll's own figures to the shared one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController


class GemsGameOverScreen(GameOverScreen["GemsController"]):
    def facts(self) -> list[Fact]:
        counters = self.controller.shown.state.feats
        gems = tr_n("{count} gem", "{count} gems", counters.biggest_match)
        steps = tr_n("{count} step", "{count} steps", counters.longest_cascade)
        return [
            Fact(tr("Biggest match"), gems),
            Fact(tr("Longest cascade"), steps),
            Fact(tr("Big wins"), money_text(counters.big_wins)),
        ]
