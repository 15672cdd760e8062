"""The end of a run of Brick Heroes."""

from cloverpit.core.money import money_text
from cloverpit.ui.cabinets.bricks.table import BricksTable
from cloverpit.ui.screens.results import Fact, GameOverScreen


class BricksGameOverScreen(GameOverScreen[BricksTable]):
    reason = "Out of coins"

    def facts(self) -> list[Fact]:
        run = self.table.shown
        return [
            Fact("Heroes built", money_text(run.state.tally.wins)),
            Fact("Perfect stops", money_text(run.state.tally.perfect_stops)),
            Fact("Level reached", str(run.level + 1)),
        ]
