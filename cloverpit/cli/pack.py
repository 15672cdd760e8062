"""`cloverpit pack DIR`."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from cloverpit.errors import InputError, RunError
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say
from cloverpit.text.plain import reason

HELP = "check a mod's folder, and pack it as one zip to share"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=user_path, metavar="DIR", help="the mod")
    parser.add_argument(
        "--out", type=user_path, metavar="FILE", help="the zip (default: DIR.zip, beside it)"
    )
    parser.add_argument("--force", action="store_true", help="replace the zip if it is there")


def run(args: argparse.Namespace) -> int:
    from cloverpit.mods.archive import pack, unpacked
    from cloverpit.mods.config import config_of, load_config
    from cloverpit.mods.library import open_installed
    from cloverpit.mods.mod import is_zip
    from cloverpit.mods.warnings import warnings_of

    folder: Path = args.folder
    if not folder.is_dir():
        raise InputError(f"{folder}: expected the folder of a mod")
    out: Path = args.out or Path(f"{folder.resolve()}.zip")
    if not is_zip(out):
        raise InputError(f"{out}: expected a name that ends in .zip")
    if out.exists() and not args.force:
        raise InputError(f"{out} is already there; add --force to replace it")
    mod = open_installed(folder)
    for warning in warnings_of(config_of([*load_config(*args.config).mods, mod]), mod):
        say(f"Warning: {warning}")
    files = mod.files.paths
    try:
        with TemporaryDirectory(dir=out.parent) as scratch:
            draft = Path(scratch, out.name)
            pack(mod.files.folder, files, draft)
            try:
                unpacked(draft)  # so that a mod which is over a limit is refused now
            except InputError as error:
                raise InputError(str(error).replace(str(draft), str(folder))) from None
            draft.replace(out)
    except OSError as error:
        raise RunError(f"{out}: cannot write: {reason(error)}") from None
    say(f"Packed {len(files)} file{'s' * (len(files) != 1)} in {out}")
    return 0
