"""What lies in a `--config` folder. A file that looks meant for the game is used or refused."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from cloverpit.core.catalogue import rule_files
from cloverpit.errors import InputError
from cloverpit.mods.overlay import as_word
from cloverpit.text.plain import reason

MAX_PICTURE_SIZE = 2048  # pixels a side

_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"
# Windows hides extensions, so pit.yaml is often saved as pit.yaml.txt.
_MEANT_AS_RULES = r".*\.ya?ml(\.txt|\.rtf)?|({games})(\.(txt|json|toml|ini|cfg|ya\w*))?"
_MEANT_AS_POLICY = re.compile(r"policy(\W.*)?\.json(\.txt)?")


@dataclass
class ModFiles:
    rules: dict[str, Path] = field(default_factory=dict)  # by game id
    policy: Path | None = None
    pictures: dict[str, Path] = field(default_factory=dict)


def find_mod_files(folder: Path) -> ModFiles:
    try:
        if folder.is_file():
            raise InputError(f"{folder}: expected the folder that holds the files, not a file")
        return _find(folder)
    except OSError as error:
        path = error.filename or folder
        raise InputError(f"{path}: cannot read the config: {reason(error)}") from None


def _find(folder: Path) -> ModFiles:
    files = ModFiles()
    for path in _visible(folder):
        name = path.name.lower()
        game_id, _, suffix = name.partition(".")
        if game_id in rule_files() and suffix in ("yaml", "yml"):
            if (other := files.rules.setdefault(game_id, path)) != path:
                raise InputError(f"{folder}: keep only one of {other.name} and {path.name}")
        elif path.name == "policy.json":
            files.policy = path
        elif path.is_dir():
            _refuse_rules_inside(path, depth=2)
            if name == "pictures":
                files.pictures = _pictures(path)
        elif _MEANT_AS_POLICY.fullmatch(name) and name != "policy.schema.json":
            raise _stray(path, "name it policy.json")
        elif re.fullmatch(_MEANT_AS_RULES.format(games="|".join(rule_files())), name):
            raise _stray(path, f"name it {_likely_name(path)}")
    return files


def game_named_by(path: Path) -> str | None:
    """The game that a file's name points to, however loosely."""
    words = re.findall("[a-z]+", path.name.lower())
    close = (game_id for word in words for game_id in get_close_matches(word, rule_files(), 1, 0.8))
    return next(close, None)


def _likely_name(path: Path) -> str:
    if game_id := game_named_by(path):
        return f"{game_id}.yaml"
    return " or ".join(f"{game_id}.yaml" for game_id in rule_files())


def _visible(folder: Path) -> Iterator[Path]:
    """Hidden files are those of editors, git and macOS."""
    return (
        path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__MACOSX"))
    )


def _refuse_rules_inside(folder: Path, depth: int) -> None:
    for path in _visible(folder):
        if path.suffix.lower() in (".yaml", ".yml"):
            raise _stray(path, f"give --config {folder} if that is the folder you mean")
        if depth > 1 and path.is_dir():
            _refuse_rules_inside(path, depth - 1)


def _stray(path: Path, remedy: str) -> InputError:
    return InputError(f"{path}: this file would not be read; {remedy}, or move it elsewhere")


def _pictures(folder: Path) -> dict[str, Path]:
    pictures: dict[str, Path] = {}
    for path in _visible(folder):
        if path.suffix.lower() == ".png":
            check_picture(path)
            if (other := pictures.setdefault(as_word(path.stem), path)) != path:
                raise InputError(f"{folder}: keep only one of {other.name} and {path.name}")
        elif path.suffix.lower() in (".jpg", ".jpeg", ".gif", ".bmp", ".webp"):
            raise _stray(path, "save it as a PNG")
    return pictures


def check_picture(path: Path) -> None:
    try:
        with path.open("rb") as file:
            head = file.read(24)
            file.seek(max(0, path.stat().st_size - 4096))
            tail = file.read(4096)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None
    if not head.startswith(_PNG_START) or len(head) < 24 or _PNG_END not in tail:
        raise InputError(f"{path}: expected a whole PNG picture")
    width, height = struct.unpack(">II", head[16:])
    if max(width, height) > MAX_PICTURE_SIZE:
        limit = f"over the limit of {MAX_PICTURE_SIZE} pixels a side"
        raise InputError(f"{path}: {width} by {height} is {limit}")
