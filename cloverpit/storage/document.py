"""One stored file and its backup. The better of the two is used, and the other is mended.

Nothing that cannot be understood is written over, and no backup is replaced by less.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import ValidationError

from cloverpit.core.messages import Message, joined, msg
from cloverpit.storage.folder import DataFolder, backup_name
from cloverpit.storage.formats import (
    DamagedError,
    Fields,
    Format,
    NewerError,
    first_error,
    matches_checksum,
)
from cloverpit.storage.migrations import upgrade
from cloverpit.text.messages import tr
from cloverpit.text.plain import reason

T = TypeVar("T")

_UPGRADED = "upgraded"  # where files are kept as an earlier release left them
_MISSING = msg("{file} was missing.")
_RESTORED = msg("The last good copy is in use.")


@dataclass(frozen=True)
class Codec(Generic[T]):
    format: Format
    parse: Callable[[Fields], T]
    pack: Callable[[T], bytes]
    # Whether the first holds all the progress that the second does.
    covers: Callable[[T, T], bool] = lambda _, __: True
    # For a backup whose file had gone under an earlier release, which did not notice.
    lost_earlier: Callable[[T], T] = lambda value: value


@dataclass(frozen=True)
class _Copy(Generic[T]):
    """With both a value and an error, it can be read but fails its checksum."""

    raw: bytes | None
    value: T | None = None
    content: object = None  # its JSON, however an editor has laid that out
    error: str = ""
    is_older: bool = False
    is_newer: bool = False

    @property
    def trusted(self) -> T | None:
        return None if self.error else self.value


class Document(Generic[T]):
    """`title` is what the player calls it, such as "Your saved run"."""

    def __init__(
        self,
        folder: DataFolder,
        name: str,
        title: Message,
        codec: Codec[T],
        after: str | None = None,
    ) -> None:
        """It is written only after any waiting file whose name starts with `after`."""
        self.name = name
        self.is_writable = True
        self.is_doubtful = False  # what `read` gave may be wrong, or is nothing after damage
        self.was_upgraded = False
        self._folder = folder
        self._title = title
        self._codec = codec
        self._after = (after,) if after else ()
        self._uses_backup_alone = False
        self._why_unwritable = ""

    def read(self) -> T | None:
        try:
            main = self._examine(self._folder.read(self.name))
        except OSError as error:
            return self._do_without(reason(error))
        spare = self._backup(main)
        if main.is_newer or (spare.is_newer and main.trusted is None):
            return self._step_aside()
        chosen = self._choose(main, spare)
        if chosen.value is not None and chosen.raw is not None:
            self._put_in_place(chosen, chosen.value, chosen.raw, main, spare)
        return chosen.value

    def peek(self) -> T | None:
        """Read it if that is easy, and neither repair nor report anything."""
        try:
            return self._examine(self._folder.read(self.name)).value
        except OSError:
            return None

    def peek_older(self) -> T | None:
        """As `peek`, but only if an earlier release wrote it."""
        with suppress(OSError):
            found = self._examine(self._folder.read(self.name))
            return found.value if found.is_older else None
        return None

    def is_sound(self) -> bool:
        """Whether both copies match their checksum. It is much quicker than `read`."""
        try:
            raw, copy = self._folder.read(self.name), self._folder.read(backup_name(self.name))
        except OSError:
            return False
        return raw is not None and raw == copy and matches_checksum(raw)

    def write(self, value: T) -> None:
        if not self.is_writable:
            self._folder.forgo_write(self._why_unwritable)
        elif self._folder.root is not None:
            self._write(self._codec.pack(value))

    def side_files(self) -> list["Document[T]"]:
        """What earlier releases kept beside this file, when they found it too new to read."""
        names = map(self._side_name, range(1, self._codec.format.version))
        return [self.sibling(name) for name in names if self._folder.has(name)]

    def sibling(self, name: str) -> "Document[T]":
        return Document(self._folder, name, self._title, self._codec)

    def retire(self, successor: str) -> None:
        """Sets this file aside, once what it holds is saved in the file named `successor`."""
        for name in (backup_name(self.name), self.name):
            self._folder.set_aside(name, _UPGRADED, after=(successor,))

    def _choose(self, main: _Copy[T], spare: _Copy[T]) -> _Copy[T]:
        ours, backed_up, covers = main.trusted, spare.trusted, self._codec.covers
        if ours is not None:
            if spare.error and spare.content != main.content:
                kept = self._set_aside(backup_name(self.name))
                self._tell(
                    msg(
                        "{file} had a damaged backup ({why}), so a new one was made.",
                        why=spare.error,
                    ),
                    kept,
                )
            if backed_up is None or spare is main or covers(ours, backed_up):
                return main
            if covers(backed_up, ours):
                kept = self._set_aside(self.name)
                self._tell(msg("{file} was older than its backup, so the backup is in use."), kept)
                return spare
            self.is_doubtful = True
            kept = self._set_aside(backup_name(self.name))
            self._tell(msg("{file} did not agree with its backup."), kept)
            return main
        if backed_up is not None:
            if main.raw is None:
                self._tell(_MISSING, _RESTORED)
                if spare.is_older:
                    return replace(spare, value=self._codec.lost_earlier(backed_up))
            elif main.content != spare.content:  # else an editor only saved it another way
                kept = self._set_aside(self.name)
                self._tell(_damaged(main.error), _RESTORED, kept)
            return spare
        return self._salvage(main, spare)

    def _salvage(self, main: _Copy[T], spare: _Copy[T]) -> _Copy[T]:
        """With no good copy, one that only fails its checksum is better than none."""
        chosen = main if main.value is not None else spare
        copies = ((backup_name(self.name), spare), (self.name, main))
        damaged = [name for name, copy in copies if copy.raw is not None]
        self.is_doubtful = bool(damaged)
        if not damaged:
            return chosen
        if chosen.raw is not None and chosen.value is not None:
            copy_name = self._folder.keep_copy(self.name, chosen.raw)
            changed = msg("{file} was changed outside the game, and has no good backup.")
            self._tell(changed, msg("See {name}.", name=copy_name))
            return chosen
        *_, kept = [self._set_aside(name) for name in damaged]
        what = _damaged(main.error) if main.error else _MISSING
        self._tell(what, msg("There was no good copy to go back to."), kept)
        return chosen

    def _put_in_place(
        self, chosen: _Copy[T], value: T, raw: bytes, main: _Copy[T], spare: _Copy[T]
    ) -> None:
        """Leaves both copies whole, alike and in today's version."""
        if chosen.is_older:
            self.was_upgraded = True
            self._folder.write(f"{_UPGRADED}/{self.name}", raw, backup=False)
        if chosen.is_older or chosen.error:
            self.write(value)
        elif chosen is not main:
            self._write(raw)
        elif spare.raw != raw:
            self._folder.write(backup_name(self.name), raw, backup=False)

    def _write(self, content: bytes) -> None:
        after = (*self._after, f"{_UPGRADED}/{self.name}")
        name = backup_name(self.name) if self._uses_backup_alone else self.name
        self._folder.write(name, content, backup=not self._uses_backup_alone, after=after)

    def _examine(self, raw: bytes | None) -> _Copy[T]:
        if raw is None:
            return _Copy(None)
        format_ = self._codec.format
        try:
            unpacked = format_.unpack(raw)
            value = self._codec.parse(upgrade(format_, unpacked, self._folder))
        except DamagedError as error:
            return _Copy(raw, error=str(error))
        except ValidationError as error:
            return _Copy(raw, error=first_error(error))
        except NewerError:
            return _Copy(raw, error=tr("it is from a newer version"), is_newer=True)
        mismatch = "" if unpacked.is_intact else tr("it does not match its checksum")
        content = unpacked.fields, unpacked.checksum
        return _Copy(raw, value, content, mismatch, unpacked.version < format_.version)

    def _backup(self, main: _Copy[T]) -> _Copy[T]:
        with suppress(OSError):
            raw = self._folder.read(backup_name(self.name))
            return main if raw == main.raw else self._examine(raw)
        return _Copy(None)

    def _do_without(self, why: str) -> T | None:
        """Progress goes into the backup alone. Being ahead, it is chosen once both can be read."""
        value = self._backup(_Copy(None)).trusted
        self.is_writable = self._uses_backup_alone = value is not None
        self._why_unwritable = tr("{name} cannot be read", name=self.name)
        then = msg("Its backup is in use.") if self.is_writable else msg("It is not saved.")
        self._tell(msg("{file} cannot be read ({why}), so it is left as it is.", why=why), then)
        return value

    def _step_aside(self) -> T | None:
        """This release keeps a file of its own beside the newer one."""
        self._tell(msg("{file} is from a newer version of Clover Pit, so it is left as it is."))
        self.name = self._side_name(self._codec.format.version)
        return self.read()

    def _side_name(self, version: int) -> str:
        return f"{self.name.removesuffix('.json')}.v{version}.json"

    def _set_aside(self, name: str) -> Message:
        return msg(
            "The file that was replaced is kept as {name} in {folder}.",
            name=self._folder.set_aside(name),
            folder=str(self._folder.root),
        )

    def _tell(self, what: Message, *more: Message) -> None:
        """`what` has a place for the title, named "file"."""
        about = what._replace(values=(*what.values, ("file", self._title)))
        self._folder.tell(joined([about, *more]))


def _damaged(why: str) -> Message:
    return msg("{file} was damaged ({why}).", why=why)
