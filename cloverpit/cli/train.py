"""`cloverpit train`."""

import argparse
from pathlib import Path

from cloverpit.terminal.options import positive_int, seed_text, user_path

HELP = "train the difficulty agent against a mix of bots (needs the train extra)"

_STEPS = 1_200_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--out",
        type=user_path,
        default=Path("policy.json"),
        metavar="FILE",
        help="where to write the policy (default: policy.json)",
    )
    add("--force", action="store_true", help="replace that file if it exists")
    add(
        "--steps",
        type=positive_int,
        default=_STEPS,
        metavar="N",
        help=f"decisions to learn from (default: {_STEPS:,})",
    )
    add("--seed", type=seed_text, default="0", metavar="TEXT", help="any text (default: 0)")


def run(args: argparse.Namespace) -> int:
    from cloverpit.games.pit.commands.train import train_policy

    return train_policy(args.config, args.seed, args.steps, args.out, replace=args.force)
