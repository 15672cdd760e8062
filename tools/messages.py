"""The messages that translators start from: python -m tools.messages writes the template."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from cloverpit.core.game_config import WORDS, is_wording
from cloverpit.text.language import Language
from cloverpit.text.translations import Translation

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "config/locale/cloverpit.pot"

_CALLS: dict[str, Any] = {
    **dict.fromkeys(("msg", "tr"), (1,)),
    **dict.fromkeys(("msg_n", "tr_n"), (1, 2)),
    **dict.fromkeys(("msg_in", "tr_in"), ((1, "c"), 2)),
}

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ACCENTED = "áþçďéđğĥíĵķľмñóþǫřšťúвŵхýžÁÞÇĎÉĐĞĤÍĴĶĽМÑÓÞǪŘŠŤÚВŴХÝŽ"


def extract() -> Catalog:
    """Every template in the source, and every name and blurb in the built-in rules."""
    catalog = Catalog(project="Clover Pit", header_comment="# Written by python -m tools.messages")
    found = extract_from_dir(ROOT / "cloverpit", keywords=_CALLS, comment_tags=["Translators:"])
    for path, _, template, comments, context in found:
        place = f"cloverpit/{Path(path).as_posix()}"
        catalog.add(template, None, [(place, 0)], auto_comments=comments, context=context)
    for file in sorted((ROOT / "config").glob("*.yaml")):
        for context, words in _words(yaml.safe_load(file.read_bytes()), ()):
            catalog.add(words, None, [(f"config/{file.name}", 0)], context=context)
    return catalog


def _words(node: object, path: tuple[object, ...]) -> Iterator[tuple[str, str]]:
    """Each with its context, as `named` gives it: the section and the id."""
    if isinstance(node, list):
        node = dict(enumerate(node, 1))
    for key, value in node.items() if isinstance(node, dict) else ():
        place = (*path, key)
        if is_wording(place, value):
            owner = path if key in WORDS else place
            yield ".".join(map(str, owner[-2:])), value
        else:
            yield from _words(value, place)


def pseudo_language() -> Language:
    """Every extracted message with accents on its letters, so any plain letter is untranslated.

    Its dates, lists and numbers are Russian, which has no plain letters either.
    """
    translations = {}
    for message in filter(lambda message: message.id, extract()):
        ids = message.id
        english = (ids,) if isinstance(ids, str) else (*ids, ids[-1])
        translations[message.context, english[0]] = Translation(tuple(map(_accented, english)))
    return Language("ru", translations)


def _accented(template: str) -> str:
    accents = str.maketrans(_PLAIN, _ACCENTED)
    return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].translate(accents), template)


def main() -> None:
    catalog = extract()
    TEMPLATE.parent.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as file:
        write_po(file, catalog, width=100, omit_header=True, include_lineno=False)
    print(f"{len(catalog):,} messages in {TEMPLATE}", file=sys.stderr)


if __name__ == "__main__":
    main()
