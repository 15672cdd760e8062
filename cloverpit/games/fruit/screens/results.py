"""The end of a game of Fruit Fair."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.core.fruit.state import Ending
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController


class FruitGameOverScreen(GameOverScreen["FruitController"]):
    def __init__(self, context: ScreenContext, controller: FruitController) -> None:
        super().__init__(context, controller)
        if controller.shown.state.ending is Ending.CLOSING_TIME:
            self.reason = tr("The fair has closed")

    def facts(self) -> list[Fact]:
        state = self.controller.shown.state
        return [
            Fact(tr("Minigames played"), money_text(state.minigames_played)),
            Fact(tr("Best minigame"), money_text(state.tally.best_multiplied)),
        ]
