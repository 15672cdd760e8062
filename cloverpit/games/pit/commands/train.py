"""`cloverpit train`: trains the director's policy, and writes it to a file."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from cloverpit.errors import InputError, RunError
from cloverpit.games.pit.policy import POLICY_FILE, policy_bytes
from cloverpit.mods.config import load_config
from cloverpit.sim.progress import Progress
from cloverpit.storage.atomic import write_atomically
from cloverpit.terminal.extras import needs_extra
from cloverpit.terminal.output import say
from cloverpit.text.plain import reason


def train_policy(mods: Sequence[Path], seed: str, steps: int, out: Path, *, replace: bool) -> int:
    """Returns the exit status."""
    rules = load_config(*mods).game("pit").rules
    with needs_extra("train", "training"):
        from cloverpit.games.pit.training.trainer import export, train
    out = _writable_file(out, replace=replace)

    with Progress(steps, "steps") as progress:
        model = train(rules, seed, steps, progress.keep_going)
    print(f"{model.num_timesteps:,} steps in {progress.seconds:.0f} s", file=sys.stderr)
    if progress.interrupted:  # half a training must not replace a whole one
        out = out.with_stem(f"{out.stem}-unfinished")
    try:
        write_atomically(out, policy_bytes(export(model)), durable=True)
    except OSError as error:
        raise RunError(f"{out}: cannot write it: {reason(error)}") from None
    say(f"Wrote {out}. To use it, put it in a --config folder as {POLICY_FILE}.")
    return progress.exit_status


def _writable_file(out: Path, *, replace: bool) -> Path:
    """Fail now, and not after the training."""
    try:
        if out.is_dir():
            out /= POLICY_FILE
        if out.exists() and not out.is_file():
            raise InputError(f"{out}: expected a plain file, or a new name")
        if out.exists() and not replace:
            raise InputError(f"{out} already exists; add --force to replace it, or use --out")
        out.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise InputError(f"{out}: cannot write there: {reason(error)}") from None
    return out
