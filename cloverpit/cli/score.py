"""`cloverpit score pit|gems [GRID]`."""

import argparse
import io
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, cast

from cloverpit.cli.console import say
from cloverpit.errors import InputError

if TYPE_CHECKING:
    from cloverpit.core.pit.terms import Outcome
    from cloverpit.core.symbols import Grid
    from cloverpit.mods.config import Config
    from cloverpit.mods.grids import GridForm

HELP = "pay a grid of symbols, or one grid for each line of standard input"


class _Scorer(NamedTuple):
    form: "GridForm"
    score: Callable[["Grid"], "Outcome"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "machine", type=str.lower, choices=list(_SCORERS), help="whose pay table to use"
    )
    parser.add_argument(
        "grid",
        nargs="?",
        metavar="GRID",
        help="symbol ids, with , between cells and / between rows",
    )
    parser.add_argument(
        "--item",
        action="append",
        default=[],
        metavar="ID",
        help="pay the Pit as if this store item were held; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each grid")


def run(args: argparse.Namespace) -> int:
    from cloverpit.mods.config import load_config
    from cloverpit.mods.grids import parse_grid, read_grids

    form, score = _SCORERS[args.machine](load_config(args.config), args.item)
    show = _print_json if args.json else _print_words
    if args.grid not in (None, "-"):
        show(score(parse_grid(args.grid, form)))
    elif sys.stdin is None:
        raise InputError("expected a GRID, as there is no standard input")
    else:
        for grid in read_grids(cast(io.BufferedReader, sys.stdin.buffer), form):
            show(score(grid))
            sys.stdout.flush()  # a script may wait for each answer before it asks again
    return 0


def _pit(config: "Config", items: list[str]) -> _Scorer:
    from cloverpit.core.symbols import COLUMNS, ROWS
    from cloverpit.mods.grids import GridForm
    from cloverpit.mods.items import held_items

    rules = config.game("pit").rules
    names = {key: symbol.name for key, symbol in rules.symbols.items()}
    return _Scorer(GridForm(ROWS, COLUMNS, names), rules.bare_terms(held_items(rules, items)).score)


def _gems(config: "Config", items: list[str]) -> _Scorer:
    """One pass, with no cascade. A match's `line` is its shape."""
    from cloverpit.core.gems.board import SIDE, Gem
    from cloverpit.core.gems.matching import find_matches
    from cloverpit.core.paylines import Group
    from cloverpit.core.pit.terms import Outcome
    from cloverpit.mods.grids import GridForm

    if items:
        raise InputError("--item is for the Pit; Gem Roll has no store")
    pay = config.game("gems").rules.scoring.pay

    def score(grid: "Grid") -> Outcome:
        matches = find_matches(tuple(tuple(map(Gem, row)) for row in grid))
        groups = [Group(its.shape, its.gem, tuple(its.cells), pay(its.size)) for its in matches]
        return Outcome(grid, groups, sum(group.pay for group in groups))

    return _Scorer(GridForm(SIDE, SIDE, {gem.value: gem.value for gem in Gem}), score)


_SCORERS = {"pit": _pit, "gems": _gems}


def _print_json(outcome: "Outcome") -> None:
    print(json.dumps({"pay": outcome.pay, "groups": [group._asdict() for group in outcome.groups]}))


def _print_words(outcome: "Outcome") -> None:
    say(f"Pay {outcome.pay}")
    for group in outcome.groups:
        cells = " ".join(f"({row},{column})" for row, column in group.cells)
        say(f"  {group.line}: {len(group.cells)} {group.symbol} at {cells} pays {group.pay}")
