"""A mod as one zip: unpacking it, and making it."""

import atexit
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cloverpit.errors import InputError
from cloverpit.text.plain import composed, quoted, reason

MAX_UNPACKED_BYTES = 100 * 1024 * 1024
MAX_FILES = 5_000
MAX_DEPTH = 10
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound


def unpacked(path: Path) -> Path:
    """A folder with its files, which lasts as long as the program. A refusal writes nothing."""
    try:
        status = path.stat()
        if status.st_size > MAX_UNPACKED_BYTES:
            raise _too_large(path)
        return _unpack(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise InputError(f"{path}: cannot unpack it: {reason(error)}") from None


@cache
def _unpack(path: Path, *_version: int) -> Path:
    files = _read(path)
    folder = Path(tempfile.mkdtemp(prefix="cloverpit-mod-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for parts, content in files.items():
        folder.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
        folder.joinpath(*parts).write_bytes(content)
    return folder


def _read(path: Path) -> dict[tuple[str, ...], bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = _members(path, archive.infolist())
            return {parts: _content(archive, member) for parts, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise InputError(f"{path}: this zip is damaged; download or pack it again") from None


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # whatever the data would go on to give


def _members(path: Path, members: list[zipfile.ZipInfo]) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    if len(members) > MAX_FILES:
        raise InputError(f"{path}: it is over the limit of {MAX_FILES:,} files")
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise _too_large(path)
    found: dict[tuple[str, ...], zipfile.ZipInfo] = {}
    for member in members:
        name = composed(member.filename).replace("\\", "/")  # as PowerShell writes them
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if error := _error_in(member, name, parts):
            raise InputError(f"{path}: {quoted(name)} {error}")
        if name.endswith("/") or not parts or any(map(is_litter, parts)):
            continue
        # Windows allows none of these in a name, and the game reads no file that has one.
        parts = tuple(re.sub(r'[<>:"|?*\x00-\x1f]', "_", part) for part in parts)
        if found.setdefault(parts, member) is not member:
            raise InputError(f"{path}: {quoted(name)} is in it twice")
    for name_of_both in {parts[:size] for parts in found for size in range(len(parts))} & {*found}:
        raise InputError(f"{path}: {quoted('/'.join(name_of_both))} is in it twice")
    return found


def _error_in(member: zipfile.ZipInfo, name: str, parts: tuple[str, ...]) -> str:
    if re.match("/|[A-Za-z]:", name) or any(not part.strip(". ") for part in parts):
        return "leads outside the zip"
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a link, which could lead outside the zip"
    if len(parts) - 1 > MAX_DEPTH:
        return f"is nested deeper than the limit of {MAX_DEPTH} folders"
    if member.flag_bits & 1:
        return "needs a password; pack it without one"
    if member.compress_type not in _METHODS:
        return "is packed in an unusual way; pack it as an ordinary zip"
    return ""


def _too_large(path: Path) -> InputError:
    return InputError(f"{path}: unpacked, it is over the limit of {MAX_UNPACKED_BYTES >> 20} MiB")


def is_litter(name: str) -> bool:
    """What editors, git, macOS and Windows leave about."""
    return name.startswith((".", "__MACOSX")) or name.lower() in ("thumbs.db", "desktop.ini")


def pack(folder: Path, files: Iterable[Path], out: Path) -> None:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(out, "w") as archive:
        for file in sorted(files):
            member = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED)
