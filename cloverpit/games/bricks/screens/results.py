"""The end of a run of Brick Heroes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.text.numbers import money_text

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController


class BricksGameOverScreen(GameOverScreen["BricksController"]):
    reason = "Out of coins"

    def facts(self) -> list[Fact]:
        run = self.controller.shown
        return [
            Fact("Heroes built", money_text(run.state.tally.wins)),
            Fact("Perfect stops", money_text(run.state.tally.perfect_stops)),
            Fact("Level reached", str(run.level + 1)),
        ]
