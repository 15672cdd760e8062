"""The names that Classic's rules give to things, as the player reads them."""

from cloverpit.core.messages import named
from cloverpit.core.paylines import COLUMN
from cloverpit.core.pit.rules import PitRules
from cloverpit.text.messages import render, tr


def symbol_name(rules: PitRules, symbol_id: str) -> str:
    return render(named("symbols", symbol_id, rules.symbols[symbol_id].name))


def line_name(rules: PitRules, line_id: str) -> str:
    if line_id == COLUMN:
        return tr("Column")
    return render(named("lines", line_id, rules.lines[line_id].name))


def item_name(rules: PitRules, item_id: str) -> str:
    return render(named("items", item_id, rules.store.items[item_id].name))


def item_tip(rules: PitRules, item_id: str) -> str:
    """The item's name, and under it what the item does."""
    does = rules.store.items[item_id].card_text(rules.symbols)
    return f"{item_name(rules, item_id)}\n{render(does)}"
