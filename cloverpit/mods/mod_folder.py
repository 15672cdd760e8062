"""What lies in a mod's folder. No file that looks meant for the game is passed over in silence."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from cloverpit.core.catalogue import rule_files
from cloverpit.errors import InputError
from cloverpit.mods.archive import MAX_DEPTH, is_litter
from cloverpit.mods.media import check_picture, check_sound
from cloverpit.mods.overlay import as_word
from cloverpit.text.plain import reason

_OWN_FOLDERS = ("pictures", "sounds", "locale")
DEEPEST_READ = 6  # levels of a folder such as sounds/, counting its own
_NOTES = (".txt", ".md")
_OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_MISPLACED = {".png": "pictures", ".wav": "sounds", ".ogg": "sounds", ".po": "locale"}
_TRANSLATION = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?\.po")
# Windows hides extensions, so pit.yaml is often saved as pit.yaml.txt.
_MEANT_AS_RULES = r".*\.ya?ml(\.txt|\.rtf)?|({games})(\.(txt|json|toml|ini|cfg|ya\w*))?"
_MEANT_AS_POLICY = re.compile(r"policy(\W.*)?\.json(\.txt)?")


@dataclass
class ModFiles:
    folder: Path
    rules: dict[str, Path] = field(default_factory=dict)  # by game id
    policy: Path | None = None
    manifest: Path | None = None
    pictures: dict[str, Path] = field(default_factory=dict)
    sounds: dict[str, Path] = field(default_factory=dict)
    translations: dict[str, Path] = field(default_factory=dict)  # by the language's code
    notes: list[Path] = field(default_factory=list)  # such as a README or a licence
    warnings: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.rules or self.policy or self.pictures or self.sounds or self.translations)

    @property
    def paths(self) -> list[Path]:
        kinds = self.rules, self.pictures, self.sounds, self.translations
        single = filter(None, (self.policy, self.manifest))
        return [*(path for kind in kinds for path in kind.values()), *single, *self.notes]


def top_folder(folder: Path) -> Path:
    """Past any folders that only wrap another, perhaps with a note beside it."""
    with suppress(OSError):
        for _ in range(MAX_DEPTH):
            inside = [path for path in _visible(folder) if not _is_note(path)]
            if len(inside) != 1 or inside[0].name.lower() in _OWN_FOLDERS or inside[0].is_file():
                break
            folder = inside[0]
    return folder


def _is_note(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() in ("", *_NOTES)


def find_mod_files(folder: Path) -> ModFiles:
    try:
        if folder.is_file():
            raise InputError(f"{folder}: expected the folder that holds the files, or a zip of it")
        return _find(folder)
    except OSError as error:
        path = error.filename or folder
        raise InputError(f"{path}: cannot read the config: {reason(error)}") from None


def _find(folder: Path) -> ModFiles:
    files = ModFiles(folder)
    for path in _visible(folder):
        name = path.name.lower()
        game_id, _, suffix = name.partition(".")
        if game_id in rule_files() and suffix in ("yaml", "yml"):
            if (other := files.rules.setdefault(game_id, path)) != path:
                raise InputError(f"{folder}: keep only one of {other.name} and {path.name}")
        elif path.name == "policy.json":
            files.policy = path
        elif name in ("mod.yaml", "mod.yml"):
            files.manifest = path
        elif path.is_dir():
            _look_inside(files, path)
        elif _MEANT_AS_POLICY.fullmatch(name) and name != "policy.schema.json":
            raise _stray(path, "name it policy.json")
        elif re.fullmatch(_MEANT_AS_RULES.format(games="|".join(rule_files())), name):
            raise _stray(path, f"name it {_likely_name(path)}")
        elif home := _MISPLACED.get(path.suffix.lower()):
            files.warnings.append(f"{path}: not used; if it is for the game, move it to {home}/")
        elif _is_note(path):
            files.notes.append(path)
    return files


def _look_inside(files: ModFiles, folder: Path) -> None:
    name = folder.name.lower()
    if name != "examples":  # which a copy of the built-in folder has
        _refuse_rules_inside(folder, depth=2)
    if name == "pictures":
        _add_pictures(files, folder)
    elif name == "sounds":
        _add_sounds(files, folder)
    elif name == "locale":
        _add_translations(files, folder)
    elif name != "examples":
        homes = {_MISPLACED.get(path.suffix.lower()) for path in _files_under(folder)}
        for home in sorted(filter(None, homes)):
            files.warnings.append(f"{folder}: not used; if it is for the game, name it {home}")


def game_named_by(path: Path) -> str | None:
    """The game that a file's name points to, however loosely."""
    words = re.findall("[a-z]+", path.name.lower())
    close = (game_id for word in words for game_id in get_close_matches(word, rule_files(), 1, 0.8))
    return next(close, None)


def _likely_name(path: Path) -> str:
    if path.name.lower().startswith(("mod.", "manifest.")):
        return "mod.yaml"
    if game_id := game_named_by(path):
        return f"{game_id}.yaml"
    return " or ".join(f"{game_id}.yaml" for game_id in rule_files())


def _visible(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.iterdir()) if not is_litter(path.name))


def _refuse_rules_inside(folder: Path, depth: int) -> None:
    for path in _visible(folder):
        if path.suffix.lower() in (".yaml", ".yml"):
            raise _stray(path, f"give --config {folder} if that is the folder you mean")
        if depth > 1 and path.is_dir():
            _refuse_rules_inside(path, depth - 1)


def _stray(path: Path, remedy: str) -> InputError:
    return InputError(f"{path}: this file would not be read; {remedy}, or move it elsewhere")


def _add_pictures(files: ModFiles, folder: Path) -> None:
    for path in _visible(folder):
        if path.suffix.lower() == ".png":
            check_picture(path)
            if (other := files.pictures.setdefault(as_word(path.stem), path)) != path:
                raise InputError(f"{folder}: keep only one of {other.name} and {path.name}")
        elif path.suffix.lower() in _OTHER_PICTURES:
            raise _stray(path, "save it as a PNG")
    at_top = set(files.pictures.values())
    for path in _files_under(folder):
        if path not in at_top and not _is_note(path):
            _add(files, files.pictures, as_word(path.stem), path, check_picture)


def _add_sounds(files: ModFiles, folder: Path) -> None:
    for path in _files_under(folder):
        if path.suffix.lower() not in _NOTES:
            name = "/".join(map(as_word, path.relative_to(folder).with_suffix("").parts))
            _add(files, files.sounds, name, path, check_sound)


def _add_translations(files: ModFiles, folder: Path) -> None:
    for path in _files_under(folder):
        if code := _TRANSLATION.fullmatch(path.name.strip().lower()):
            name = code[1] + (f"_{code[2].upper()}" if code[2] else "")
            _add(files, files.translations, name, path, lambda _: None)
        elif path.suffix.lower() not in (".pot", ".mo", ".md"):  # editors save a .mo beside it
            files.warnings.append(f"{path}: not read; name it for its language, as in pt_BR.po")


def _add(
    files: ModFiles, found: dict[str, Path], name: str, path: Path, check: Callable[[Path], None]
) -> None:
    """The game does well enough without this file, so a fault in it is only a warning."""
    try:
        check(path)
    except InputError as error:
        files.warnings.append(str(error))
        return
    if (other := found.setdefault(name, path)) != path:
        files.warnings.append(f"{path}: not used, as there is {other}")


def _files_under(folder: Path, depth: int = DEEPEST_READ) -> Iterator[Path]:
    for path in _visible(folder):
        if path.is_file():
            yield path
        elif depth > 1 and path.is_dir():
            yield from _files_under(path, depth - 1)
