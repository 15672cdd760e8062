"""The games, the fruit, and the ways in which a fruit can end."""

from enum import StrEnum


class Game(StrEnum):
    CATCHER = "catcher"
    SORTER = "sorter"
    CLICKER = "clicker"


TITLES = {
    Game.CATCHER: "Fruit Catcher",
    Game.SORTER: "Fruit Sorter",
    Game.CLICKER: "Click the Fruit",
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
