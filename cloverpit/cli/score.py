"""`cloverpit score pit|gems [GRID]`."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Sequence
from typing import Any, cast

from cloverpit.cabinet.spec import specs
from cloverpit.errors import InputError
from cloverpit.terminal.hooks import GridPay, Scorer
from cloverpit.terminal.output import say

HELP = "pay a grid of symbols, or one grid for each line of standard input"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "machine", type=str.lower, choices=list(_scorers()), help="whose pay table to use"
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
    from cloverpit.terminal.grids import parse_grid, read_grids

    rules = load_config(*args.config).game(args.machine).rules
    form, score = _scorers()[args.machine](rules, args.item)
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


def _scorers() -> dict[str, Callable[[Any, Sequence[str]], Scorer]]:
    return {spec.id: spec.make_scorer for spec in specs() if spec.make_scorer}


def _print_json(scored: GridPay) -> None:
    print(json.dumps({"pay": scored.pay, "groups": [group._asdict() for group in scored.groups]}))


def _print_words(scored: GridPay) -> None:
    say(f"Pay {scored.pay}")
    for group in scored.groups:
        cells = " ".join(f"({row},{column})" for row, column in group.cells)
        say(f"  {group.line}: {len(group.cells)} {group.symbol} at {cells} pays {group.pay}")
