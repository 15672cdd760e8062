"""One mod, from a folder or a zip: what it calls itself, and its files."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints

from cloverpit.core.schema import Name, Rule
from cloverpit.errors import InputError
from cloverpit.mods.archive import unpacked
from cloverpit.mods.mod_folder import ModFiles, find_mod_files, top_folder
from cloverpit.mods.rule_file import read_rule_file
from cloverpit.mods.stamps import stamp_of
from cloverpit.text.plain import composed


class Manifest(Rule):
    name: Name | None = None
    version: Name | None = None
    description: Annotated[str, StringConstraints(strip_whitespace=True, max_length=400)] = ""


@dataclass(frozen=True)
class Mod:
    path: Path  # as the player knows it
    root: Path  # the same, or where the zip is unpacked
    files: ModFiles
    manifest: Manifest
    stamp: Hashable  # of its files, when they were read

    @property
    def name(self) -> str:
        return self.manifest.name or _name_of(self.path)

    def as_known(self, message: str) -> str:
        """A file in a zip is named by the zip, and not by where it was unpacked."""
        return message.replace(str(self.root), str(self.path))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _name_of(path: Path) -> str:
    return composed(path.stem if is_zip(path) else path.absolute().name)


def open_mod(path: Path, may_be_nested: bool = False) -> Mod:
    """Unpacking a zip by hand often leaves a folder in a folder, as the zip itself may hold."""
    stamp, root = stamp_of(path), unpacked(path) if is_zip(path) else path
    try:
        files = find_mod_files(top_folder(root) if may_be_nested or is_zip(path) else root)
        manifest = read_rule_file(files.manifest, Manifest).rules if files.manifest else Manifest()
    except InputError as error:
        raise InputError(str(error).replace(str(root), str(path))) from None
    assert isinstance(manifest, Manifest)
    return Mod(path, root, files, manifest, stamp)
