"""`cloverpit score pit`."""

from collections.abc import Sequence

from cloverpit.core.pit.rules import PitRules
from cloverpit.core.symbols import COLUMNS, ROWS, Grid
from cloverpit.games.pit.commands.items import held_items
from cloverpit.terminal.grids import GridForm
from cloverpit.terminal.hooks import GridPay, Scorer


def make_scorer(rules: PitRules, items: Sequence[str]) -> Scorer:
    terms = rules.bare_terms(held_items(rules, items))

    def score(grid: Grid) -> GridPay:
        outcome = terms.score(grid)
        return GridPay(outcome.pay, outcome.groups)

    names = {symbol_id: symbol.name for symbol_id, symbol in rules.symbols.items()}
    return Scorer(GridForm(ROWS, COLUMNS, names), score)
