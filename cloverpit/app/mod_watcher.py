"""Notices when a file of a mod has been saved."""

import time

from cloverpit.mods.config import Config
from cloverpit.mods.stamps import stamp_of

_SECONDS_BETWEEN_LOOKS = 0.5


class ModWatcher:
    def __init__(self, config: Config) -> None:
        self._mods = config.mods
        self._loaded = self._seen = [mod.stamp for mod in config.mods]
        self._next_look = 0.0

    def saw_change(self) -> bool:
        """True once the files have changed and then kept still, as an editor saves in steps."""
        if not self._mods or time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        before, self._seen = self._seen, [stamp_of(mod.path) for mod in self._mods]
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True
