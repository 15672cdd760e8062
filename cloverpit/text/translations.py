"""Translations as gettext's PO files hold them, and the check that one is safe to fill in."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from cloverpit.errors import InputError
from cloverpit.text.plain import read_text

MAX_FILE_BYTES = 2 * 1024 * 1024
_CASES = ("", "upper", "lower", "capital")
_UNQUOTED = re.compile(r'^(?![ \t]*(#.*|(msg[\w\[\]]+[ \t]+)?".*"[ \t]*)?$)', re.MULTILINE)

Key = tuple[str | None, str]  # a message's context, and its English in the singular


class Translation(NamedTuple):
    forms: tuple[str, ...]  # one, or one for each of the language's plurals
    plural: str = ""  # the English
    line: int = 0


def read_translations(path: Path) -> dict[Key, Translation]:
    """Without those that are blank or marked as fuzzy."""
    from babel.messages.pofile import PoFileError, read_po

    text = read_text(path, MAX_FILE_BYTES)
    if unquoted := _UNQUOTED.search(text):  # Babel would drop a letter, and say nothing
        line = text.count("\n", 0, unquoted.start()) + 1
        raise InputError(f'{path}:{line}: expected a keyword, and then one text in "quotes"')
    try:
        # Babel refuses more forms than the header or the locale has. Arabic has the most.
        bare = re.sub(r'(?m)^"(?=Plural-Forms:|Language:)', '"X-', text)
        catalog = read_po(io.StringIO(bare), locale="ar", abort_invalid=True)
    except PoFileError as error:
        raise InputError(f"{path}:{error.lineno + 1}: this line is not of a PO file") from None
    except (ValueError, LookupError) as error:
        raise InputError(f"{path}: expected a PO file: {error}") from None
    found = {}
    count = 1 + max(map(int, re.findall(r"(?m)^[ \t]*msgstr\[(\d)\]", text)), default=0)
    for message in catalog:
        english, words = message.id, message.string or ""
        forms = (words,) if isinstance(words, str) else tuple(words[:count])
        if english and any(forms) and not message.fuzzy:
            singular, plural = (english, "") if isinstance(english, str) else english
            found[message.context, singular] = Translation(forms, plural, message.lineno or 0)
    return found


def translation_errors(translations: dict[Key, Translation]) -> Iterator[tuple[int, str]]:
    """Each with its line. In a message with no places, such as a name, braces are plain text."""
    for (_, singular), (forms, plural, line) in translations.items():
        if plural or re.search(r"\{\w+(:.*?)?\}", singular):
            english = singular, plural, "{count}" * bool(plural)
            if error := next(filter(None, (error_in(form, *english) for form in forms)), ""):
                yield line, error


def error_in(translated: str, *english: str) -> str:
    """Why it cannot stand for the English, or "". It may leave places out, or change their case."""
    try:
        allowed = {place for template in english for place in _places(template)}
        allowed |= {(name, case) for name, spec in allowed if spec in _CASES for case in _CASES}
        unknown = sorted(set(_places(translated)) - allowed)
    except ValueError:
        return "a brace is not closed; write {{ or }} for a brace that is shown"
    if unknown:
        name, spec = unknown[0]
        return f"the English has no place {{{name}{':' * bool(spec)}{spec}}}"
    return "" if translated.strip() else "a plural form is blank"


def _places(template: str) -> Iterator[tuple[str, str]]:
    for _, name, spec, conversion in Formatter().parse(template):
        if name is not None:
            yield name + (f"!{conversion}" if conversion else ""), spec or ""
