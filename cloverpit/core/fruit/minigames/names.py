"""The games, the fruit, and the ways in which a fruit can end."""

from enum import StrEnum

from cloverpit.core.messages import msg


class MinigameKind(StrEnum):
    CATCHER = "catcher"
    SORTER = "sorter"
    CLICKER = "clicker"


TITLES = {
    MinigameKind.CATCHER: msg("Fruit Catcher"),
    MinigameKind.SORTER: msg("Fruit Sorter"),
    MinigameKind.CLICKER: msg("Click the Fruit"),
}


class Fruit(StrEnum):
    CHERRY = "cherry"
    LEMON = "lemon"
    ORANGE = "orange"
    BANANA = "banana"


class Fate(StrEnum):
    CAUGHT = "caught"
    CLICKED = "clicked"
    SPIKED = "spiked"
    CHERRY_BASKET = "cherry_basket"
    LEMON_BASKET = "lemon_basket"
    ORANGE_BASKET = "orange_basket"
    BANANA_BASKET = "banana_basket"
    BONUS_BASKET = "bonus_basket"


BASKETS = {fruit: Fate(f"{fruit}_basket") for fruit in Fruit}
