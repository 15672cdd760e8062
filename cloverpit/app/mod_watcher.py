"""Notices when a file of a mod has been saved."""

import time
from contextlib import suppress
from pathlib import Path

from cloverpit.mods.archive import is_litter
from cloverpit.mods.config import Config

_SECONDS_BETWEEN_LOOKS = 0.5


class ModWatcher:
    def __init__(self, config: Config) -> None:
        # Folders too, as a file may be added to one.
        self._paths = {
            path
            for mod in config.mods
            for file in mod.files.paths or [mod.path / "mod.yaml"]
            for path in ((file, file.parent, mod.path) if mod.root == mod.path else (mod.path,))
        }
        self._loaded = self._seen = self._stamps()
        self._next_look = 0.0

    def saw_change(self) -> bool:
        """True once the files have changed and then kept still, as an editor saves in steps."""
        if not self._paths or time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True

    def _stamps(self) -> dict[Path, object]:
        stamps: dict[Path, object] = {}
        for path in self._paths:
            with suppress(OSError):
                stamps[path] = _stamp(path)
        return stamps


def _stamp(path: Path) -> object:
    if path.is_dir():
        return sorted(child.name for child in path.iterdir() if not is_litter(child.name))
    status = path.stat()
    return status.st_mtime_ns, status.st_size
