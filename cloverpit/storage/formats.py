"""The envelope of every stored file: a JSON object with its format, version and checksum."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from pydantic import ValidationError

from cloverpit.errors import InputError
from cloverpit.text.plain import decode, quoted

MAX_BYTES = 16 * 1024 * 1024  # a run of about a million actions
MAX_DIGITS = 20_000

Fields: TypeAlias = dict[str, Any]

_CHECKSUM_LINE = b',\n"checksum": "%08x"}\n'
_CHECKSUM_BYTES = len(_CHECKSUM_LINE % 0)


class DamagedError(Exception):
    """`str()` says what is wrong with the file."""


class NewerError(Exception):
    """The file was written by a later release."""


class Unpacked(NamedTuple):
    fields: Fields
    version: int
    checksum: object
    is_intact: bool  # it has the right checksum, or is of a version that has none


class Format(NamedTuple):
    """Raise `version` with any change that an earlier release could not read."""

    name: str
    version: int
    checksum_since: int | None = None  # files that people edit have none

    def pack(self, **fields: bytes) -> bytes:
        """The fields come as JSON already, so a part that never changes is encoded only once."""
        head = f'{{"format": "{self.name}", "version": {self.version}'.encode()
        lines = (b'"%b": %b' % (key.encode(), value) for key, value in fields.items())
        body = b",\n".join((head, *lines))
        return body + (_CHECKSUM_LINE % zlib.crc32(body) if self.checksum_since else b"}\n")

    def unpack(self, raw: bytes) -> Unpacked:
        if len(raw) > MAX_BYTES:
            raise DamagedError(f"it is over the limit of {MAX_BYTES >> 20} MiB")
        fields = _parse(decode(raw))
        if not isinstance(fields, dict) or fields.pop("format", None) != self.name:
            raise DamagedError(f'expected an object with "format": "{self.name}"')
        version = fields.pop("version", None)
        if isinstance(version, bool) or not isinstance(version, int | float) or version < 1:
            raise DamagedError('expected a "version" of 1 or more')
        if version != self.version and matches_checksum(self._with_our_version(raw)):
            raise DamagedError("its version was changed")
        if version > self.version:
            raise NewerError
        checksum = fields.pop("checksum", None)
        has_none = self.checksum_since is None or version < self.checksum_since
        return Unpacked(fields, int(version), checksum, has_none or matches_checksum(raw))

    def _with_our_version(self, raw: bytes) -> bytes:
        return re.sub(rb'"version": \d,', b'"version": %d,' % self.version, raw, count=1)


RUN = Format("cloverpit-run", 2, checksum_since=2)
HISTORY = Format("cloverpit-history", 2, checksum_since=2)
TOTALS = Format("cloverpit-totals", 1, checksum_since=1)
PROFILE = Format("cloverpit-profile", 2, checksum_since=2)
SETTINGS = Format("cloverpit-settings", 2)


def matches_checksum(raw: bytes) -> bool:
    return raw.endswith(_CHECKSUM_LINE % zlib.crc32(memoryview(raw)[:-_CHECKSUM_BYTES]))


def first_error(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    where = ".".join(str(key) for key in first["loc"])
    what = first["msg"].removeprefix("Value error, ")
    return f"{where[:200]}: {what[0].lower()}{what[1:]}" if where else what


def _parse(text: str) -> object:
    if not text.strip():
        raise DamagedError("it is empty")
    try:
        return json.loads(
            text, parse_int=_whole_number, parse_constant=_refuse, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DamagedError(f"{where}: not JSON ({error.msg.lower().removesuffix(' at')})") from None
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise DamagedError(f"a number is over the limit of {MAX_DIGITS:,} digits")
    # int() alone stops at 4,300 digits, which a generous mod's money can pass.
    return int(digits) if len(digits) < 600 else int(Decimal(digits))


def _refuse(constant: str) -> NoReturn:
    raise DamagedError(f"{constant} is not a number")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise DamagedError(f"the key {quoted(key)} is there twice")
        found[key] = value
    return found


@contextmanager
def refusing_errors(path: Path, what: str) -> Iterator[None]:
    """For a file that the user named: whatever is wrong with it becomes one message."""
    try:
        yield
    except (DamagedError, ValidationError, NewerError) as error:
        cause = first_error(error) if isinstance(error, ValidationError) else str(error)
        if isinstance(error, NewerError):
            cause = "it is from a newer version of Clover Pit"
        raise InputError(f"{path}: not a usable {what}: {cause}") from None
