"""`cloverpit config DIR`."""

import argparse
import json
from pathlib import Path

from cloverpit.core.catalogue import rule_files
from cloverpit.errors import InputError, RunError
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say
from cloverpit.text.plain import reason

HELP = "write the built-in rules and their JSON Schemas to a folder, to start a mod"

_PREFACE = """\
# yaml-language-server: $schema=schemas/{game_id}.schema.json
# This file is laid over the built-in rules, so whatever you delete keeps its built-in value.
# To take away an entry that has an id, such as a symbol or an item, write `remove` as its value.

"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=user_path, metavar="DIR", help="files already there are kept"
    )


def run(args: argparse.Namespace) -> int:
    folder: Path | None = args.folder or next(reversed(args.config), None)
    if folder is None:
        raise InputError("name a folder to write to, as in: cloverpit config my-mod")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: expected a folder, but this is a file")
    try:
        for name, content in _files().items():
            _write_if_missing(folder / name, content)
    except OSError as error:
        raise RunError(f"{error.filename or folder}: cannot write: {reason(error)}") from None
    say(f'Edit the rules, then: cloverpit check "{folder}" and cloverpit --config "{folder}"')
    return 0


def _files() -> dict[str, bytes]:
    from cloverpit.games.pit.policy import policy_schema
    from cloverpit.mods.config import built_in_file, built_in_folder
    from cloverpit.mods.editor_schema import rules_schema

    files = {
        f"{game_id}.yaml": _PREFACE.format(game_id=game_id).encode()
        + built_in_file(game_id).read_bytes()
        for game_id in rule_files()
    }
    files["policy.json"] = (built_in_folder() / "policy.json").read_bytes()
    schemas = {game_id: rules_schema(game_id) for game_id in rule_files()} | {
        "policy": policy_schema()
    }
    for name, schema in schemas.items():
        files[f"schemas/{name}.schema.json"] = json.dumps(schema, indent=1).encode() + b"\n"
    return files


def _write_if_missing(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    spellings = (path.name, path.name.replace(".yaml", ".yml"))
    if existing := [other for other in path.parent.iterdir() if other.name.lower() in spellings]:
        say(f"kept   {existing[0]} (already there)")
        return
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()  # half a file would be "kept" by the next try
        raise
    say(f"wrote  {path}")
