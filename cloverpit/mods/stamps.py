"""Tells whether a mod's files have changed, without reading them."""

from collections.abc import Hashable
from pathlib import Path

from cloverpit.mods.archive import is_litter
from cloverpit.mods.mod_folder import DEEPEST_READ

_DEPTH = DEEPEST_READ + 2  # in the mod's own folder, and one that wraps it


def stamp_of(path: Path, depth: int = _DEPTH) -> Hashable:
    try:
        if not path.is_dir():
            status = path.stat()
            return status.st_mtime_ns, status.st_size
        inside = sorted(path.iterdir()) if depth else ()
        return tuple((it.name, stamp_of(it, depth - 1)) for it in inside if not is_litter(it.name))
    except OSError:
        return None
