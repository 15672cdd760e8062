"""`--trace FILE`: one JSON object a line, for bug reports and end-to-end tests."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from cloverpit.errors import InputError
from cloverpit.text.plain import plain, reason


class Trace:
    """With no path, it writes nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: TextIO | None = None
        if path is not None:
            try:
                self._file = path.open("w", encoding="utf-8", newline="\n")
            except OSError as error:
                raise InputError(f"{path}: cannot write the trace: {reason(error)}") from None

    @property
    def is_on(self) -> bool:
        return self._file is not None

    def write(self, event: str, **fields: object) -> None:
        if self._file is None:
            return
        try:
            self._file.write(json.dumps({"event": event, **fields}) + "\n")
            self._file.flush()
        except OSError as error:  # a full disk ends the trace, not the game
            print(plain(f"{self._path}: the trace stops here: {reason(error)}"), file=sys.stderr)
            self.close()

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
            self._file = None
