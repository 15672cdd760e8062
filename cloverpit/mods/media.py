"""A mod's pictures and sounds: whether each file can be used, and whether anything uses it."""

import struct
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from cloverpit.core.schema import Rule
from cloverpit.errors import InputError
from cloverpit.mods.overlay import Place
from cloverpit.mods.rule_file import place_text
from cloverpit.paths import asset_root
from cloverpit.text.plain import reason

MAX_PICTURE_SIZE = 2048  # pixels a side
MAX_FILE_BYTES = 32 * 1024 * 1024
# If two hold a picture of the same name, the later one is used.
PICTURE_FOLDERS = ("decor", "prizes", "tricks", "marks", "charms", "items", "symbols")
# Those of one game's own pictures that a mod can replace, by the name of the file.
GAMES_PICTURES = ("bricks/head_*", "descent/collector")

_PNG_START = b"\x89PNG\r\n\x1a\n"
_SOUND_STARTS = {".wav": b"RIFF", ".ogg": b"OggS"}


def check_picture(path: Path) -> None:
    content = _read(path)
    if not content.startswith(_PNG_START) or not _has_whole_chunks(content):
        raise InputError(f"{path}: expected a whole PNG picture")
    width, height = struct.unpack(">II", content[16:24])
    if max(width, height) > MAX_PICTURE_SIZE:
        limit = f"over the limit of {MAX_PICTURE_SIZE} pixels a side"
        raise InputError(f"{path}: {width} by {height} is {limit}")


def _has_whole_chunks(png: bytes) -> bool:
    """A wrong checksum matters only in a chunk whose name has a capital first."""
    at = len(_PNG_START)
    while at + 12 <= len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        chunk, checksum = png[at + 4 : end], int.from_bytes(png[end : end + 4])
        if chunk[:1].isupper() and zlib.crc32(chunk) != checksum:
            return False
        if chunk == b"IEND":
            return at > 24
        at = end + 4
    return False


def check_sound(path: Path) -> None:
    start = _SOUND_STARTS.get(path.suffix.lower())
    if start is None or not _read(path).startswith(start):
        raise InputError(f"{path}: expected a WAV or an Ogg Vorbis sound")


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None


@cache
def shipped_pictures() -> dict[str, Path]:
    ours = asset_root() / "textures"
    return {path.stem: path for folder in PICTURE_FOLDERS for path in (ours / folder).glob("*.png")}


def unused_pictures(pictures: Mapping[str, Path], all_rules: Iterable[Rule]) -> Iterator[str]:
    owners = [owner for rules in all_rules for owner in _picture_owners(rules)]
    ours = asset_root() / "textures"
    shipped = {
        *shipped_pictures(),
        *(it.stem for one in GAMES_PICTURES for it in ours.glob(f"{one}.png")),
    }
    shown = {*shipped, *(picture or key for _, key, picture in owners)}
    shown |= {key for section, key, _ in owners if section in ("machines", "challenges")}
    for name, path in pictures.items():
        if name not in shown:
            yield f"{path}: nothing shows this picture{_nearest(name, shown)}"


def missing_pictures(values: Mapping[Place, object], modded: Collection[str]) -> Iterator[str]:
    """Of those that a file of rules names."""
    there = {*shipped_pictures(), *modded}
    for place, name in values.items():
        if place[-1] == "picture" and isinstance(name, str) and name not in there:
            yield f"{place_text(place)}: there is no picture {name}{_nearest(name, there)}"


def _picture_owners(rules: Rule) -> Iterator[tuple[str, str, str | None]]:
    """The section, the id and the `picture` of everything that can have one."""
    for section, value in rules:
        if isinstance(value, Rule):
            yield from _picture_owners(value)
        for key, entry in value.items() if isinstance(value, dict) else ():
            if hasattr(entry, "picture"):
                yield section, key, entry.picture


def sound_warnings(sounds: Mapping[str, Path]) -> Iterator[str]:
    effects, music = asset_root() / "audio" / "effects", asset_root() / "audio" / "music"
    known = {
        path.relative_to(root).with_suffix("").as_posix()
        for root, files in ((effects, effects.rglob("*.wav")), (music.parent, music.rglob("*.ogg")))
        for path in files
    }
    for name, path in sounds.items():
        if name not in known:
            yield f"{path}: the game has no such sound{_nearest(name, known)}"


def _nearest(name: str, known: Collection[str]) -> str:
    ends = sorted(other for other in known if other.endswith((f"_{name}", f"/{name}")))
    close = ends[-1:] or get_close_matches(name, sorted(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""
