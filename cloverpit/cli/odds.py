"""`cloverpit odds`."""

import argparse
from decimal import Decimal, InvalidOperation

from cloverpit.core.fixed import ONE, Fixed

HELP = "calculate the exact odds of a spin at the Pit"

_MAX_LUCK = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--luck",
        type=_luck,
        default=0,
        metavar="X",
        help="the net luck before items, to four places, such as -0.5 (default: 0)",
    )
    parser.add_argument(
        "--item",
        action="append",
        default=[],
        metavar="ID",
        help="a store item that is held; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    from cloverpit.games.pit.commands.odds import print_odds

    print_odds(args.config, args.item, args.luck, as_json=args.json)
    return 0


def _luck(text: str) -> Fixed:
    try:
        luck = Decimal(text.replace("−", "-"))
        if luck.copy_abs() <= _MAX_LUCK:
            return round(luck * ONE)
    except InvalidOperation:
        pass
    expected = f"expected a number from -{_MAX_LUCK} to {_MAX_LUCK}, such as 0.5"
    raise argparse.ArgumentTypeError(f"{expected}, not {text[:40]!r}")
