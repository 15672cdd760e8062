"""The end of a game of Fruit Fair."""

from cloverpit.cabinet.screens.results import Fact, GameOverScreen
from cloverpit.core.fruit.state import Ending
from cloverpit.core.money import money_text
from cloverpit.games.fruit.screens.table import FruitController
from cloverpit.ui.screen import ScreenContext


class FruitGameOverScreen(GameOverScreen[FruitController]):
    def __init__(self, context: ScreenContext, controller: FruitController) -> None:
        super().__init__(context, controller)
        if controller.shown.state.ending is Ending.CLOSING_TIME:
            self.reason = "The fair has closed"

    def facts(self) -> list[Fact]:
        state = self.controller.shown.state
        return [
            Fact("Minigames played", money_text(state.minigames_played)),
            Fact("Best minigame", money_text(state.tally.best_multiplied)),
        ]
