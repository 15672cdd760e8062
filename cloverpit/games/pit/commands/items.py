"""Store items as a user names them."""

from collections.abc import Iterable

from cloverpit.core.pit.rules import PitRules
from cloverpit.core.store import Inventory
from cloverpit.errors import InputError
from cloverpit.mods.overlay import as_word
from cloverpit.text.plain import did_you_mean, quoted


def held_items(rules: PitRules, names: Iterable[str]) -> tuple[str, ...]:
    """As in a run, lasting items stack, and a timed one bought twice only lasts longer."""
    inventory, items = Inventory(), rules.store.items
    for item in map(as_word, names):
        if item not in items:
            raise InputError(f"unknown item {quoted(item)}; {did_you_mean(item, items)}")
        inventory.add(item, items[item])
    return inventory.active()
