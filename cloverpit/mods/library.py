"""The mods that a player can switch on: those in the data folder, and the examples."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cloverpit.errors import InputError
from cloverpit.mods.archive import is_litter
from cloverpit.mods.config import Config, built_in_folder, config_of
from cloverpit.mods.mod import Mod, is_zip, open_mod
from cloverpit.text.plain import composed

FOLDER = "mods"


def folders(data_dir: Path | None) -> list[Path]:
    return [built_in_folder() / "examples", *([data_dir / FOLDER] if data_dir else [])]


def installed(data_dir: Path | None) -> dict[str, Path]:
    """By the name of the folder or zip, which is how the settings list them."""
    found = {}
    for folder in folders(data_dir):
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if not is_litter(path.name) and (is_zip(path) or path.is_dir()):
                    found[composed(path.name)] = path
    return found


def open_installed(path: Path) -> Mod:
    mod = open_mod(path, may_be_nested=True)
    if mod.files.is_empty:
        raise InputError(f"{path}: it holds no rules, pictures, sounds or translations")
    return mod


def with_installed(
    given: Config, names: Sequence[str], paths: Mapping[str, Path]
) -> tuple[Config, dict[str, str]]:
    """`given` over the named mods, and the reason for leaving out each that is broken."""
    mods, errors = {}, {}
    for name in names:
        try:
            if name not in paths:
                raise InputError(f"{name}: it is no longer in the mods folder")
            mods[name] = open_installed(paths[name])
        except InputError as error:
            errors[name] = str(error)
    with suppress(InputError):
        return config_of([*mods.values(), *given.mods]) if mods else given, errors
    config, kept = given, list[Mod]()
    for name, mod in mods.items():
        try:
            config = config_of([*kept, mod, *given.mods])
            kept.append(mod)
        except InputError as error:
            errors[name] = str(error)
    return config, errors
