"""The games, the fruit, and the ways in which a fruit can end."""

from enum import StrEnum

from cloverpit.core.messages import msg


class MinigameKind(StrEnum):
    CATCHER = "catcher"
    SORTER = "sorter"
    CLICKER = "clicker"
    COCONUT_SHY = "coconut_shy"
    COIN_PUSHER = "coin_pusher"
    RING_TOSS = "ring_toss"


# Fruit falls in a plane on a field. At a booth the player throws things into its depth.
FIELD_GAMES = (MinigameKind.CATCHER, MinigameKind.SORTER, MinigameKind.CLICKER)
BOOTHS = (MinigameKind.COCONUT_SHY, MinigameKind.COIN_PUSHER, MinigameKind.RING_TOSS)

TITLES = {
    MinigameKind.CATCHER: msg("Fruit Catcher"),
    MinigameKind.SORTER: msg("Fruit Sorter"),
    MinigameKind.CLICKER: msg("Click the Fruit"),
    MinigameKind.COCONUT_SHY: msg("Coconut Shy"),
    MinigameKind.COIN_PUSHER: msg("Coin Pusher"),
    MinigameKind.RING_TOSS: msg("Ring Toss"),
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
