"""Rebuilds the assets that are out of date: python -m tools.assets [STEP ...]."""

import argparse
import sys

from tools.assets.builder import PROJECT, Builder, BuildError
from tools.assets.steps import STEPS

STAMPS = PROJECT / "tools" / "assets" / "stamps.json"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python3 tools/dev.py assets",
        description="Rebuild the models, textures and sounds that are out of date.",
    )
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="STEP",
        help="a step, or what comes before its colon for all of that kind (default: all)",
    )
    parser.add_argument("--force", action="store_true", help="build even what is up to date")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--draft", action="store_true", help="small and noisy, but quick")
    mode.add_argument("--dry-run", action="store_true", help="only list what is out of date")
    mode.add_argument(
        "--accept", action="store_true", help="only record the present files as up to date"
    )
    return parser


def main() -> None:
    options = _parser().parse_args()
    builder = Builder(STEPS, PROJECT, STAMPS)
    try:
        steps = builder.select(options.steps)
        if options.accept:
            builder.accept(steps)
            print(f"Steps recorded as up to date: {len(steps)}")
        elif options.dry_run:
            stale = builder.stale(steps, options.force)
            print("\n".join(map(": ".join, stale.items())) or "Everything is up to date.")
        elif not builder.build(steps, options.force, options.draft):
            print("Everything is up to date.")
    except (BuildError, LookupError) as error:
        sys.exit(f"The asset build stopped: {error}.")


if __name__ == "__main__":
    main()
