"""The installed mods as the player sees them. A choice is stored at once, and applied later."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from cloverpit.core.messages import Message, listed, msg, named
from cloverpit.errors import InputError
from cloverpit.mods.clashes import Clash
from cloverpit.mods.config import Config, config_of
from cloverpit.mods.library import open_installed, with_installed
from cloverpit.mods.mod import Mod
from cloverpit.mods.stamps import stamp_of
from cloverpit.mods.warnings import warnings_of
from cloverpit.session.session import Session
from cloverpit.text.language import Language, language

_SECONDS_BETWEEN_LOOKS = 1.0
_MAX_THINGS_NAMED = 3


@dataclass
class ModEntry:
    key: str  # the name of its folder or zip
    mod: Mod | None = None  # None if it cannot be opened
    is_on: bool = False
    errors: list[str] = field(default_factory=list)
    notes: list[Message | str] = field(default_factory=list)  # clashes, and then warnings

    def words(self) -> tuple[str, str]:
        """Its name with its version, and its description."""
        if self.mod is None:
            return self.key, ""
        name, description = _own_words(self.mod)
        return f"{name} {self.mod.manifest.version or ''}".strip(), description


class ModList:
    def __init__(self, session: Session) -> None:
        self.revision = 0
        self.entries: list[ModEntry] = []
        self._session = session
        self._paths = session.installed_mods()
        self._stamps = _stamps(self._paths)
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        self._use(self.on)

    @property
    def on(self) -> tuple[str, ...]:
        return self._session.settings.mods

    @property
    def has_changed(self) -> bool:
        """Also if one that is on has been replaced by another version."""
        chosen, in_force = (
            [(mod.path, mod.stamp) for mod in config.mods if mod.path in self._paths.values()]
            for config in (self._chosen, self._session.config)
        )
        return chosen != in_force or self.on != self._session.mods_in_force

    def switch(self, key: str) -> bool:
        """False if it cannot be played with the others that are on."""
        was_on = key in self.on
        self._use(tuple(one for one in self.on if one != key) if was_on else (*self.on, key))
        return was_on or key in self.on

    def move(self, key: str, step: int) -> None:
        order = [one for one in self.on if one != key]
        order.insert(max(0, self.on.index(key) + step), key)
        if with_installed(self._session.given_config, order, self._paths)[1]:
            entry = next(entry for entry in self.entries if entry.key == key)
            entry.notes[:0] = [] if _NEEDS_ORDER in entry.notes else [_NEEDS_ORDER]
            self.revision += 1
        else:
            self._use(tuple(order))

    def look_for_new(self) -> None:
        """So that a mod which is dropped in the folder shows up by itself."""
        if time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        self._paths = self._session.installed_mods()
        if (stamps := _stamps(self._paths)) != self._stamps:
            self._stamps = stamps
            self._use(self.on)

    def _use(self, wanted: tuple[str, ...]) -> None:
        config, errors = with_installed(self._session.given_config, wanted, self._paths)
        self._chosen = config
        self._session.update_settings(mods=[key for key in wanted if key not in errors])
        off = [key for key in self._paths if key not in self.on]
        self.entries = [self._entry(key, config, errors.get(key, "")) for key in (*self.on, *off)]
        self.revision += 1

    def _entry(self, key: str, config: Config, error: str) -> ModEntry:
        path = self._paths[key]
        entry = ModEntry(key, is_on=key in self.on)
        try:
            entry.mod = mod = open_installed(path)
            if entry.is_on:
                clashes = (clash for clash in config.clashes if clash.winner.path == path)
                entry.notes += map(_clash_text, clashes)
                entry.notes += map(self._session.short_paths, warnings_of(config, mod))
            elif not error:
                config_of([*config.mods, mod])
        except InputError as broken:
            error = str(broken)
        entry.errors = self._session.short_paths(error).splitlines()
        return entry


_NEEDS_ORDER = msg("One of these mods builds on another, and must stay below it.")


def _own_words(mod: Mod) -> tuple[str, str]:
    """Its name and description, which its own translations may give even while it is off."""
    code = language().code
    own = Language(code, Config((mod,)).translations(code))
    name = own.template(named("mod", "name", mod.name))
    return name, own.template(named("mod", "description", mod.manifest.description))


def _clash_text(clash: Clash) -> Message:
    things = [thing.rpartition(": ")[2] for thing in clash.things[:_MAX_THINGS_NAMED]]
    other, more = _own_words(clash.loser)[0], len(clash.things) - len(things)
    if more:
        return msg(
            "Overrides {mod} in {things}, and {more} more.",
            mod=other,
            things=listed(things, "comma"),
            more=more,
        )
    return msg("Overrides {mod} in {things}.", mod=other, things=listed(things))


def _stamps(paths: dict[str, Path]) -> dict[str, object]:
    return {key: stamp_of(path) for key, path in paths.items()}
