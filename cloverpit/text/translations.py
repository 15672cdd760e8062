"""Translations as gettext's PO files hold them, and the check that one is safe to fill in."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from cloverpit.errors import InputError
from cloverpit.text.cases import CASES
from cloverpit.text.plain import read_text

MAX_FILE_BYTES = 2 * 1024 * 1024
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"(.*)"')
_ESCAPES = {"n": "\n", "t": " ", "r": ""}

Key = tuple[str | None, str]  # a message's context, and its English in the singular


class Translation(NamedTuple):
    forms: tuple[str, ...]  # one, or one for each of the language's plurals
    plural: str = ""  # the English
    line: int = 0


def read_translations(path: Path) -> dict[Key, Translation]:
    """Without those that are blank or marked as fuzzy.

    Babel's reader would add a twentieth to the start, and misreads a line with a quote missing.
    """
    found = {}
    for line, fields in _entries(path):
        if "msgid" not in fields:
            raise InputError(f"{path}:{line}: expected a msgid in this entry")
        forms = tuple([fields[name] for name in sorted(fields) if name.startswith("msgstr")])
        if fields["msgid"] and any(forms) and "fuzzy" not in fields:
            key = fields.get("msgctxt"), fields["msgid"]
            found[key] = Translation(forms, fields.get("msgid_plural", ""), line)
    return found


def _entries(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each with its first line, and its texts by keyword."""
    start, fields, keyword, is_fuzzy = 0, dict[str, str](), "", False
    for number, line in enumerate(read_text(path, MAX_FILE_BYTES).split("\n"), 1):
        if not (line := line.strip()) or line[0] == "#":
            is_fuzzy = (is_fuzzy or ("fuzzy" in line and line[1] == ",")) and line[:2] != "#~"
            continue
        if not (parts := _LINE.fullmatch(line)) or not (parts[1] or keyword):
            raise InputError(f'{path}:{number}: expected a keyword, and then one text in "quotes"')
        if parts[1] == "msgctxt" or (parts[1] == "msgid" and keyword != "msgctxt") or not start:
            if fields:
                yield start, fields
            start, fields, is_fuzzy = number, {"fuzzy": ""} if is_fuzzy else {}, False
        keyword, text = parts[1] or keyword, parts[2]
        if "\\" in text:
            text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
        fields[keyword] = text if parts[1] else fields[keyword] + text
    if fields:
        yield start, fields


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
        allowed |= {(name, case) for name, spec in allowed if spec in CASES for case in CASES}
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
