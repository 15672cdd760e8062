"""`cloverpit score gems`: one pass, with no cascade. A group's `line` is the match's shape."""

from collections.abc import Sequence

from cloverpit.core.gems.board import SIDE, Gem
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.paylines import Group
from cloverpit.core.symbols import Grid
from cloverpit.errors import InputError
from cloverpit.terminal.grids import GridForm
from cloverpit.terminal.hooks import GridPay, Scorer


def make_scorer(rules: GemsRules, items: Sequence[str]) -> Scorer:
    if items:
        raise InputError("--item is for the Pit; Gem Roll has no store")

    def score(grid: Grid) -> GridPay:
        groups = [
            Group(match.shape, match.gem, tuple(match.cells), rules.scoring.pay(match.size))
            for match in find_matches(tuple(tuple(map(Gem, row)) for row in grid))
        ]
        return GridPay(sum(group.pay for group in groups), groups)

    return Scorer(GridForm(SIDE, SIDE, {gem.value: gem.value for gem in Gem}), score)
