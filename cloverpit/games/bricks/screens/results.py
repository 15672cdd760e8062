"""The game-over screen. It adds Brick Heroes' own figures to the shared one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.core.messages import msg
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text, number_text

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController


class BricksGameOverScreen(GameOverScreen["BricksController"]):
    reason = msg("Out of coins")

    def facts(self) -> list[Fact]:
        run = self.controller.shown
        return [
            Fact(tr("Heroes built"), money_text(run.state.tally.wins)),
            *(
                [Fact(tr("Bounties"), money_text(run.state.tally.bounties))]
                if run.rules.wanted
                else []
            ),
            Fact(tr("Perfect stops"), money_text(run.state.tally.perfect_stops)),
            Fact(tr("Level reached"), number_text(run.level + 1)),
        ]
