"""Each game's scoring rule: what a fruit is worth, before the phase multiplies it."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.core.fruit.minigames.names import BASKETS, Fate, Fruit, Game
from cloverpit.core.fruit.minigames.rules import MinigameRules


class Ending(NamedTuple):
    fruit: Fruit
    fate: Fate
    is_target: bool
    was_target: bool  # a moment ago, within the grace


def _catcher(rules: MinigameRules, ending: Ending) -> int:
    if ending.fate is not Fate.CAUGHT:
        return 0
    return rules.catcher.gain if ending.is_target or ending.was_target else -rules.catcher.loss


def _sorter(rules: MinigameRules, ending: Ending) -> int:
    own = rules.sorter
    worth = dict.fromkeys(BASKETS.values(), -own.wrong_basket)
    worth[BASKETS[ending.fruit]] = own.gain
    worth |= {Fate.BONUS_BASKET: own.bonus, Fate.SPIKED: -own.spikes}
    return worth.get(ending.fate, 0)


def _clicker(rules: MinigameRules, ending: Ending) -> int:
    own = rules.clicker
    if ending.fate is Fate.CLICKED:
        return own.gain if ending.is_target or ending.was_target else -own.loss
    spiked_target = ending.fate is Fate.SPIKED and ending.is_target and ending.was_target
    return -own.spikes if spiked_target else 0


SCORING: dict[Game, Callable[[MinigameRules, Ending], int]] = {
    Game.CATCHER: _catcher,
    Game.SORTER: _sorter,
    Game.CLICKER: _clicker,
}
