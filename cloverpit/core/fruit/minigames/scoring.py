"""Each game's scoring rule: what a fruit is worth, before the phase multiplies it."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.core.fruit.minigames.names import BASKETS, Fate, Fruit, MinigameKind
from cloverpit.core.fruit.minigames.rules import MinigameRules


class Outcome(NamedTuple):
    fruit: Fruit
    fate: Fate
    is_target: bool
    was_target: bool  # `grace` ticks ago


def _catcher(rules: MinigameRules, outcome: Outcome) -> int:
    if outcome.fate is not Fate.CAUGHT:
        return 0
    return rules.catcher.gain if outcome.is_target or outcome.was_target else -rules.catcher.loss


def _sorter(rules: MinigameRules, outcome: Outcome) -> int:
    own = rules.sorter
    worth = dict.fromkeys(BASKETS.values(), -own.wrong_basket)
    worth[BASKETS[outcome.fruit]] = own.gain
    worth |= {Fate.BONUS_BASKET: own.bonus, Fate.SPIKED: -own.spikes}
    return worth.get(outcome.fate, 0)


def _clicker(rules: MinigameRules, outcome: Outcome) -> int:
    own = rules.clicker
    if outcome.fate is Fate.CLICKED:
        return own.gain if outcome.is_target or outcome.was_target else -own.loss
    spiked_target = outcome.fate is Fate.SPIKED and outcome.is_target and outcome.was_target
    return -own.spikes if spiked_target else 0


SCORING: dict[MinigameKind, Callable[[MinigameRules, Outcome], int]] = {
    MinigameKind.CATCHER: _catcher,
    MinigameKind.SORTER: _sorter,
    MinigameKind.CLICKER: _clicker,
}
