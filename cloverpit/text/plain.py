"""Text as editors and shells save it, and text that is safe to print."""

import re
from collections.abc import Iterable
from json import detect_encoding
from pathlib import Path
from unicodedata import normalize

from cloverpit.errors import InputError

UNDECODABLE = "\N{REPLACEMENT CHARACTER}"

# Control characters, line breaks, the marks that reverse the text's direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(raw: bytes) -> str:
    """Bytes that fit no encoding become UNDECODABLE, so they do harm only where they matter."""
    text = raw.decode(detect_encoding(raw), "replace").lstrip("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return composed(text)


def composed(text: str) -> str:
    """An accented letter as one character, however it was typed. macOS often makes it two."""
    if text.isascii():
        return text
    # In pieces, as one long run of accents takes quadratic time.
    return re.sub(r"[ -~]?[^\x00-\x7f]{1,256}", lambda run: normalize("NFC", run[0]), text)


def read_text(path: Path, most_bytes: int) -> str:
    """The text of a file that the user named."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None
    if len(raw) > most_bytes:
        raise InputError(f"{path}: the file is over the limit of {most_bytes // 1024:,} KiB")
    return decode(raw)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def plain(text: str) -> str:
    """Spell out control characters, so that a seed or a name cannot steer the terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """What the user wrote, short enough for one line of a message."""
    return f'"{plain(text[:40])}{"..." * (len(text) > 40)}"'


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`."""
    from difflib import get_close_matches

    choices = list(known)
    if close := get_close_matches(word[:80], choices, n=1):
        return f"did you mean {close[0]}?"
    return f"expected one of: {', '.join(choices)}"
