"""`cloverpit score pit [GRID]`."""

import argparse
import io
import json
import sys
from typing import TYPE_CHECKING, cast

from cloverpit.cli.console import say
from cloverpit.errors import InputError

if TYPE_CHECKING:
    from cloverpit.core.pit.terms import Outcome

HELP = "pay a grid of symbols, or one grid for each line of standard input"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("machine", type=str.lower, choices=["pit"], help="whose pay table to use")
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
        help="pay as if this store item were held; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each grid")


def run(args: argparse.Namespace) -> int:
    from cloverpit.storage.config import load_config
    from cloverpit.storage.grids import parse_grid, read_grids
    from cloverpit.storage.items import held_items

    rules = load_config(args.config).pit
    terms = rules.bare_terms(held_items(rules, args.item))

    show = _print_json if args.json else _print_words
    if args.grid not in (None, "-"):
        show(terms.score(parse_grid(args.grid, rules.symbols)))
    elif sys.stdin is None:
        raise InputError("expected a GRID, as there is no standard input")
    else:
        for grid in read_grids(cast(io.BufferedReader, sys.stdin.buffer), rules.symbols):
            show(terms.score(grid))
            sys.stdout.flush()  # a script may wait for each answer before it asks again
    return 0


def _print_json(outcome: "Outcome") -> None:
    print(json.dumps({"pay": outcome.pay, "groups": [group._asdict() for group in outcome.groups]}))


def _print_words(outcome: "Outcome") -> None:
    say(f"Pay {outcome.pay}")
    for group in outcome.groups:
        cells = " ".join(f"({row},{column})" for row, column in group.cells)
        say(f"  {group.line}: {len(group.cells)} {group.symbol} at {cells} pays {group.pay}")
