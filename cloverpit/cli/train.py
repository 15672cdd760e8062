"""`cloverpit train`."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryFile

from cloverpit.cli.console import say
from cloverpit.cli.extras import needs_extra
from cloverpit.cli.options import positive_int, seed_text, user_path
from cloverpit.errors import InputError, RunError
from cloverpit.text.plain import reason

HELP = "train the difficulty agent against a mix of bots (needs the train extra)"

_STEPS = 1_200_000
_INTERRUPTED = 130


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
    from cloverpit.games.pit.policy import POLICY_FILE, policy_bytes
    from cloverpit.mods.config import load_config
    from cloverpit.sim.progress import Progress
    from cloverpit.storage.atomic import write_atomically

    rules = load_config(args.config).game("pit").rules
    with needs_extra("train", "training"):
        from cloverpit.games.pit.training.trainer import export, train
    out = _checked(args.out, POLICY_FILE, replace=args.force)

    with Progress(args.steps, "steps") as progress:
        model = train(rules, args.seed, args.steps, progress.keep_going)
    print(f"{model.num_timesteps:,} steps in {progress.seconds:.0f} s", file=sys.stderr)
    if progress.interrupted:  # half a training must not replace a whole one
        out = out.with_stem(f"{out.stem}-unfinished")
    try:
        write_atomically(out, policy_bytes(export(model)), durable=True)
    except OSError as error:
        raise RunError(f"{out}: cannot write it: {reason(error)}") from None
    say(f"Wrote {out}. To use it, put it in a --config folder as {POLICY_FILE}.")
    return _INTERRUPTED if progress.interrupted else 0


def _checked(out: Path, usual_name: str, *, replace: bool) -> Path:
    """Fail now, and not after the training."""
    try:
        if out.is_dir():
            out /= usual_name
        if out.exists() and not out.is_file():
            raise InputError(f"{out}: expected a plain file, or a new name")
        if out.exists() and not replace:
            raise InputError(f"{out} already exists; add --force to replace it, or use --out")
        out.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise InputError(f"{out}: cannot write there: {reason(error)}") from None
    return out
