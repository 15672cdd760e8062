"""One stored file, read with care: nothing that cannot be understood is ever written over."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from cloverpit.storage.folder import DataFolder, backup_name
from cloverpit.storage.formats import MOST_BYTES, DamagedError, Format, NewerError, first_fault
from cloverpit.storage.text import reason

T = TypeVar("T")


class Document(Generic[T]):
    """`title` is what the player calls it, such as "Your saved run"."""

    def __init__(
        self,
        folder: DataFolder,
        name: str,
        title: str,
        format_: Format,
        parse: Callable[[dict[str, Any]], T],
    ) -> None:
        self.name = name
        self._folder = folder
        self._title = title
        self._format = format_
        self._parse = parse
        self.is_writable = True

    def read(self) -> T | None:
        try:
            raw = self._folder.read(self.name, MOST_BYTES + 1)
            return None if raw is None else self._understand(raw)
        except OSError as error:
            self.is_writable = False
            self._tell(f"cannot be read ({reason(error)}), so it is left as it is and not saved.")
            return None
        except DamagedError as error:
            return self._recover(why=str(error))
        except NewerError:
            return self._step_aside()

    def peek(self) -> T | None:
        """Read it if that is easy, and neither repair nor report anything."""
        try:
            raw = self._folder.read(self.name, MOST_BYTES + 1)
            return None if raw is None else self._understand(raw)
        except (OSError, DamagedError, NewerError):
            return None

    def write(self, content: bytes) -> bool:
        return self.is_writable and self._folder.write(self.name, content)

    def _understand(self, raw: bytes) -> T:
        try:
            return self._parse(self._format.unpack(raw))
        except ValidationError as error:
            raise DamagedError(first_fault(error)) from None

    def _step_aside(self) -> T | None:
        """This release keeps a file of its own beside the newer one."""
        self._tell("is from a newer version of Clover Pit, so it is left as it is.")
        self.name = f"{self.name.removesuffix('.json')}.v{self._format.version}.json"
        return self.read()

    def _recover(self, why: str) -> T | None:
        try:
            copy, value = self._last_good_copy()
        except NewerError:
            return self._step_aside()  # the newer release can repair its own file
        aside = self._folder.set_aside(self.name, replacement=copy)
        if aside is None:
            self.is_writable = False
        used = "The last good copy is in use." if copy else "There was no good copy to go back to."
        kept = f"The damaged file is kept as {aside or self.name} in {self._folder.root}."
        self._tell(f"was damaged ({why}). {used} {kept}")
        return value

    def _last_good_copy(self) -> tuple[bytes | None, T | None]:
        name = backup_name(self.name)
        try:
            if (copy := self._folder.read(name, MOST_BYTES + 1)) is not None:
                return copy, self._understand(copy)
        except (OSError, DamagedError):
            self._folder.set_aside(name, replacement=None)
        return None, None

    def _tell(self, what: str) -> None:
        self._folder.tell(f"{self._title} {what}")
