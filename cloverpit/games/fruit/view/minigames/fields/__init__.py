"""The Bullet fields. Each game adds its fixtures and its controls to `Field`."""

from cloverpit.core.fruit.minigames import Game
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.clicker import ClickerField
from cloverpit.games.fruit.view.minigames.fields.field import Field
from cloverpit.games.fruit.view.minigames.fields.sorter import SorterField

FIELDS: dict[Game, type[Field]] = {
    Game.CATCHER: CatcherField,
    Game.SORTER: SorterField,
    Game.CLICKER: ClickerField,
}
