"""The end of a game of Fruit Fair."""

from cloverpit.core.fruit.state import Ending
from cloverpit.core.money import money_text
from cloverpit.ui.cabinets.fruit.table import FruitTable
from cloverpit.ui.host import Host
from cloverpit.ui.screens.results import Fact, GameOverScreen


class FruitGameOverScreen(GameOverScreen[FruitTable]):
    def __init__(self, host: Host, table: FruitTable) -> None:
        super().__init__(host, table)
        if table.shown.state.ending is Ending.CLOSING_TIME:
            self.reason = "The fair has closed"

    def facts(self) -> list[Fact]:
        state = self.table.shown.state
        return [
            Fact("Minigames played", money_text(state.minigames_played)),
            Fact("Best minigame", money_text(state.tally.best_multiplied)),
        ]
