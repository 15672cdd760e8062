"""Changes to the data folder. One that fails, as on a full disk, waits here until it works."""

import logging
from dataclasses import dataclass
from pathlib import Path

from cloverpit.storage.atomic import FrameWriter

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Write:
    name: str
    content: bytes
    backup: str | None
    after: tuple[str, ...] = ()  # it waits for any write to a name that starts with one of these


@dataclass(frozen=True)
class Move:
    """A file is set aside. A write to the same name waits for this."""

    name: str
    target: str
    after: tuple[str, ...] = ()


class Outbox:
    def __init__(self, root: Path) -> None:
        self.writes: dict[str, Write] = {}  # the newest of each file
        self.moves: dict[str, Move] = {}
        self._root = root
        self._logged: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self.writes or self.moves)

    def flush(self, writer: FrameWriter) -> OSError | None:
        """Tries each change whose turn has come, once. Gives the first error."""
        errors: dict[str, OSError] = {}
        while change := next((due for due in self._due() if due.name not in errors), None):
            try:
                self._make(change, writer)
                self._logged.discard(change.name)
            except OSError as error:
                errors[change.name] = error
                if change.name not in self._logged:
                    self._logged.add(change.name)
                    _log.warning("%s could not be saved: %s", change.name, error)
        return next(iter(errors.values()), None)

    def _due(self) -> list[Write | Move]:
        writes = (write for write in self.writes.values() if write.name not in self.moves)
        changes: list[Write | Move] = [*self.moves.values(), *writes]
        return [
            change
            for change in changes
            if not any(name.startswith(change.after) for name in self.writes)
        ]

    def _make(self, change: Write | Move, writer: FrameWriter) -> None:
        path = self._root / change.name
        if isinstance(change, Write):
            writer.write(
                path, change.content, self._root / change.backup if change.backup else None
            )
            del self.writes[change.name]
            return
        if path.exists():
            (self._root / change.target).parent.mkdir(parents=True, exist_ok=True)
            path.rename(self._root / change.target)
        del self.moves[change.name]
