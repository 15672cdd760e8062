"""The Bullet fields. Each game adds its fixtures and its controls to `Field`."""

from cloverpit.core.fruit.minigames import MinigameKind
from cloverpit.games.fruit.view.minigames.fields.catcher import CatcherField
from cloverpit.games.fruit.view.minigames.fields.clicker import ClickerField
from cloverpit.games.fruit.view.minigames.fields.field import Field
from cloverpit.games.fruit.view.minigames.fields.sorter import SorterField

FIELDS: dict[MinigameKind, type[Field]] = {
    MinigameKind.CATCHER: CatcherField,
    MinigameKind.SORTER: SorterField,
    MinigameKind.CLICKER: ClickerField,
}
